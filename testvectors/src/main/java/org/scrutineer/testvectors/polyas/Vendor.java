package org.scrutineer.testvectors.polyas;

import static org.scrutineer.testvectors.polyas.Boards.JSON;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.PublicKey;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.format.polyas.BulletinBoard;
import org.scrutineer.internal.format.polyas.Oracle;
import org.scrutineer.internal.format.polyas.Point;
import org.scrutineer.internal.proof.TereliusWikstrom;
import org.scrutineer.testvectors.Workbench;
import org.scrutineer.testvectors.proof.Mix;
import org.scrutineer.testvectors.proof.Nudge;
import org.scrutineer.testvectors.proof.Permutation;
import org.scrutineer.testvectors.proof.PermutationCommitment;
import org.scrutineer.testvectors.proof.TereliusWikstromProver;

/** The holder of the election key, who shuffles and decrypts each packet. */
final class Vendor {
  /** What goes wrong in the first row of each packet. */
  enum Lie {
    NONE,
    CHANGED_VOTE,
    CHANGED_SHARE
  }

  final CurveGroup curve;
  final Element K;

  /** The hash after g and K. */
  final Oracle oracle;

  private final Workbench bench;
  private final Scalar secret;
  private final ElementVector generators;

  Vendor(int packetSize, Workbench bench) {
    this.bench = bench;
    curve = CurveGroup.named("secp256k1", bench.compute()).orElseThrow();
    secret = bench.scalar(curve);
    K = curve.generator().pow(secret);
    oracle = new Oracle(curve).with(bytes(ElementVector.of(curve, List.of(curve.generator(), K))));
    generators = Oracle.generators(curve, packetSize);
  }

  ObjectNode key() {
    return JSON.createObjectNode()
        .put("publicKey", hex(K.asVector()).get(0))
        .set("zkp", know(secret.repeat(1), i -> oracle).get(0));
  }

  /** For each secret a proof of knowledge, whose hash goes on from its statement. */
  List<ObjectNode> know(ScalarVector secrets, IntFunction<Oracle> statement) {
    ScalarVector nonces = bench.scalars(curve, secrets.size());
    List<byte[]> commitments = bytes(curve.generator().pow(nonces));
    return proofs(nonces, secrets, i -> statement.apply(i).U(List.of(commitments.get(i))));
  }

  private List<ObjectNode> proofs(
      ScalarVector nonces, ScalarVector secrets, IntFunction<BigInteger> hash) {
    ScalarVector c = scalars(nonces.size(), hash);
    List<String> challenges = decimal(c);
    List<String> replies = decimal(c.times(secrets).plus(nonces));
    return IntStream.range(0, c.size())
        .mapToObj(i -> JSON.createObjectNode().put("c", challenges.get(i)).put("f", replies.get(i)))
        .toList();
  }

  /** Adds one packet to the boards of inputs, shuffles and decryptions. */
  void tally(String label, Ciphertexts inputs, List<byte[]> messages, Lie lie, Boards boards) {
    Permutation order = Permutation.random(curve, inputs.size(), bench);
    Mix mix = Mix.of(new PublicKey(K.repeat(inputs.width())), inputs, order, bench);
    if (lie == Lie.CHANGED_VOTE) {
      mix = mix.withPlaintextChanged(0);
    }
    Ciphertexts outputs = mix.shuffle().outputs();
    boards
        .of(BulletinBoard.INPUT)
        .addObject()
        .put("publicLabel", label)
        .putArray("ciphertexts")
        .addAll(rows(inputs));
    ObjectNode mixed = boards.of(BulletinBoard.MIX).addObject().put("publicLabel", label);
    mixed.putArray("ciphertexts").addAll(rows(outputs));
    mixed.set("proof", JSON.valueToTree(proveShuffle(mix)));
    List<List<ObjectNode>> shares = outputs.a().stream().map(x -> shares(x, lie)).toList();
    ArrayNode rows =
        boards
            .of(BulletinBoard.DECRYPTION)
            .addObject()
            .put("publicLabel", label)
            .putArray("messagesWithZKP");
    for (int i = 0; i < outputs.size(); i++) {
      ArrayNode proof =
          rows.addObject()
              .put("message", HexFormat.of().formatHex(messages.get(order.source(i))))
              .putArray("proof");
      for (List<ObjectNode> column : shares) {
        proof.add(column.get(i));
      }
    }
  }

