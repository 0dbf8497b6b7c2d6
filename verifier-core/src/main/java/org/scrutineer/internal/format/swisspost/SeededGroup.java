package org.scrutineer.internal.format.swisspost;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SEED;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.hash.ShakeBits;

/** Shows that a group is the first that a seed leads to, so that nobody could choose it. */
public final class SeededGroup {
  private static final Pattern FORM = Pattern.compile("[A-Z]{2}_[0-9]{8}_(TT|TP|PP)[0-9]{2}");
  private static final BigInteger STEP = BigInteger.valueOf(6);
  private static final int DRAWN_BITS = 3072;
  private static final int MOST_STEPS_BITS = 25;
  private static final int DEEPEST_SIEVE = 1 << 22;

  /** A deeper sieve than this for each step costs more than the powers that it spares. */
  private static final int SIEVE_PER_STEP = 256;

  private static final int CERTAINTY_BITS = 128;

  private SeededGroup() {}

  /** The s of the specification, which is 5 modulo 6. */
  public static BigInteger start(String seed) {
    BigInteger t =
        new BigInteger(1, new ShakeBits(DRAWN_BITS).digest(seed.getBytes(UTF_8)))
            .setBit(DRAWN_BITS + 1)
            .shiftRight(3);
    return t.subtract(t.mod(STEP)).add(BigInteger.valueOf(5));
  }

  /** Settles the check for a group that has passed its own. */
  static void verify(String seed, ModularGroup group, Stage stage) {
    Optional<String> flaw =
        FORM.matcher(seed).matches()
            ? group.compute().testedGroups().faultOf(group, seed, () -> flaw(seed, group))
            : Optional.of("not of the form CT_YYYYMMDD_XY01");
    stage.in(ElectionEvent.FILE).require(SEED, flaw.isEmpty(), "$.seed: " + flaw.orElse(""));
  }

  /** Why this safe-prime group is not the seed's, if it is not. */
  public static Optional<String> flaw(String seed, ModularGroup group) {
    BigInteger s = start(seed);
    BigInteger[] k = group.q().subtract(s).divideAndRemainder(STEP);
    int g = group.p().mod(BigInteger.valueOf(8)).intValue() == 7 ? 2 : 3;
    if (k[1].signum() != 0 || k[0].signum() <= 0 || k[0].bitLength() > MOST_STEPS_BITS) {
      return Optional.of("it does not lead to this q");
    } else if (!group.generator().x().equals(BigInteger.valueOf(g))) {
      return Optional.of("it gives the generator " + g);
    }
    return hasSafePrime(s, k[0].intValue(), group.workers())
        ? Optional.of("it leads to a smaller safe prime first")
        : Optional.empty();
  }

  /** Among the steps from 1 up to but not including the last. */
  private static boolean hasSafePrime(BigInteger s, int last, Workers workers) {
    int[] steps = sieve(s, last);
    for (Range wave : Range.chunks(steps.length, 16 * workers.threads())) {
      if (workers
          .map(
              wave.size(),
              i -> isSafe(s.add(STEP.multiply(BigInteger.valueOf(steps[wave.from() + i])))))
          .contains(true)) {
        return true;
      }
    }
    return false;
  }

  /** The steps at which no small prime divides q or 2q + 1. */
  private static int[] sieve(BigInteger s, int last) {
    var struck = new BitSet(last);
    for (int r : SmallPrimes.below((int) Math.min(DEEPEST_SIEVE, (long) SIEVE_PER_STEP * last))) {
      long residue = s.mod(BigInteger.valueOf(r)).longValue();
      long sixth = r % 6 == 1 ? r - r / 6 : (r + 1) / 6;
      // r divides q where q is 0 modulo r, and 2q + 1 where q is (r - 1)/2.
      for (long target : new long[] {0, r / 2}) {
        for (long k = (target - residue + r) * sixth % r; k < last; k += r) {
          struck.set((int) k);
        }
      }
    }
    return IntStream.range(1, last).filter(k -> !struck.get(k)).toArray();
  }

  private static boolean isSafe(BigInteger q) {
    BigInteger p = q.shiftLeft(1).add(BigInteger.ONE);
    return passesFermat(q)
        && passesFermat(p)
        && q.isProbablePrime(CERTAINTY_BITS)
        && p.isProbablePrime(CERTAINTY_BITS);
  }

  private static boolean passesFermat(BigInteger n) {
    return BigInteger.TWO.modPow(n.subtract(BigInteger.ONE), n).equals(BigInteger.ONE);
  }
}
