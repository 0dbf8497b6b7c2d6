package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.AuditCheck.PRIMES_LIST;
import static org.scrutineer.internal.format.swisspost.AuditCheck.PRIMES_USED;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.scrutineer.internal.check.Checks;
import org.scrutineer.internal.check.Stage;

/** The primes that stand for voting options. */
public final class SmallPrimes {
  static final int COUNT = 5_000;

  /** About half of all primes are members, and twice as many as are needed lie below this. */
  private static final int FIRST_BOUND = 1 << 17;

  private SmallPrimes() {}

  /** The primes from 5 up to a bound. */
  static int[] below(int bound) {
    var composite = new BitSet(bound);
    for (int r = 2; (long) r * r < bound; r = composite.nextClearBit(r + 1)) {
      for (int multiple = r * r; multiple < bound; multiple += r) {
        composite.set(multiple);
      }
    }
    return IntStream.range(5, bound).filter(n -> !composite.get(n)).toArray();
  }

  /** The first that are squares modulo a safe prime p. */
  public static List<Integer> of(BigInteger p) {
    List<Integer> members = List.of();
    for (int bound = FIRST_BOUND; members.size() < COUNT; bound *= 2) {
      members =
          IntStream.of(below(bound)).filter(r -> isSquare(r, p)).limit(COUNT).boxed().toList();
    }
    return members;
  }

  /**
   * By quadratic reciprocity, as p is 3 modulo 4, r is a square modulo p just if -p is one modulo
   * r.
   */
  private static boolean isSquare(int r, BigInteger p) {
    BigInteger modulus = BigInteger.valueOf(r);
    return p.negate()
        .mod(modulus)
        .modPow(BigInteger.valueOf(r / 2), modulus)
        .equals(BigInteger.ONE);
  }

  /** Settles both checks on the stated list. */
  static void verify(List<Integer> stated, ElectionEvent election, Stage stage) {
    BigInteger p = election.parameters().p();
    Checks checks = stage.in(ElectionEvent.FILE);
    int wrong = Arrays.mismatch(stated.toArray(), of(p).toArray());
    checks.require(
        PRIMES_LIST,
        wrong < 0,
        "$.smallPrimes[" + wrong + "]: from here on, not the first 5,000 primes of the group");

    List<Integer> used =
        election.boxes().stream()
            .flatMap(box -> box.options().table().stream())
            .map(VotingOptions.Option::prime)
            .distinct()
            .sorted()
            .toList();
    boolean first =
        !used.isEmpty() && used.equals(stated.subList(0, Math.min(used.size(), stated.size())));
    checks.require(
        PRIMES_USED,
        first,
        "the primes of the tables are not the first " + used.size() + " of smallPrimes");
    BigInteger largestVote =
        stated.stream()
            .skip(Math.max(0, stated.size() - EventTerms.MOST_SELECTIONS))
            .map(BigInteger::valueOf)
            .reduce(BigInteger.ONE, BigInteger::multiply);
    checks.require(
        PRIMES_USED,
        largestVote.compareTo(p) < 0,
        "the product of the last 150 small primes is not below p");
  }
}
