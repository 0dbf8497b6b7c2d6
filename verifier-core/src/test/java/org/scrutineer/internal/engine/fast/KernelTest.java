package org.scrutineer.internal.engine.fast;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bouncycastle.math.ec.ECPoint;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.engine.Curve;
import org.scrutineer.internal.engine.EngineUnderTest;

/** Each engine's primitives against the reference, on the values and sizes that break carries. */
class KernelTest {
  /** On both sides of every change in the number or width of limbs. */
  private static final int[] MODULUS_BITS = {
    2, 5, 64, 65, 255, 256, 257, 260, 261, 384, 385, 392, 393, 457, 458, 512, 513, 521, 599, 600,
    617, 618, 805, 806, 889, 890, 1785, 1786, 3072, 3113, 3114, 3353, 3354, 3450, 4096, 6905, 6906,
    13709, 13710, 16384
  };

  private static final List<String> CURVES =
      List.of(
          "P-192",
          "secp224k1",
          "prime239v1",
          "P-256",
          "secp256k1",
          "brainpoolp256r1",
          "brainpoolp320r1",
          "P-384",
          "brainpoolp512r1",
          "P-521");

  private final Random random = new Random(1);

  @ParameterizedTest
  @EnumSource
  void residuesWithWorstCaseCarries(EngineUnderTest tested) {
    FastEngine engine = tested.engine();
    for (int bits : MODULUS_BITS) {
      BigInteger allOnes = ZERO.setBit(bits).subtract(ONE);
      BigInteger any = new BigInteger(bits, random).setBit(bits - 1).setBit(0);
      for (BigInteger p : List.of(allOnes, ONE.setBit(bits - 1), any)) {
        checkResidues(engine, p);
      }
    }
    CURVES.forEach(name -> checkResidues(engine, Oracle.Points.named(name).curve().p()));
  }

  private void checkResidues(FastEngine engine, BigInteger p) {
    var group = new Oracle.Residues(p);
    List<BigInteger> values =
        List.of(ZERO, ONE, p.subtract(ONE), p.shiftRight(1), group.random(random));
    checkProducts(engine, group, values, values.size() * values.size());
    // Squares, and vectors with few busy lanes, have code of their own.
    for (int count : new int[] {1, 3}) {
      checkProducts(engine, group, List.of(p.subtract(ONE)), count);
      checkProducts(engine, group, values.subList(3, 5), count + 1);
    }
    BigInteger last = values.get(4);
    assertThat(group.kernel(engine).powers(group.record(last), BigInteger.TEN))
        .isEqualTo(group.record(last.modPow(BigInteger.TEN, p)));
    for (BigInteger exponent :
        List.of(ZERO, ONE, BigInteger.valueOf(p.bitLength() > 1000 ? 0x1f : 0xf00f0101L))) {
      assertThat(group.kernel(engine).powers(group.records(values), exponent))
          .as("%d bits to the power %s", p.bitLength(), exponent)
          .isEqualTo(group.records(values.stream().map(x -> x.modPow(exponent, p)).toList()));
    }
  }

  @ParameterizedTest
  @EnumSource
  void nonSquaresAreThoseOfEulersCriterion(EngineUnderTest tested) {
    var group = new Oracle.Residues(ZERO.setBit(607).subtract(ONE));
    List<BigInteger> values = new ArrayList<>(List.of(ZERO, ONE, group.p().subtract(ONE)));
    IntStream.range(0, 40).forEach(i -> values.add(group.random(random).shiftRight(15 * i)));

    var found = group.kernel(tested.engine()).nonSquares(group.records(values));

    for (int i = 0; i < values.size(); i++) {
      assertThat(found.get(i))
          .isNotEqualTo(group.pow(values.get(i), group.p().shiftRight(1)).equals(ONE));
    }
  }

  @ParameterizedTest
  @EnumSource
  void everyResidueOfASmallField(EngineUnderTest tested) {
    List<BigInteger> all = IntStream.range(0, 31).mapToObj(BigInteger::valueOf).toList();
    checkProducts(tested.engine(), new Oracle.Residues(BigInteger.valueOf(31)), all, 31 * 31);
  }

