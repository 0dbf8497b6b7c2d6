package org.scrutineer.internal.algebra;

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
import org.scrutineer.internal.engine.ModularKernel;
import org.scrutineer.internal.input.Sha256;

/** Primality of numbers that an adversary may have chosen. */
final class Primes {
  /** A composite passes a round with a random base with probability below 1/4. */
  private static final int ROUNDS = 64;

  /** n - 1 may hold thousands of twos, and the engine squares far faster than BigInteger. */
  private static final int SQUARINGS_AT_ONCE = 64;

  /** The SHA-256 of the two's complement bytes of each published prime that we spare the test. */
  static final Set<String> KNOWN =
      Set.of(
          // RFC 3526 group 14: p and q.
          "34dddbee1c77d87976bacda0bc8cfb76845661c412093d81eee947fb0c68e649",
          "a638f55d63c78f6d9ca04f0de138b1699fd6ff9737d926f4c24f318fc1d0f572",
          // RFC 3526 group 15: p and q.
          "b28bc90ba9cb908924dc77c554a5fe9225ce147d98fd5d10a40b6d568a1425b2",
          "018089836b3704979e9c4ed47a717e61440ff98b4deba0e7e95e56514442e52c",
          // RFC 3526 group 16: p and q.
          "11a0cf80b704d30c4b46d38f294a2696815bee130b6d5684fc5ab48005e5c081",
          "e42aff7fcbae0ec2e7a3b98feba4047d64b39dc651a7863bddfae726ed9fb336",
          // ElectionGuard 2: p and q.
          "ea9ac8d4bf3e3606c7f78b5e03192f9572300a860819de096e3c6bde6d311fb7",
          "db7e4105ccd803beeedabb643dd261227dbd66b7a45f5e645b946be0c5742e78");

  private static final SecureRandom RANDOM = new SecureRandom();

  /** Primes that this process has tested: a program may verify one election many times. */
  private static final Set<BigInteger> TESTED = ConcurrentHashMap.newKeySet();

  private static final int MOST_REMEMBERED = 64;

  private Primes() {}

  static boolean areKnown(BigInteger p, BigInteger q) {
    return KNOWN.contains(Sha256.hex(p.toByteArray()))
        && KNOWN.contains(Sha256.hex(q.toByteArray()));
  }

  /** Miller-Rabin on an odd number above 1. It errs with probability below 2^-128. */
  static boolean isPrime(BigInteger n, Compute compute) {
    if (TESTED.contains(n)) {
      return true;
    }
    boolean prime = passesRounds(n, compute);
    if (prime && TESTED.size() < MOST_REMEMBERED) {
      TESTED.add(n);
    }
    return prime;
  }

  private static boolean passesRounds(BigInteger n, Compute compute) {
    ModularKernel kernel = compute.engine().residues(n);
    // Nearly every composite fails its first round, so that one runs alone.
    if (!passes(1, n, kernel)) {
      return false;
    }
    List<Range> parts = compute.workers().split(ROUNDS - 1, ROUNDS);
    return !compute
        .workers()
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
