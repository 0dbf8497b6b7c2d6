package org.scrutineer.internal.engine.fast;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.engine.Records;

/**
 * Whole-vector operations, written once over any {@link Kernel}. Elements are records laid end to
 * end, and exponents are integers of either sign. Only {@link #multiExp} uses threads itself.
 */
public final class Bulk {
  /** About the most that one task keeps in its workspace. */
  private static final int WORKSPACE_BYTES = 24 << 20;

  private static final int MAX_CHUNK_ROWS = KernelBuckets.MAX_BASES;

  /** So many exponents are read to guess the length of the rest. */
  private static final int SAMPLE = 4;

  /** Up to so many bases, a kernel without lanes is quickest with its own exponentiation. */
  private static final int SEPARATE_POWERS = 2;

  /** Three products for each residue, and often two threads that each need the inverse. */
  private static final int MODULAR_INVERSE_COST = 5;

  private static final int FEW_POINTS = 32;

  private final Kernel kernel;
  private final Workers workers;
  private final int recordBytes;
  private final int slots;
  private final Optional<Ladders> ladders;

  public Bulk(Kernel kernel, Workers workers) {
    this.kernel = kernel;
    this.workers = workers;
    this.recordBytes = kernel.identity().length;
    this.slots = WORKSPACE_BYTES / recordBytes;
    this.ladders =
        kernel instanceof ModularKernel modular
            ? Optional.of(new Ladders(modular))
            : Optional.empty();
  }

  /** The most rows that one call should be given. */
  public int chunkRows() {
    return Math.min(MAX_CHUNK_ROWS, slots / 3);
  }

  /** For each column of {@code size} bases, the product of base i to the power of exponent i. */
  public byte[] multiExp(List<Records> columns, Function<Range, Exponents> exponents, int size) {
    if (size == 0) {
      return FixedWidth.repeat(kernel.identity(), columns.size());
    }
    int bits = 1;
    for (Range part : Range.split(size, Math.min(size, SAMPLE))) {
      bits = Math.max(bits, exponents.apply(new Range(part.from(), part.from() + 1)).bits());
    }
    // Only speed depends on this guess: each chunk measures its own exponents.
    List<Range> chunks = Range.chunks(size, chunkRows());
    BucketMethod method = bucketMethod(chunks.get(0).size(), bits);
    if (method.cost(size, bits) < size * Straus.costPerBase(bits) || size > slots / 1024) {
      return new MultiExp(kernel, workers, method).columns(columns, exponents, chunks);
    }
    var all = new Range(0, size);
    Exponents shared = exponents.apply(all);
    List<Range> groups = workers.split(columns.size(), columns.size() + 1);
    var records = new ByteArrayOutputStream();
    workers.stream(
        groups.size(),
        g -> {
          Range group = groups.get(g);
          var bases = new ByteArrayOutputStream();
          columns.subList(group.from(), group.to()).forEach(c -> bases.writeBytes(c.read(all)));
          BigInteger[] repeated = new BigInteger[group.size() * size];
          Arrays.setAll(repeated, i -> shared.get(i % size));
          return rowProducts(bases.toByteArray(), repeated, size);
        },
        records::writeBytes);
    return records.toByteArray();
  }

  /** About how many products one column of {@link #multiExp} takes. */
  public long multiExpCost(long size, int bits) {
    int chunk = (int) Math.max(1, Math.min(size, chunkRows()));
    long byBuckets = bucketMethod(chunk, bits).cost(chunk, bits) * size / chunk;
    return Math.min(byBuckets, size * Straus.costPerBase(bits)) + bits;
  }

  private BucketMethod bucketMethod(int bases, int bits) {
    var scheduled =
        Pippenger.best(bases, bits, kernel instanceof ModularKernel ? MODULAR_INVERSE_COST : 0);
    return kernel
        .buckets()
        .<BucketMethod>map(own -> WholePippenger.best(kernel, own, bases, bits))
        .filter(
            whole ->
                whole.cost(bases, bits) < scheduled.cost(bases, bits)
                    || kernel instanceof CurveKernel)
        .orElse(scheduled);
  }

  /** For each row of {@code terms} consecutive bases, the product of their powers. */
  public byte[] rowProducts(byte[] bases, BigInteger[] exponents, int terms) {
    int bits = Arrays.stream(exponents).mapToInt(BigInteger::bitLength).max().orElse(0) + 1;
    Optional<byte[]> byLadders = byLadders(bases, exponents, terms, bits);
    if (byLadders.isPresent()) {
      return byLadders.get();
    }
    if (kernel instanceof ModularKernel modular && bits > Long.SIZE) {
      if (terms <= SEPARATE_POWERS && (modular.lanes() == 1 || exponents.length == 1)) {
        return products(separatePowers(modular, bases, exponents), terms);
      }
    }
    long rowSlots = terms * (Straus.costPerBase(bits) + 4);
    // A power of two, so that the rows fill whole vectors.
    int atOnce = Integer.highestOneBit((int) Math.max(1, Math.min(1024, slots / rowSlots)));
    var records = new ByteArrayOutputStream();
    try (var circuit = new Circuit(kernel)) {
      for (int from = 0; from < exponents.length; from += atOnce * terms) {
        var range = new Range(from, Math.min(exponents.length, from + atOnce * terms));
        var digits = Exponents.of(Arrays.copyOfRange(exponents, range.from(), range.to()));
        int[] loaded = circuit.load(slice(bases, range));
        records.writeBytes(circuit.store(Straus.rows(circuit, loaded, digits, terms)));
        circuit.keep(0, new int[0]);
      }
    }
    return records.toByteArray();
  }

