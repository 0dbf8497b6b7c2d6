package org.scrutineer.internal.algebra;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.input.Unverifiable;

/**
 * The modular groups that one run has tested, good or bad. A test's cost goes with the cube of the
 * modulus's length, while a few bytes of an archive can name another modulus. So no group is tested
 * twice, and all together may cost as much as one of the longest.
 */
public final class TestedGroups {
  private final Map<List<?>, Optional<String>> faults = new HashMap<>();
  private long spent;

  /** What the test finds wrong with this group, or found before. */
  synchronized Optional<String> faultOf(
      BigInteger p, BigInteger q, BigInteger g, Supplier<Optional<String>> test) {
    if (Primes.areKnown(p, q)) {
      return test.get();
    }
    List<BigInteger> group = List.of(p, q, g);
    if (!faults.containsKey(group)) {
      spend(cube(p.bitLength()));
      faults.put(group, test.get());
    }
    return Objects.requireNonNull(faults.get(group));
  }

  /**
   * The same for a further test of a group that has passed, such as that it follows from a seed.
   */
  public synchronized Optional<String> faultOf(
      ModularGroup group, String claim, Supplier<Optional<String>> test) {
    return faults.computeIfAbsent(List.of(group, claim), untested -> test.get());
  }

  private void spend(long cost) {
    if (spent + cost > cube(Limits.MODULUS_BITS)) {
      throw new Unverifiable(
          "the group: this run has met too many different groups to test, past the limit of the"
              + " work for one modulus of "
              + Limits.MODULUS_BITS
              + " bits; verify this transcript by itself");
    }
    spent += cost;
  }

  private static long cube(long bits) {
    return bits * bits * bits;
  }
}
