package org.scrutineer.testvectors.verificatum;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.bouncycastle.crypto.agreement.DHStandardGroups;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.format.verificatum.FiatShamir;
import org.scrutineer.internal.format.verificatum.Marshalled;
import org.scrutineer.internal.format.verificatum.ProtocolInfo;
import org.scrutineer.internal.format.verificatum.Session;
import org.scrutineer.internal.format.verificatum.Shape;
import org.scrutineer.internal.format.verificatum.TreeWriter;
import org.scrutineer.internal.hash.CounterPrg;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.testvectors.KnownAnswer;
import org.scrutineer.testvectors.Workbench;

/** Known answers for Verificatum's encodings and derivations. */
public final class VerificatumAnswers {
  private static final String HASHING = "verificatum.md#hashing";

  private VerificatumAnswers() {}

  public static List<KnownAnswer> all(Workbench bench) {
    List<KnownAnswer> answers = new ArrayList<>();
    for (HashFunction hash :
        List.of(HashFunction.SHA_256, HashFunction.SHA_384, HashFunction.SHA_512)) {
      byte[] seed = bench.bytes(hash.outputBytes());
      var prg = new CounterPrg(hash, seed);
      List<BigInteger> taken = IntStream.range(0, 3).mapToObj(i -> prg.take(261)).toList();
      answers.add(
          new KnownAnswer(
              "verificatum/take", HASHING, Map.of("hash", hash, "seed", seed, "bits", 261), taken));
    }
    for (Marshalled.NamedGroup named : groups(bench)) {
      Group group = named.group();
      for (Element element : List.of(group.generator(), group.identity())) {
        var bytes = new ByteArrayOutputStream();
        new TreeWriter(bytes::writeBytes).element(element);
        answers.add(
            new KnownAnswer(
                "verificatum/element",
                "verificatum.md#byte-trees",
                Map.of("group", name(group), "element", element),
                bytes.toByteArray()));
      }
      answers.addAll(derivations(named, bench));
    }
    answers.addAll(shapes(modular(607, 101, 64, bench).group()));
    answers.addAll(plaintexts(bench));
    return answers;
  }

  private static List<KnownAnswer> shapes(Group group) {
    List<KnownAnswer> answers = new ArrayList<>();
    for (List<Integer> levels : List.of(List.of(2, 1, 1), List.of(2, 3, 2))) {
      Shape shape = Shape.of(levels.stream().mapToInt(level -> level).toArray());
      List<ElementVector> columns =
          IntStream.range(0, shape.tips())
              .mapToObj(tip -> group.generator().pow(group.scalars().of(tip + 2).powers(2)))
              .toList();
      answers.add(
          new KnownAnswer(
              "verificatum/array",
              "verificatum.md#shapes",
              Map.of("group", name(group), "shape", levels, "columns", columns),
              TreeWriter.bytesOf(tree -> tree.array(shape, columns))));
    }
    return answers;
  }

  /** Each way to decode, in a group that is given as a marshalled text. */
  private static List<KnownAnswer> plaintexts(Workbench bench) {
    // A safe prime admits all three encodings.
    BigInteger p = DHStandardGroups.rfc2409_768.getP();
    List<String> texts = new ArrayList<>(List.of(GroupTexts.named("P-256")));
    for (int encoding = 0; encoding <= 2; encoding++) {
      texts.add(GroupTexts.modular(p, p.shiftRight(1), BigInteger.TWO, encoding));
    }
    List<KnownAnswer> answers = new ArrayList<>();
    for (String text : texts) {
      Marshalled.NamedGroup named = Marshalled.group("", text, bench.compute());
      boolean oneByte = named.group() instanceof ModularGroup && named.encoding() == 0;
      byte[] message = (oneByte ? "y" : "yes").getBytes(StandardCharsets.US_ASCII);
      Element element = PlaintextEncoder.encode(named.group(), named.encoding(), message);
      answers.add(
          new KnownAnswer(
              "verificatum/decode",
              "verificatum.md#decoding-plaintexts",
              Map.of("pgroup", text, "element", element),
              message));
    }
    return answers;
  }

  /** The text of the group is only hashed, so a short one stands in for it. */
  private static List<KnownAnswer> derivations(Marshalled.NamedGroup named, Workbench bench) {
    Group group = named.group();
    HashFunction prg = HashFunction.SHA_384;
    HashFunction hash = HashFunction.SHA_256;
    var info =
        new ProtocolInfo(
            "3.1.0",
            "Known",
            1,
            1,
            1,
            51,
            259,
            261,
            prg.standardName(),
            "group",
            hash.standardName(),
            prg,
            hash,
            1);
    var session = new Session(info, Session.Type.SHUFFLING, "default", 1, 1, OptionalInt.empty());
    var hashes = new FiatShamir(session, named);
    byte[] seed = bench.bytes(prg.outputBytes());
    byte[] leaf = bench.bytes(3);
    Map<String, Object> input =
        Map.of("group", name(group), "session", session, "seed", seed, "commitmentLeaf", leaf);
    return List.of(
        new KnownAnswer("verificatum/rho", HASHING, Map.of("session", session), hashes.rho()),
        new KnownAnswer(
            "verificatum/seed",
            "verificatum.md#algorithm-challenges",
            Map.of("session", session, "statementLeaf", leaf),
            hashes.seed(tree -> tree.leaf(leaf))),
        new KnownAnswer(
            "verificatum/generators",
            "verificatum.md#algorithm-generators",
            Map.of("group", name(group), "session", session),
            hashes.generators(3)),
        new KnownAnswer(
            "verificatum/challenges",
            "verificatum.md#algorithm-challenges",
            input,
            Map.of(
                "e",
                hashes.batchingVector(seed, 3),
                "v",
                hashes.challenge(seed, tree -> tree.leaf(leaf)))));
  }

  private static List<Marshalled.NamedGroup> groups(Workbench bench) {
    List<Marshalled.NamedGroup> groups = new ArrayList<>();
    for (String name : List.of("P-224", "P-256", "P-521")) {
      groups.add(Marshalled.group("", GroupTexts.named(name), bench.compute()));
    }
    groups.add(modular(607, 101, 64, bench));
    groups.add(modular(1019, 509, 4, bench));
    return groups;
  }

  private static Marshalled.NamedGroup modular(int p, int q, int g, Workbench bench) {
    String text =
        GroupTexts.modular(BigInteger.valueOf(p), BigInteger.valueOf(q), BigInteger.valueOf(g), 0);
    return Marshalled.group("", text, bench.compute());
  }

  private static Object name(Group group) {
    return group instanceof CurveGroup
        ? group.name()
        : Map.of("p", group.p(), "q", group.q(), "g", group.generator());
  }
}
