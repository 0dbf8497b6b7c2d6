package org.scrutineer.internal.algebra;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.engine.ModularKernel;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.input.Tape;

/** The subgroup of prime order q among the residues modulo a prime p. */
public final class ModularGroup extends Group {
  /** The numbers given are no such group. */
  public static final class InvalidParameters extends Exception {
    private static final long serialVersionUID = 1L;

    InvalidParameters(String message) {
      super(message);
    }
  }

  /** A non-member survives each random subset product with probability at most 1/2. */
  private static final int SUBSETS = 128;

  /** Below this many elements, testing each costs less than testing the subset products. */
  private static final int LEAST_BATCH = 2 * SUBSETS;

  /** The same, where the test of one element is only a Legendre symbol. */
  private static final int LEAST_SAFE_PRIME_BATCH = 6 * SUBSETS;

  private final ModularKernel kernel;
  private final BigInteger cofactor;
  private final SecureRandom random = new SecureRandom();

  private ModularGroup(
      BigInteger p, BigInteger q, BigInteger g, ModularKernel kernel, Compute compute) {
    super(compute, kernel, q, FixedWidth.of(FixedWidth.bytesFor(p), g), List.of(p));
    this.kernel = kernel;
    this.cofactor = p.subtract(ONE).divide(q);
  }

  /** Checks that p and q are odd primes, q divides p - 1 exactly once, and g has order q. */
  public static ModularGroup of(BigInteger p, BigInteger q, BigInteger g, Compute compute)
      throws InvalidParameters {
    Limits.require(p.bitLength(), Limits.MODULUS_BITS, "the group", "the modulus's length in bits");
    require(q.compareTo(ONE) > 0 && q.testBit(0), "q is not an odd prime");
    require(p.compareTo(q) > 0 && p.testBit(0), "p is not an odd prime above q");
    BigInteger[] division = p.subtract(ONE).divideAndRemainder(q);
    require(division[1].signum() == 0, "q does not divide p - 1");
    require(division[0].mod(q).signum() != 0, "q divides p - 1 more than once");
    require(g.compareTo(ONE) > 0 && g.compareTo(p) < 0, "g is not between 1 and p");
    ModularKernel kernel = compute.engine().residues(p);
    Optional<String> fault =
        compute.testedGroups().faultOf(p, q, g, () -> costlyFault(p, q, g, kernel, compute));
    if (fault.isPresent()) {
      throw new InvalidParameters(fault.get());
    }
    return new ModularGroup(p, q, g, kernel, compute);
  }

  private static Optional<String> costlyFault(
      BigInteger p, BigInteger q, BigInteger g, ModularKernel kernel, Compute compute) {
    boolean known = Primes.areKnown(p, q);
    byte[] generator = FixedWidth.of(FixedWidth.bytesFor(p), g);
    boolean hasOrderQ =
        (known && p.shiftRight(1).equals(q))
            ? kernel.nonSquares(generator).isEmpty()
            : Arrays.equals(kernel.powers(generator, q), kernel.identity());
    if (!hasOrderQ) {
      return Optional.of("g does not have order q");
    }
    if (!known && !Primes.isPrime(q, compute)) {
      return Optional.of("q is not prime");
    }
    // Pocklington: g has order q modulo each prime factor of p, so each factor is above q.
    boolean proven = known || (q.pow(2).compareTo(p) > 0 && g.subtract(ONE).gcd(p).equals(ONE));
    return proven || Primes.isPrime(p, compute) ? Optional.empty() : Optional.of("p is not prime");
  }

  private static void require(boolean holds, String otherwise) throws InvalidParameters {
    if (!holds) {
      throw new InvalidParameters(otherwise);
    }
  }

  public boolean isSafePrime() {
    return cofactor.equals(BigInteger.TWO);
  }

  @Override
  public String name() {
    return isSafePrime()
        ? p().bitLength() + "-bit safe-prime group"
        : p().bitLength() + "-bit modular group of " + q().bitLength() + "-bit order";
  }

  @Override
  public OptionalInt modulusBits() {
    return OptionalInt.of(p().bitLength());
  }