  private Optional<byte[]> byLadders(byte[] bases, BigInteger[] exponents, int terms, int bits) {
    int steps = Range.partsOf(bits, Ladders.STEP_BITS);
    return ladders
        .flatMap(known -> known.of(bases, bits))
        .map(powers -> rowProducts(powers, Ladders.digits(exponents, steps), terms * steps));
  }

  /** Each base to the one exponent. */
  public byte[] powers(byte[] bases, BigInteger exponent) {
    if (kernel instanceof ModularKernel modular
        && exponent.bitLength() > Long.SIZE
        && bases.length > recordBytes) {
      byte[] powers = modular.powers(bases, exponent.abs());
      return exponent.signum() < 0 ? inverses(powers) : powers;
    }
    BigInteger[] repeated = new BigInteger[bases.length / recordBytes];
    Arrays.fill(repeated, exponent);
    return rowProducts(bases, repeated, 1);
  }

  private byte[] separatePowers(ModularKernel modular, byte[] bases, BigInteger[] exponents) {
    var records = new ByteArrayOutputStream();
    for (int i = 0; i < exponents.length; i++) {
      byte[] power = modular.powers(slice(bases, new Range(i, i + 1)), exponents[i].abs());
      records.writeBytes(exponents[i].signum() < 0 ? inverses(power) : power);
    }
    return records.toByteArray();
  }

  /**
   * Whether a base that so many rows share should get a table. For few points, sharing the
   * doublings saves more.
   */
  boolean tablePays(int rows) {
    return rows > (kernel instanceof ModularKernel ? SEPARATE_POWERS : FEW_POINTS);
  }

  /** One base to each of the exponents, none of which is negative. */
  public byte[] fixedBasePowers(byte[] base, Exponents exponents) {

    try (var circuit = new Circuit(kernel)) {
      return FixedBase.powers(circuit, base, exponents, slots);
    }
  }

  /** For each list of exponents, none of which is negative, base i to the power of exponent i. */
  public List<byte[]> sharedBasePowers(byte[] bases, List<Exponents> exponents) {
    return SharedSquarings.powers(kernel, bases, exponents, slots);
  }

  /** The product of each run of {@code length} elements. */
  public byte[] products(byte[] elements, int length) {
    try (var circuit = new Circuit(kernel)) {
      return circuit.store(circuit.products(circuit.load(elements), length));
    }
  }

  /** Entry by entry. */
  public byte[] multiply(byte[] left, byte[] right) {
    try (var circuit = new Circuit(kernel)) {
      return circuit.store(circuit.multiply(circuit.load(left), circuit.load(right)));
    }
  }

  public byte[] inverses(byte[] elements) {
    try (var circuit = new Circuit(kernel)) {
      return circuit.store(circuit.inverses(circuit.load(elements)));
    }
  }

  /** At least {@code count} products, in each of which each element takes part by a fair coin. */
  public byte[] randomSubsetProducts(byte[] elements, int count, RandomGenerator random) {
    int n = elements.length / recordBytes;
    if (kernel instanceof ModularKernel && bucketMethod(n, count) instanceof WholePippenger whole) {
      Range windows = whole.shares(count, 1).get(0);
      byte[] coins = new byte[n * Range.partsOf(windows.size() * whole.width(), Byte.SIZE)];
      random.nextBytes(coins);
      return whole.productsByBit(elements, coins, windows);
    }
    int bits = Widths.cheapest(1, 14, b -> (long) Range.partsOf(count, b) * (n + (1 << b)));
    var records = new ByteArrayOutputStream();
    try (var circuit = new Circuit(kernel)) {
      circuit.expect(2 * n + (4 << bits));
      int[] loaded = circuit.load(elements);
      int mark = circuit.mark();
      byte[] coins = new byte[2 * n];
      int[] labels = new int[n];
      for (int made = 0; made < count; made += bits) {
        random.nextBytes(coins);
        Arrays.setAll(
            labels, i -> ((coins[2 * i] << 8) | (coins[2 * i + 1] & 0xff)) & ((1 << bits) - 1));
        int[] byBit = Buckets.productsByBit(circuit, loaded.clone(), labels, 1, bits);
        records.writeBytes(circuit.store(Arrays.copyOf(byBit, bits)));
        circuit.keep(mark, new int[0]);
      }
    }
    return records.toByteArray();
  }

  private byte[] slice(byte[] records, Range range) {
    return Arrays.copyOfRange(records, range.from() * recordBytes, range.to() * recordBytes);
  }
}