  private Map<String, Object> proveShuffle(Mix mix) {
    int N = mix.shuffle().inputs().size();
    int W = mix.shuffle().inputs().width();
    Element h = generators.get(0);
    var c = PermutationCommitment.of(h, generators.slice(1, N + 1), mix.matrix(), bench);
    Oracle T =
        oracle
            .with(bytes(generators.slice(0, N + 1)))
            .with(bytes(mix.shuffle().inputs()))
            .with(bytes(mix.shuffle().outputs()))
            .with(bytes(c.u()));
    TereliusWikstrom.Proof proof =
        new TereliusWikstromProver(h, bench)
            .proveShuffle(
                mix,
                c,
                scalars(N, i -> T.U(List.of(FixedWidth.word(i + 1)))),
                (t, t4) ->
                    curve
                        .scalars()
                        .reduce(
                            T.with(bytes(t.B()))
                                .with(
                                    bytes(ElementVector.of(curve, List.of(t.Cp(), t.Dp(), t.Ap()))))
                                .with(
                                    bytes(
                                        new Ciphertexts(
                                            List.of(t4.slice(0, W)), List.of(t4.slice(W, 2 * W)))))
                                .U(bytes(t.Bp()))));
    TereliusWikstrom.Commitment t = proof.commitment();
    TereliusWikstrom.Reply s = proof.reply();
    List<String> singles = hex(ElementVector.of(curve, List.of(t.Cp(), t.Dp(), t.Ap())));
    List<String> t4 = hex(proof.Fp());
    return new TreeMap<>(
        Map.of(
            "c",
            hex(c.u()),
            "cHat",
            hex(t.B()),
            "t",
            new TreeMap<>(
                Map.of(
                    "t1",
                    singles.get(0),
                    "t2",
                    singles.get(1),
                    "t3",
                    singles.get(2),
                    "t4x",
                    t4.subList(0, W),
                    "t4y",
                    t4.subList(W, 2 * W),
                    "tHat",
                    hex(t.Bp()))),
            "s",
            new TreeMap<>(
                Map.of(
                    "s1",
                    decimal(s.k_C()),
                    "s2",
                    decimal(s.k_D()),
                    "s3",
                    decimal(s.k_A()),
                    "s4",
                    decimal(proof.k_F()),
                    "sHat",
                    decimal(s.k_B()),
                    "sPrime",
                    decimal(s.k_E())))));
  }

  private List<ObjectNode> shares(ElementVector x, Lie lie) {
    ElementVector D = lie == Lie.CHANGED_SHARE ? Nudge.at(x.pow(secret), 0) : x.pow(secret);
    ScalarVector nonces = bench.scalars(curve, x.size());
    List<List<byte[]>> hashed =
        Stream.of(
                curve.generator().repeat(x.size()),
                x,
                K.repeat(x.size()),
                D,
                curve.generator().pow(nonces),
                x.pow(nonces))
            .map(this::bytes)
            .toList();
    List<ObjectNode> proofs =
        proofs(
            nonces,
            secret.repeat(x.size()),
            i -> new Oracle(curve).U(hashed.stream().map(column -> column.get(i)).toList()));
    List<String> shares = hex(D);
    return IntStream.range(0, x.size())
        .<ObjectNode>mapToObj(
            i ->
                JSON.createObjectNode()
                    .put("decryptionShare", shares.get(i))
                    .set("eqlogZKP", proofs.get(i)))
        .toList();
  }

  List<ObjectNode> rows(Ciphertexts list) {
    Iterator<String> points = bytes(list).stream().map(HexFormat.of()::formatHex).iterator();
    List<ObjectNode> rows = Stream.generate(JSON::createObjectNode).limit(list.size()).toList();
    for (ObjectNode row : rows) {
      ArrayNode cells = row.putArray("ciphertexts");
      for (int j = 0; j < list.width(); j++) {
        cells.addObject().put("x", points.next()).put("y", points.next());
      }
    }
    return rows;
  }

  /** Row by row, with x and y of each ciphertext in turn. */
  List<byte[]> bytes(Ciphertexts list) {
    List<List<byte[]>> columns =
        IntStream.range(0, list.width())
            .boxed()
            .flatMap(j -> Stream.of(list.a().get(j), list.b().get(j)))
            .map(this::bytes)
            .toList();
    return IntStream.range(0, list.size())
        .boxed()
        .flatMap(i -> columns.stream().map(column -> column.get(i)))
        .toList();
  }

  List<byte[]> bytes(ElementVector points) {
    return Point.bytes(Point.allOf(curve, points));
  }

  List<String> hex(ElementVector points) {
    return Point.allOf(curve, points).stream().map(Point::hex).toList();
  }

  private ScalarVector scalars(int count, IntFunction<BigInteger> value) {
    return curve
        .scalars()
        .reduce(count, IntStream.range(0, count).mapToObj(value).iterator()::next);
  }

  private static List<String> decimal(ScalarVector scalars) {
    List<String> numbers = new ArrayList<>();
    scalars.forEach(scalar -> numbers.add(decimal(scalar)));
    return numbers;
  }

  private static String decimal(Scalar scalar) {
    return scalar.value().toString();
  }
}
