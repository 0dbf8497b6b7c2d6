package org.scrutineer.internal.algebra;

import static java.math.BigInteger.ONE;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.engine.Engine;
import org.scrutineer.internal.engine.EngineUnderTest;
import org.scrutineer.internal.engine.reference.ReferenceEngine;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.Spool;

/** Ed25519 and ristretto255 on every engine. */
class Curve25519Test {
  private static final HexFormat HEX = HexFormat.of();

  /** A point of order 8. */
  private static final String TORSION =
      "26e8958fc2b227b045c3f489f2ef98f0d5dfac05d3c63339b13802886d53fc05";

  private final Random random = new Random(5);
  @AutoClose private final Workers workers = new Workers(2);
  @AutoClose private final Spool spool = new Spool();

  static Stream<Named<Supplier<Engine>>> engines() {
    return Stream.concat(
        Stream.of(Named.<Supplier<Engine>>of("reference", ReferenceEngine::new)),
        Stream.of(EngineUnderTest.values())
            .map(tested -> Named.<Supplier<Engine>>of(tested.name(), tested::engine)));
  }

  private Compute compute(Supplier<Engine> engine) {
    return new Compute(engine.get(), workers, spool, false);
  }

  @ParameterizedTest
  @MethodSource("engines")
  void theVectorsOfRfc9496(Supplier<Engine> engine) throws IOException {
    Ristretto255 group = Ristretto255.on(compute(engine));
    Encoding encoding = group.encoding();
    List<byte[]> multiples = vectors("multiple", 1);
    ElementVector expected = group.generator().pow(group.scalars().of(1).multiples(16));
    assertThat(written(encoding, expected)).containsExactlyElementsOf(multiples);
    assertThat(admit(encoding, multiples).column(0).toList()).isEqualTo(expected.toList());
    assertThat(admit(group.encodingWithoutIdentity(), multiples).nonMembers(0).stream())
        .containsExactly(0);

    assertThat(admit(encoding, vectors("invalid", 1)).nonMembers(0).cardinality()).isEqualTo(29);

    ElementVector derived = group.hashToGroup().from(11, vectors("derived", 1).iterator()::next);
    assertThat(written(encoding, derived)).containsExactlyElementsOf(vectors("derived", 2));
    assertThat(admit(encoding, vectors("derived", 2)).column(0).toList())
        .isEqualTo(derived.toList());
  }

  @ParameterizedTest
  @MethodSource("engines")
  void publicKeysOfEd25519AreThoseOfBouncyCastle(Supplier<Engine> engine) {
    Ed25519 group = Ed25519.on(compute(engine));
    Encoding encoding = group.encoding(ByteOrder.LITTLE_ENDIAN);
    for (int i = 0; i < 4; i++) {
      byte[] seed = HashFunction.SHA_256.of(new byte[i]);
      byte[] key = new byte[32];
      org.bouncycastle.math.ec.rfc8032.Ed25519.generatePublicKey(seed, 0, key, 0);
      BigInteger secret =
          number(Arrays.copyOf(HashFunction.SHA_512.of(seed), 32))
              .shiftRight(3)
              .shiftLeft(3)
              .clearBit(255)
              .setBit(254);
      Element ours = group.generator().pow(group.scalars().reduce(secret));
      assertThat(encoding.encode(ours)).isEqualTo(key);
      assertThat(EncodingTest.read(encoding, key)).contains(ours);
    }
    assertThat(HEX.formatHex(group.encoding(ByteOrder.BIG_ENDIAN).encode(group.generator())))
        .isEqualTo("66".repeat(31) + "58");
    assertThat(EncodingTest.read(encoding, bytes(ONE))).contains(group.identity());
    assertThat(encoding.encode(group.identity())).isEqualTo(bytes(ONE));
  }

  /** In a short list each point is tested, and in a long one random subsets are. */
  @ParameterizedTest
  @MethodSource("engines")
  void everyPointOutsideTheSubgroupAndEveryOtherSpellingIsRefused(Supplier<Engine> engine) {
    Ed25519 group = Ed25519.on(compute(engine));
    Encoding encoding = group.encoding(ByteOrder.LITTLE_ENDIAN);
    List<byte[]> bad =
        new ArrayList<>(
            Stream.of(ONE.setBit(255), ONE.add(Edwards.P), BigInteger.TWO)
                .map(Curve25519Test::bytes)
                .toList());
    Edwards.Point torsion = pointOf(number(HEX.parseHex(TORSION)));
    for (Edwards.Point start : List.of(new Edwards.Point(BigInteger.ZERO, ONE), Edwards.BASE)) {
      Stream.iterate(sum(start, torsion), point -> sum(point, torsion))
          .limit(7)
          .forEach(point -> bad.add(bytes(point)));
    }
    assertThat(admit(encoding, bad).nonMembers(0).cardinality()).isEqualTo(17);

    List<byte[]> list =
        new ArrayList<>(Collections.nCopies(300, encoding.encode(group.generator())));
    // Two points that are off by the point of order 2, so that their faults cancel.
    list.set(7, bad.get(13));
    list.set(299, bad.get(13));
    assertThat(admit(encoding, list).nonMembers(0).stream()).containsExactly(7, 299);
  }

