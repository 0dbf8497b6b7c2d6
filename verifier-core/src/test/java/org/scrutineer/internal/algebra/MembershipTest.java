package org.scrutineer.internal.algebra;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.engine.EngineUnderTest;
import org.scrutineer.internal.input.Spool;

class MembershipTest {
  private static final BigInteger Q = ZERO.setBit(130).nextProbablePrime();

  private final Random random = new Random(3);
  @AutoClose private final Workers workers = new Workers(2);
  @AutoClose private final Spool spool = new Spool(1 << 16);

  private Compute compute(EngineUnderTest tested, boolean exact) {
    return new Compute(tested.engine(), workers, spool, exact);
  }

  @ParameterizedTest
  @EnumSource
  void factorsOfSmallOrderAreFoundEvenWhereTheyCancel(EngineUnderTest tested) throws Exception {
    BigInteger p = ONE;
    while (!p.isProbablePrime(40)) {
      p = p.add(Q.multiply(BigInteger.valueOf(6)));
    }
    BigInteger ofOrderThree = firstOfOrder(BigInteger.valueOf(3), p);
    BigInteger minusOne = p.subtract(ONE);
    for (boolean exact : new boolean[] {false, true}) {
      ModularGroup group = ModularGroup.of(p, Q, firstOfOrder(Q, p), compute(tested, exact));
      checkResidues(group, 1500, Map.of());
      checkResidues(group, 1500, Map.of(0, minusOne, 1, minusOne));
      checkResidues(
          group, 1500, Map.of(749, ofOrderThree, 750, ofOrderThree.pow(2), 1499, minusOne));
    }
  }

  @ParameterizedTest
  @EnumSource
  void nonResiduesOfASafePrimeAreFound(EngineUnderTest tested) throws Exception {
    BigInteger q = Q;
    while (!q.shiftLeft(1).add(ONE).isProbablePrime(40)) {
      q = q.nextProbablePrime();
    }
    BigInteger p = q.shiftLeft(1).add(ONE);
    ModularGroup group = ModularGroup.of(p, q, BigInteger.valueOf(4), compute(tested, false));
    for (int size : new int[] {9, 9000}) {
      checkResidues(group, size, Map.of(3, p.subtract(ONE), size - 1, p.subtract(ONE)));
    }

    Candidates column = group.candidates();
    List.of(ONE, ZERO, p, p.add(ONE), ONE.negate(), ONE.shiftLeft(400)).forEach(column::add);
    column.add(FixedWidth.of(group.numberBytes(), p.add(ONE)), 0);
    assertThat(group.admit(List.of(column)).nonMembers(0).stream())
        .containsExactly(1, 2, 3, 4, 5, 6);
  }

  @ParameterizedTest
  @EnumSource
  void onlyReducedPointsOfTheCurveAreAdmitted(EngineUnderTest tested) {
    for (String name : List.of("P-224", "P-256", "secp256k1", "P-384", "P-521")) {
      CurveGroup curve = CurveGroup.named(name, compute(tested, false)).orElseThrow();
      BigInteger x = curve.generator().x();
      BigInteger y = curve.generator().y();
      Candidates column = curve.candidates();
      column.add(x, y);
      column.addIdentity();
      column.add(x, y.add(ONE));
      column.add(x.add(curve.p()), y);
      column.add(x, y.negate());
      column.add(ZERO, ZERO);

      Admission admission = curve.admit(List.of(column));

      assertThat(admission.nonMembers(0).stream()).containsExactly(2, 3, 4, 5);
      assertThatIllegalStateException().isThrownBy(admission::columns);
    }
  }

  @ParameterizedTest
  @EnumSource
  void compressedPointsGetTheirOwnRoot(EngineUnderTest tested) {
    for (String name : List.of("P-224", "P-256", "secp256k1")) {
      CurveGroup curve = CurveGroup.named(name, compute(tested, false)).orElseThrow();
      int width = curve.numberBytes();
      List<Element> points = curve.generator().pow(curve.scalars().of(3).powers(9)).toList();
      Candidates good = curve.compressedCandidates();
      points.forEach(point -> good.addCompressed(point.y().testBit(0), point.record(), 0));
      Candidates small = curve.compressedCandidates();
      for (int x = 0; x < 12; x++) {
        small.addCompressed(false, FixedWidth.of(width, BigInteger.valueOf(x)), 0);
      }
      small.addCompressed(false, FixedWidth.of(width, curve.p()), 0);

      assertThat(curve.admit(List.of(good)).columns().get(0).toList()).isEqualTo(points);
      var nonMembers = curve.admit(List.of(small)).nonMembers(0);
      for (int i = 0; i < 12; i++) {
        BigInteger x = BigInteger.valueOf(i);
        BigInteger side = x.pow(3).add(curve.curve().a().multiply(x)).add(curve.curve().b());
        assertThat(nonMembers.get(i))
            .isEqualTo(!side.modPow(curve.p().shiftRight(1), curve.p()).equals(ONE));
      }
      assertThat(nonMembers.get(12)).isTrue();
    }
  }

  /** Random members, each times its factor if it has one. */
  private void checkResidues(ModularGroup group, int size, Map<Integer, BigInteger> factors) {
    List<Element> members = group.residuesFrom(size, () -> new BigInteger(200, random)).toList();
    Candidates column = group.candidates();
    for (int row = 0; row < size; row++) {
      column.add(members.get(row).x().multiply(factors.getOrDefault(row, ONE)).mod(group.p()));
    }
    assertThat(group.admit(List.of(column)).nonMembers(0).stream())
        .containsExactlyInAnyOrderElementsOf(factors.keySet());
  }

  private static BigInteger firstOfOrder(BigInteger order, BigInteger p) {
    BigInteger element = ONE;
    for (int base = 2; element.equals(ONE); base++) {
      element = BigInteger.valueOf(base).modPow(p.subtract(ONE).divide(order), p);
    }
    return element;
  }
}