  /** Whether a number in 0..p-1 is a square other than 0 modulo p. */
  public boolean isSquare(BigInteger number) {
    return kernel.nonSquares(FixedWidth.of(numberBytes(), number)).isEmpty();
  }

  /** Each draw t gives t^((p-1)/q). A multiple of p, which only a toy group meets, gives 1. */
  public HashToGroup hashToGroup() {
    return (count, draws) -> residuesFrom(count, () -> new BigInteger(1, draws.get()));
  }

  /** By the table of NIST SP 800-57, and the order's square root. */
  @Override
  public int strength() {
    int[][] table = {{15360, 256}, {7680, 192}, {3072, 128}, {2048, 112}, {1024, 80}};
    int bits = p().bitLength();
    int byModulus =
        Arrays.stream(table)
            .filter(r -> bits >= r[0])
            .mapToInt(r -> r[1])
            .findFirst()
            .orElse(bits * 80 / 1024);
    return Math.min(byModulus, q().bitLength() / 2);
  }

  /**
   * Hashes into the group: each draw t gives t^((p-1)/q). A multiple of p, which only a toy group
   * meets, gives 1.
   */
  public ElementVector residuesFrom(int count, Supplier<BigInteger> draws) {
    Tape bases = newTape();
    for (int i = 0; i < count; i++) {
      bases.append(FixedWidth.of(numberBytes(), draws.get().mod(p()).max(ONE)));
    }
    return computeRows(
        count,
        ElementVector.CHUNK_ROWS,
        rows -> {
          byte[] t = bases.read(rows.from(), rows.to());
          return isSafePrime() ? bulk.multiply(t, t) : kernel.powers(t, cofactor);
        });
  }

  @Override
  BitSet nonMembers(byte[] records) {
    int width = numberBytes();
    int count = records.length / width;
    byte[] modulus = FixedWidth.of(width, p());
    var nonMembers = new BitSet();
    for (int at = 0; at < records.length; at += width) {
      if (FixedWidth.isZero(records, at, width) || FixedWidth.compare(records, at, modulus) >= 0) {
        nonMembers.set(at / width);
        System.arraycopy(kernel.identity(), 0, records, at, width);
      }
    }
    findOutsideSubgroup(records, new Range(0, count), nonMembers);
    return nonMembers;
  }

  /** Tests a batch by its subset products, and cuts up one that fails. */
  private void findOutsideSubgroup(byte[] all, Range rows, BitSet nonMembers) {
    int width = numberBytes();
    byte[] records = Arrays.copyOfRange(all, rows.from() * width, rows.to() * width);
    if (!worthBatching(rows.size())) {
      outsideSubgroup(records).stream().forEach(i -> nonMembers.set(rows.from() + i));
    } else if (!outsideSubgroup(bulk.randomSubsetProducts(records, SUBSETS, random)).isEmpty()) {
      int before = nonMembers.cardinality();
      for (Range part : Range.chunks(rows.size(), Math.max(LEAST_BATCH - 1, rows.size() / 8))) {
        findOutsideSubgroup(all, part.plus(rows.from()), nonMembers);
      }
      if (nonMembers.cardinality() == before) {
        throw new IllegalStateException("a product of members is no member");
      }
    }
  }

  private boolean worthBatching(int count) {
    if (compute.exact()) {
      return false;
    }
    return isSafePrime()
        ? kernel.lanes() > 1 && count >= LEAST_SAFE_PRIME_BATCH
        : count >= LEAST_BATCH;
  }

  /** The exact test of units: x^q = 1, which for p = 2q + 1 means that x is a square. */
  private BitSet outsideSubgroup(byte[] records) {
    if (isSafePrime()) {
      return kernel.nonSquares(records);
    }
    int width = numberBytes();
    var outside = new BitSet();
    byte[] powers = kernel.powers(records, q());
    byte[] one = kernel.identity();
    for (int at = 0; at < records.length; at += width) {
      outside.set(at / width, !Arrays.equals(powers, at, at + width, one, 0, width));
    }
    return outside;
  }
}
