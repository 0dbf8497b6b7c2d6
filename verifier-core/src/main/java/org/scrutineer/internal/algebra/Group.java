package org.scrutineer.internal.algebra;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.engine.Arithmetic;
import org.scrutineer.internal.input.Tape;

/** A group of prime order, written multiplicatively, whose parameters have been checked. */
public abstract sealed class Group permits ModularGroup, CurveGroup, Ed25519, Ristretto255 {
  final Compute compute;
  final Arithmetic arithmetic;
  private final BigInteger p;
  private final Scalars scalars;
  private final byte[] identity;
  private final byte[] generator;

  /** Everything that defines the group. */
  private final List<BigInteger> parameters;

  Group(
      Compute compute,
      Arithmetic arithmetic,
      BigInteger q,
      byte[] generator,
      List<BigInteger> law) {
    this.compute = compute;
    this.arithmetic = arithmetic;
    this.p = law.get(0);
    this.scalars = new Scalars(q, compute);
    this.identity = arithmetic.identity();
    this.generator = generator;
    List<BigInteger> all = new ArrayList<>(law);
    all.addAll(List.of(q, new BigInteger(1, generator)));
    this.parameters = List.copyOf(all);
  }

  /** For the report. */
  public abstract String name();

  /** The usual estimate of the work to compute a discrete logarithm, in bits. */
  public abstract int strength();

  /** The length of the modulus, in a group where logarithms are only as hard as that makes them. */
  public OptionalInt modulusBits() {
    return OptionalInt.empty();
  }

  /** The modulus, or the prime of the curve's field. */
  public final BigInteger p() {
    return p;
  }

  /** The order. */
  public final BigInteger q() {
    return scalars.q;
  }

  public final Scalars scalars() {
    return scalars;
  }

  public final Compute compute() {
    return compute;
  }

  public final Workers workers() {
    return compute().workers();
  }

  public final Element generator() {
    return new Element(this, generator);
  }

  public final Element identity() {
    return new Element(this, identity);
  }

  /** The width of a residue or of one coordinate. */
  public final int numberBytes() {
    return FixedWidth.bytesFor(p);
  }

  /** The numbers in one element: 1 for a residue and 2 for a point. */
  public final int numbers() {
    return recordBytes() / numberBytes();
  }

  /** The width of {@link Element#record}. */
  public final int recordBytes() {
    return identity.length;
  }

  /** An empty column for values from a transcript. */
  public final Candidates candidates() {
    return new Candidates(this, Optional.empty());
  }

  /**
   * The membership test, and the only way from a transcript's numbers to elements. Columns that are
   * admitted together share their batches.
   */
  public final Admission admit(List<Candidates> columns) {
    List<ElementVector> vectors = List.copyOf(Candidates.unchecked(columns));
    ElementVector all = ElementVector.concat(vectors);
    List<Range> chunks = compute.workers().split(all.size(), arithmetic.chunkRows());
    List<BitSet> found =
        compute
            .workers()
            .map(
                chunks.size(),
                i -> arithmetic.nonMembers(all.records(chunks.get(i)), compute.exact()));
    var nonMembers = new BitSet();
    for (int i = 0; i < chunks.size(); i++) {
      int from = chunks.get(i).from();
      found.get(i).stream().forEach(row -> nonMembers.set(from + row));
    }
    return new Admission(vectors, nonMembers);
  }

  final Tape newTape() {
    return compute.spool().newTape(recordBytes());
  }

  /** Computes a vector of members on all threads, at most so many rows to a task. */
  final ElementVector computeRows(int size, int most, Function<Range, byte[]> rows) {
    List<Range> chunks = compute.workers().split(size, most);
    Tape tape = newTape();
    compute.workers().stream(chunks.size(), i -> rows.apply(chunks.get(i)), tape::append);
    return ElementVector.on(this, tape);
  }

  /** Keeps a short vector of members. */
  final ElementVector vectorOf(byte[] records) {
    Tape tape = newTape();
    tape.append(records);
    return ElementVector.on(this, tape);
  }

  final void requireSame(Group other) {
    if (!equals(other)) {
      throw new IllegalArgumentException("elements of " + name() + " and " + other.name());
    }
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof Group that && parameters.equals(that.parameters);
  }

  @Override
  public final int hashCode() {
    return p.hashCode();
  }
}