  @ParameterizedTest
  @EnumSource
  void infinityAndEqualAndOppositePointsInEveryLane(EngineUnderTest tested) {
    FastEngine engine = tested.engine();
    for (String name : CURVES) {
      var group = Oracle.Points.named(name);
      ECPoint p = group.random(random);
      List<ECPoint> points =
          List.of(group.identity(), p, p.negate(), p.twice(), group.random(random));
      for (int count : new int[] {1, 2, 3, 4, 5, 7, 8, 9, 16, 17, 200}) {
        checkProducts(engine, group, points, count);
      }
    }
    var p256 = Oracle.Points.named("P-256");
    checkProducts(
        engine, p256, List.of(p256.random(random), p256.random(random)), Workspace.MAX_BATCH);
  }

  @ParameterizedTest
  @EnumSource
  void onlyPointsAndInfinityPassTheEquationInEveryLane(EngineUnderTest tested) {
    for (String name : CURVES) {
      var group = Oracle.Points.named(name);
      Curve curve = group.curve();
      CurveEquation equation = tested.engine().kernel(curve).equation();
      int width = curve.coordinateBytes();
      BigInteger p = curve.p();
      BigInteger[] point = FixedWidth.all(group.record(group.random(random)), width);
      BigInteger[] numbers = {ZERO, ONE, point[0], point[1], p.subtract(point[1]), p.subtract(ONE)};
      BigInteger[] sides =
          Stream.of(numbers)
              .map(x -> x.pow(3).add(x.multiply(curve.a())).add(curve.b()).mod(p))
              .toArray(BigInteger[]::new);
      assertThat(equation.rightSides(FixedWidth.of(width, numbers)))
          .isEqualTo(FixedWidth.of(width, sides));

      List<BigInteger> pairs = new ArrayList<>();
      var off = new BitSet();
      BigInteger largest = ZERO.setBit(8 * width).subtract(ONE);
      // Seventeen pairs a round, so that each comes to lie in every lane.
      for (int i = 0; i < 8 * 17; i++) {
        int kind = i % 17;
        int which = kind % 3;
        BigInteger x = numbers[which];
        BigInteger y =
            kind < 15 ? numbers[kind / 3] : kind == 15 ? p : point[1].add(p).min(largest);
        x = kind == 16 ? point[0] : x;
        boolean holds = y.compareTo(p) < 0 && y.pow(2).mod(p).equals(sides[which]);
        off.set(i, !holds && kind != 0);
        pairs.addAll(List.of(x, y));
      }
      assertThat(equation.offCurve(FixedWidth.of(width, pairs.toArray(BigInteger[]::new))))
          .as(name)
          .isEqualTo(off);
    }
  }

  @ParameterizedTest
  @EnumSource
  void aSlotThatWasNotReservedIsRefused(EngineUnderTest tested) {
    Kernel kernel = tested.engine().kernel(ONE.setBit(1000));
    try (Workspace workspace = kernel.newWorkspace()) {
      workspace.reserve(2);
      assertThatThrownBy(() -> workspace.multiply(new int[] {0}, new int[] {9}, 1, 1))
          .isInstanceOf(IndexOutOfBoundsException.class);
      assertThatThrownBy(() -> workspace.load(kernel.identity(), 9))
          .isInstanceOf(IndexOutOfBoundsException.class);
    }
  }

  /** Goes through all pairs in turn, for so many products. */
  private static <T> void checkProducts(
      FastEngine engine, Oracle<T> group, List<T> values, int count) {
    int n = values.size();
    int[] left = IntStream.range(0, count).map(i -> (i + count) % n).toArray();
    int[] right = IntStream.range(0, count).map(i -> (i + count) / n % n).toArray();
    List<T> expected = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      expected.add(group.times(values.get(left[i]), values.get(right[i])));
    }
    try (Workspace workspace = group.kernel(engine).newWorkspace()) {
      workspace.reserve(n);
      workspace.load(group.records(values), 0);
      workspace.reserve(n + count);
      workspace.multiply(left, right, count, n);
      assertThat(workspace.store(IntStream.range(n, n + count).toArray()))
          .as("%d products of %d bytes", count, group.record(values.get(0)).length)
          .isEqualTo(group.records(expected));
    }
  }
}
