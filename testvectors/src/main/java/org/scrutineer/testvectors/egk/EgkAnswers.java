package org.scrutineer.testvectors.egk;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.format.egk.DigestRule;
import org.scrutineer.internal.format.egk.Hashes;
import org.scrutineer.internal.format.egk.RecordHashes;
import org.scrutineer.internal.proof.ChaumPedersen.Commitments;
import org.scrutineer.internal.proof.DisjunctiveRange;
import org.scrutineer.internal.proof.TereliusWikstrom;
import org.scrutineer.testvectors.KnownAnswer;
import org.scrutineer.testvectors.Workbench;

/** Known answers for egk's encodings, hashes and derivations. */
public final class EgkAnswers {
  private static final String ENCODINGS = "egk.md#encodings";
  private static final String HASHING = "egk.md#hash-functions";
  private static final String NAME = "mélange 1";

  private EgkAnswers() {}

  public static List<KnownAnswer> all(Workbench bench) {
    byte[] key = bench.bytes(Hashes.BYTES);
    byte[] message = bench.bytes(5);
    var curve = new StandardGroup(false, bench.compute());
    var integers = new StandardGroup(true, bench.compute());
    List<KnownAnswer> answers = new ArrayList<>();
    answers.add(
        new KnownAnswer(
            "egk/H", HASHING, Map.of("key", key, "message", message), Hashes.H(key, message)));
    answers.add(
        new KnownAnswer(
            "egk/XMD",
            HASHING,
            Map.of("message", message),
            new BigInteger(1, Hashes.XMD(message))));
    for (StandardGroup standard : List.of(curve, integers)) {
      answers.addAll(encodings(standard.group));
      answers.add(baseHashes(standard, bench));
      answers.addAll(derivations(standard, DigestRule.CURRENT, bench));
    }
    answers.addAll(derivations(curve, DigestRule.EARLY, bench));
    return answers;
  }

  private static List<KnownAnswer> encodings(Group group) {
    List<KnownAnswer> answers = new ArrayList<>();
    Element g = group.generator();
    for (Element element : List.of(g, g.inverse(), group.identity())) {
      Map<String, Object> input = Map.of("group", name(group), "element", element);
      answers.add(new KnownAnswer("egk/element", ENCODINGS, input, StandardGroup.bytes(element)));
    }
    Scalar small = group.scalars().of(258);
    Map<String, Object> input = Map.of("group", name(group), "scalar", small);
    answers.add(new KnownAnswer("egk/scalar", ENCODINGS, input, StandardGroup.bytes(small)));
    return answers;
  }

  private static KnownAnswer baseHashes(StandardGroup standard, Workbench bench) {
    byte[] manifest = bench.bytes(7);
    Element K = standard.group.generator();
    byte[] Hm = Hashes.manifestHash(standard.Hp, manifest);
    byte[] Hb = Hashes.baseHash(standard.Hp, Hm, 3, 2);
    return new KnownAnswer(
        "egk/base-hashes",
        "egk.md#check-egkhashes",
        Map.of("group", name(standard.group), "manifest", manifest, "N", 3, "k", 2, "K", K),
        Map.of(
            "Hp",
            standard.Hp,
            "Hm",
            Hm,
            "Hb",
            Hb,
            "He",
            Hashes.extendedHash(Hb, StandardGroup.bytes(K))));
  }

  private static List<KnownAnswer> derivations(
      StandardGroup standard, DigestRule dialect, Workbench bench) {
    Group group = standard.group;
    var hashes = standard.hashes(dialect);
    byte[] digest = bench.bytes(Hashes.BYTES);
    Scalar s = bench.scalar(group);
    ElementVector h = hashes.generators(NAME, 2);
    Map<String, Object> context =
        Map.of("group", name(group), "dialect", dialect.name().toLowerCase(Locale.ROOT));
    return List.of(
        new KnownAnswer(
            "egk/Q", HASHING, with(context, Map.of("digest", digest)), hashes.Q(digest)),
        new KnownAnswer(
            "egk/Nonce",
            HASHING,
            with(context, Map.of("s", s, "name", NAME)),
            hashes.nonces(s, NAME, 3)),
        new KnownAnswer(
            "egk/generators",
            "egk.md#algorithm-generators",
            with(context, Map.of("name", NAME)),
            h),
        new KnownAnswer(
            "egk/challenges",
            "egk.md#known-answers",
            with(context, Map.of("name", NAME, "He", digest)),
            challenges(hashes, group, digest)));
  }

  /** The elements are g, g², g³ and so on, so that even long ones need not be written out. */
  private static Map<String, Object> challenges(RecordHashes hashes, Group group, byte[] He) {
    List<Scalar> exponents = IntStream.range(0, 21).mapToObj(i -> group.scalars().of(i)).toList();
    ElementVector x = group.generator().pow(ScalarVector.of(group.scalars(), exponents));
    IntFunction<ElementVector> one = i -> x.slice(i, i + 1);
    IntFunction<ElementVector> two = i -> x.slice(i, i + 2);
    IntFunction<Ciphertexts> matrix =
        i ->
            new Ciphertexts(
                List.of(two.apply(i), two.apply(i + 2)),
                List.of(two.apply(i + 4), two.apply(i + 6)));
    Element K = x.get(1);
    byte[] seed =
        hashes.shuffleSeed(two.apply(2), two.apply(4), K, matrix.apply(5), matrix.apply(13));
    var commitment =
        new TereliusWikstrom.Commitment(two.apply(2), x.get(1), two.apply(4), x.get(6), x.get(7));
    var first = new Commitments(one.apply(4), one.apply(5));
    var second = new Commitments(one.apply(6), one.apply(7));
    var range = new DisjunctiveRange.Statement(K, one.apply(2), one.apply(3), 1);
    return Map.of(
        "guardian", hashes.guardianChallenge(2, 1, x.get(1), x.get(2)),
        "range", hashes.rangeChallenges(He, range, List.of(first, second)).get(0),
        "decryption",
            hashes
                .decryptionChallenges(He, K, one.apply(2), one.apply(3), one.apply(6), first)
                .get(0),
        "seed", seed,
        "e", hashes.batchingVector(seed, NAME, 2),
        "v", hashes.shuffleChallenge(seed, commitment, x.slice(8, 12)));
  }

  private static Map<String, Object> with(Map<String, Object> context, Map<String, Object> more) {
    Map<String, Object> input = new TreeMap<>(context);
    input.putAll(more);
    return input;
  }

  private static String name(Group group) {
    return group instanceof CurveGroup ? "P-256" : "Integer4096";
  }
}
