package org.scrutineer.internal.engine.reference;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.stream.Stream;

/** Squares modulo an odd prime p, by the textbook. */
final class Squares {
  private Squares() {}

  /** Whether x is a square other than 0: the Jacobi symbol, by quadratic reciprocity. */
  static boolean isSquare(BigInteger x, BigInteger p) {
    boolean positive = true;
    BigInteger a = x;
    BigInteger n = p;
    while (a.signum() != 0) {
      int twos = a.getLowestSetBit();
      BigInteger odd = a.shiftRight(twos);
      int nModulo8 = n.intValue() & 7;
      if (twos % 2 == 1 && (nModulo8 == 3 || nModulo8 == 5)) {
        positive = !positive;
      }
      if (odd.testBit(1) && n.testBit(1)) {
        positive = !positive;
      }
      a = n.mod(odd);
      n = odd;
    }
    return positive && n.equals(ONE);
  }

  /**
   * A root of a square other than 0, by Tonelli and Shanks. For p = 3 modulo 4 it is the (p+1)/4-th
   * power.
   */
  static BigInteger root(BigInteger square, BigInteger p) {
    int twos = p.subtract(ONE).getLowestSetBit();
    BigInteger odd = p.shiftRight(twos);
    BigInteger root = square.modPow(odd.add(ONE).shiftRight(1), p);
    // Throughout, root² = square · error, and the error's order is a power of 2 that each round
    // lowers.
    BigInteger error = square.modPow(odd, p);
    if (error.equals(ONE)) {
      return root;
    }
    BigInteger nonSquare =
        Stream.iterate(ONE, ONE::add).filter(z -> !isSquare(z, p)).findFirst().orElseThrow();
    BigInteger unit = nonSquare.modPow(odd, p);
    for (int k = twos - 2; k >= 0; k--) {
      BigInteger unitSquared = unit.multiply(unit).mod(p);
      if (!error.modPow(ONE.shiftLeft(k), p).equals(ONE)) {
        root = root.multiply(unit).mod(p);
        error = error.multiply(unitSquared).mod(p);
      }
      unit = unitSquared;
    }
    return root;
  }
}