  @ParameterizedTest
  @MethodSource("engines")
  void aDrawGivesEightTimesTheNextPoint(Supplier<Engine> engine) {
    Ed25519 group = Ed25519.on(compute(engine));
    List<BigInteger> draws = Stream.generate(() -> new BigInteger(254, random)).limit(9).toList();
    List<byte[]> expected = new ArrayList<>();
    for (BigInteger draw : draws) {
      Edwards.Point point =
          Stream.iterate(draw, ONE::add)
              .map(Curve25519Test::pointOf)
              .filter(Objects::nonNull)
              .findFirst()
              .orElseThrow();
      expected.add(
          bytes(Collections.nCopies(8, point).stream().reduce(Curve25519Test::sum).orElseThrow()));
    }
    ElementVector found =
        group.hashToGroup().from(9, draws.stream().map(BigInteger::toByteArray).iterator()::next);
    assertThat(written(group.encoding(ByteOrder.LITTLE_ENDIAN), found))
        .containsExactlyElementsOf(expected);
  }

  @Test
  void productsAreReducedAsByDivision() {
    List<BigInteger> edges =
        Stream.of(
                BigInteger.ZERO,
                Edwards.P,
                ONE.shiftLeft(255),
                Edwards.P.shiftLeft(1),
                new BigInteger(700, random))
            .flatMap(edge -> Stream.of(edge.subtract(ONE), edge, edge.add(ONE), edge.negate()))
            .toList();
    for (BigInteger a : edges) {
      for (BigInteger b : edges) {
        assertThat(Edwards.times(a, b)).isEqualTo(a.multiply(b).mod(Edwards.P));
      }
    }
  }

  /** The point with this y and an even x, or null. */
  private static Edwards.Point pointOf(BigInteger y) {
    BigInteger p = Edwards.P;
    BigInteger square =
        Edwards.times(
            y.pow(2).subtract(ONE), Edwards.times(Edwards.D, y, y).add(ONE).modInverse(p));
    BigInteger root = square.modPow(p.shiftRight(3).add(ONE), p);
    return Stream.of(root, Edwards.times(root, Edwards.I))
        .filter(x -> Edwards.times(x, x).equals(square))
        .findFirst()
        .map(x -> new Edwards.Point(Edwards.even(x), y))
        .orElse(null);
  }

  /** Edwards's law, which the code under test never uses. */
  private static Edwards.Point sum(Edwards.Point a, Edwards.Point b) {
    BigInteger t = Edwards.times(Edwards.D, a.x(), b.x(), a.y(), b.y());
    return new Edwards.Point(
        Edwards.times(
            a.x().multiply(b.y()).add(a.y().multiply(b.x())), ONE.add(t).modInverse(Edwards.P)),
        Edwards.times(
            a.y().multiply(b.y()).add(a.x().multiply(b.x())),
            ONE.subtract(t).modInverse(Edwards.P)));
  }

  private static byte[] bytes(Edwards.Point point) {
    return bytes(point.x().testBit(0) ? point.y().setBit(255) : point.y());
  }

  private static byte[] bytes(BigInteger number) {
    return org.bouncycastle.util.Arrays.reverse(FixedWidth.of(32, number));
  }

  private static BigInteger number(byte[] bytes) {
    return new BigInteger(1, org.bouncycastle.util.Arrays.reverse(bytes));
  }

  private static Admission admit(Encoding encoding, List<byte[]> written) {
    Candidates column = encoding.candidates();
    written.forEach(bytes -> encoding.add(column, bytes, 0));
    return encoding.group().admit(List.of(column));
  }

  private static List<byte[]> written(Encoding encoding, ElementVector column) {
    List<byte[]> all = new ArrayList<>();
    encoding.forEachRow(List.of(column), all::addAll);
    return all;
  }

  private static List<byte[]> vectors(String kind, int field) throws IOException {
    try (InputStream in = Curve25519Test.class.getResourceAsStream("rfc9496.txt")) {
      return new String(in.readAllBytes(), US_ASCII)
          .lines()
          .filter(line -> line.startsWith(kind))
          .map(line -> HEX.parseHex(line.split(" ", -1)[field]))
          .toList();
    }
  }
}
