package org.scrutineer.internal.engine.fast;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.bouncycastle.util.BigIntegers;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.base.Workers;

/** Primality of numbers that an adversary may have chosen. */
final class MillerRabin {
  /** A composite passes a round with a random base with probability below 1/4. */
  private static final int ROUNDS = 64;

  /** n - 1 may hold thousands of twos, and the engine squares far faster than BigInteger. */
  private static final int SQUARINGS_AT_ONCE = 64;

  private static final SecureRandom RANDOM = new SecureRandom();

  /** Primes that this process has tested: a program may verify one election many times. */
  private static final Set<BigInteger> TESTED = ConcurrentHashMap.newKeySet();

  private static final int MOST_REMEMBERED = 64;

  private MillerRabin() {}

  /** Miller-Rabin on an odd number above 1. It errs with probability below 2^-128. */
  static boolean isPrime(BigInteger n, ModularKernel kernel, Workers workers) {
    if (TESTED.contains(n)) {
      return true;
    }
    boolean prime = passesRounds(n, kernel, workers);
    if (prime && TESTED.size() < MOST_REMEMBERED) {
      TESTED.add(n);
    }
    return prime;
  }

  private static boolean passesRounds(BigInteger n, ModularKernel kernel, Workers workers) {
    // Nearly every composite fails its first round, so that one runs alone.
    if (!passes(1, n, kernel)) {
      return false;
    }
    List<Range> parts = workers.split(ROUNDS - 1, ROUNDS);
    return !workers
        .map(parts.size(), part -> passes(parts.get(part).size(), n, kernel))
        .contains(false);
  }

  /** Each base's odd power must be 1, or its squarings must reach 1 by way of -1. */
  private static boolean passes(int rounds, BigInteger n, ModularKernel kernel) {
    BigInteger minusOne = n.subtract(ONE);
    int twos = minusOne.getLowestSetBit();
    int width = FixedWidth.bytesFor(n);
    BigInteger[] bases = new BigInteger[rounds];
    Arrays.setAll(bases, i -> BigIntegers.createRandomInRange(ONE, minusOne, RANDOM));
    byte[] powers = kernel.powers(FixedWidth.of(width, bases), minusOne.shiftRight(twos));
    for (Range squarings : Range.chunks(twos, SQUARINGS_AT_ONCE)) {
      byte[] next = kernel.powers(powers, ONE.shiftLeft(squarings.size()));
      for (int i = 0; i < rounds; i++) {
        if (FixedWidth.get(next, i, width).equals(ONE)
            && leadsToAnotherRootOfOne(FixedWidth.get(powers, i, width), squarings.size(), n)) {
          return false;
        }
      }
      powers = next;
    }
    return Arrays.equals(powers, FixedWidth.repeat(kernel.identity(), rounds));
  }

  /** For an x that so many squarings take to 1: whether they get there from other than -1. */
  private static boolean leadsToAnotherRootOfOne(BigInteger x, int squarings, BigInteger n) {
    BigInteger minusOne = n.subtract(ONE);
    BigInteger square = x;
    for (int i = 1; i < squarings && !square.equals(minusOne); i++) {
      square = square.multiply(square).mod(n);
    }
    return !x.equals(ONE) && !square.equals(minusOne);
  }
}
