package org.scrutineer.internal.algebra;

import static java.math.BigInteger.ONE;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Supplier;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.engine.ModularArithmetic;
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

  private final ModularArithmetic residues;
  private final BigInteger cofactor;

  private ModularGroup(
      BigInteger p, BigInteger q, BigInteger g, ModularArithmetic residues, Compute compute) {
    super(compute, residues, q, FixedWidth.of(FixedWidth.bytesFor(p), g), List.of(p));
    this.residues = residues;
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
    ModularArithmetic residues = compute.engine().residues(p, q, compute.workers());
    Optional<String> fault =
        compute.testedGroups().faultOf(p, q, g, () -> costlyFault(p, q, g, residues, compute));
    if (fault.isPresent()) {
      throw new InvalidParameters(fault.get());
    }
    return new ModularGroup(p, q, g, residues, compute);
  }

  /** The same, where the caller turns what is wrong into an exception of its own. */
  public static ModularGroup of(
      BigInteger p,
      BigInteger q,
      BigInteger g,
      Compute compute,
      Function<String, RuntimeException> refusal) {
    try {
      return of(p, q, g, compute);
    } catch (InvalidParameters e) {
      throw refusal.apply(String.valueOf(e.getMessage()));
    }
  }

  /** For the numbers of a standard, so that a refusal is a fault of the program. */
  public static ModularGroup standard(BigInteger p, BigInteger q, BigInteger g, Compute compute) {
    return of(p, q, g, compute, IllegalStateException::new);
  }

  private static Optional<String> costlyFault(
      BigInteger p, BigInteger q, BigInteger g, ModularArithmetic residues, Compute compute) {
    boolean known = Primes.areKnown(p, q);
    byte[] generator = FixedWidth.of(FixedWidth.bytesFor(p), g);
    boolean hasOrderQ =
        (known && p.shiftRight(1).equals(q))
            ? residues.nonSquares(generator).isEmpty()
            : Arrays.equals(residues.modPow(generator, q), residues.identity());
    if (!hasOrderQ) {
      return Optional.of("g does not have order q");
    }
    if (!known && !compute.engine().isPrime(q, compute.workers())) {
      return Optional.of("q is not prime");
    }
    // Pocklington: g has order q modulo each prime factor of p, so each factor is above q.
    boolean proven = known || (q.pow(2).compareTo(p) > 0 && g.subtract(ONE).gcd(p).equals(ONE));
    return proven || compute.engine().isPrime(p, compute.workers())
        ? Optional.empty()
        : Optional.of("p is not prime");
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
    return residues.nonSquares(FixedWidth.of(numberBytes(), number)).isEmpty();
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
          return residues.modPow(t, cofactor);
        });
  }
}
