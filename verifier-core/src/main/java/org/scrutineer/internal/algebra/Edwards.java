package org.scrutineer.internal.algebra;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.engine.Curve;
import org.scrutineer.internal.engine.CurveArithmetic;
import org.scrutineer.internal.engine.ModularArithmetic;

/**
 * The curve -x² + y² = 1 + d·x²·y² modulo 2^255 - 19. Its points are carried on the isomorphic
 * Weierstrass curve, so that every engine computes with them as with any others. The methods take
 * many values at once, as the engine then shares inversions and fills its lanes.
 */
final class Edwards {
  /** The length of a written point or field element. */
  static final int BYTES = 32;

  private static final BigInteger NINETEEN = BigInteger.valueOf(19);
  private static final BigInteger LOW_BITS = ONE.shiftLeft(255).subtract(ONE);
  static final BigInteger P = ONE.shiftLeft(255).subtract(NINETEEN);
  static final BigInteger Q =
      ONE.shiftLeft(252).add(new BigInteger("27742317777372353535851937790883648493"));
  static final BigInteger D = over(BigInteger.valueOf(-121_665), BigInteger.valueOf(121_666));

  /** The root of -1 that RFC 8032 and RFC 9496 use. */
  static final BigInteger I = TWO.modPow(P.shiftRight(2), P);

  /** Of the Montgomery curve v² = u³ + A·u² + u, through which the isomorphism goes. */
  private static final BigInteger A = BigInteger.valueOf(486_662);

  private static final BigInteger THIRD_OF_A = over(A, BigInteger.valueOf(3));

  /** A root of -A - 2. */
  private static final BigInteger SCALE =
      new BigInteger(
          "6853475219497561581579357271197624642482790079785650197046958215289687604742");

  static final Curve CURVE =
      new Curve(
          "Wei25519",
          P,
          ONE.subtract(times(A, THIRD_OF_A)).mod(P),
          times(TWO, THIRD_OF_A.pow(3)).subtract(THIRD_OF_A).mod(P),
          Q,
          8);

  /** RFC 8032's generator. */
  static final Point BASE =
      new Point(
          new BigInteger(
              "15112221349535400772501151409588531511454012693041857206046113283949847762202"),
          over(BigInteger.valueOf(4), BigInteger.valueOf(5)));

  /** With both coordinates in 0..p-1. */
  record Point(BigInteger x, BigInteger y) {}

  /** The even root of a ratio if that is a square, and else the even root of i times it. */
  record Root(boolean isSquare, BigInteger value) {}

  final CurveArithmetic points;
  private final ModularArithmetic field;

  Edwards(Compute compute) {
    points = compute.engine().points(CURVE, compute.workers());
    field = compute.engine().residues(P, P.subtract(ONE), compute.workers());
  }

  /** The records of these points. A missing one gets a record that is no member. */
  byte[] records(List<Optional<Point>> all) {
    // u = (1 + y) / (1 - y) and v = √(-A-2) · u / x. Where x is 0 or unknown, so is the inverse.
    List<Point> known = all.stream().map(point -> point.orElse(new Point(ZERO, ONE))).toList();
    BigInteger[] inverses =
        inverses(known.size(), i -> times(known.get(i).x, ONE.subtract(known.get(i).y)));
    ByteBuffer records = ByteBuffer.allocate(known.size() * 2 * BYTES);
    for (int i = 0; i < inverses.length; i++) {
      Point point = known.get(i);
      if (point.y.equals(ONE)) {
        records.put(all.get(i).isPresent() ? points.identity() : FixedWidth.allOnes(2 * BYTES));
        continue;
      }
      BigInteger uOverX = times(ONE.add(point.y), inverses[i]);
      records.put(
          FixedWidth.of(
              BYTES, uOverX.multiply(point.x).add(THIRD_OF_A).mod(P), times(SCALE, uOverX)));
    }
    return records.array();
  }

  /** The points of these records, which are members. */
  List<Point> pointsOf(byte[] records) {
    // x = √(-A-2) · u / v and y = (u - 1) / (u + 1).
    BigInteger[] numbers = FixedWidth.all(records, BYTES);
    BigInteger[] inverses =
        inverses(
            numbers.length / 2,
            i -> times(numbers[2 * i].subtract(THIRD_OF_A).add(ONE), numbers[2 * i + 1]));
    List<Point> all = new ArrayList<>();
    for (int i = 0; i < inverses.length; i++) {
      BigInteger u = numbers[2 * i].subtract(THIRD_OF_A);
      BigInteger v = numbers[2 * i + 1];
      all.add(
          v.signum() == 0
              ? new Point(ZERO, ONE)
              : new Point(
                  times(SCALE, u, u.add(ONE), inverses[i]),
                  times(u.subtract(ONE), v, inverses[i])));
    }
    return all;
  }

  /** SQRT_RATIO_M1 of RFC 9496, for so many ratios u / v. */
  List<Root> roots(
      int count, IntFunction<BigInteger> numerator, IntFunction<BigInteger> denominator) {
    BigInteger[] u = reduced(count, numerator);
    BigInteger[] v = reduced(count, denominator);
    BigInteger[] uv = reduced(count, i -> u[i].multiply(v[i]));
    BigInteger[] powers =
        FixedWidth.all(field.modPow(FixedWidth.of(BYTES, uv), P.shiftRight(3)), BYTES);
    List<Root> roots = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      // v · r² is u times a fourth root of 1.
      BigInteger r = times(u[i], powers[i]);
      BigInteger found = times(v[i], r, r);
      BigInteger minusU = u[i].negate().mod(P);
      boolean flipped = found.equals(minusU);
      boolean turn = flipped || found.equals(times(minusU, I));
      roots.add(new Root(flipped || found.equals(u[i]), even(turn ? times(r, I) : r)));
    }
    return roots;
  }

  /** The inverse of each of so many values, and 0 for 0. */
  BigInteger[] inverses(int count, IntFunction<BigInteger> value) {
    BigInteger[] values = reduced(count, value);
    byte[] units = FixedWidth.of(BYTES, reduced(count, i -> values[i].max(ONE)));
    BigInteger[] inverses = FixedWidth.all(field.inverses(units), BYTES);
    return reduced(count, i -> values[i].signum() == 0 ? ZERO : inverses[i]);
  }

  static BigInteger times(BigInteger first, BigInteger... others) {
    BigInteger product = first;
    for (BigInteger other : others) {
      product = product.multiply(other);
    }
    return reduce(product);
  }

  /** As 2^255 is 19 modulo p, this needs no division. */
  private static BigInteger reduce(BigInteger number) {
    BigInteger rest = number.abs();
    while (rest.bitLength() > 255) {
      rest = rest.and(LOW_BITS).add(rest.shiftRight(255).multiply(NINETEEN));
    }
    rest = rest.compareTo(P) < 0 ? rest : rest.subtract(P);
    return number.signum() < 0 && rest.signum() != 0 ? P.subtract(rest) : rest;
  }

  /** Whichever of x and -x is even modulo p. */
  static BigInteger even(BigInteger x) {
    return x.testBit(0) ? P.subtract(x) : x;
  }

  private static BigInteger over(BigInteger a, BigInteger b) {
    return times(a, b.modInverse(P));
  }

  private static BigInteger[] reduced(int count, IntFunction<BigInteger> value) {
    BigInteger[] values = new BigInteger[count];
    Arrays.setAll(values, i -> reduce(value.apply(i)));
    return values;
  }
}
