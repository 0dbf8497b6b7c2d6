package org.scrutineer.internal.algebra;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.engine.Records;
import org.scrutineer.internal.input.Tape;

/**
 * An immutable list of scalars. Entry-by-entry arithmetic is done a chunk at a time whenever the
 * result is read, so it takes no memory; {@link #stored} does it once.
 */
public final class ScalarVector {
  private static final int CHUNK_ROWS = 4096;

  private final Scalars field;
  private final int size;
  private final Function<Range, BigInteger[]> reader;

  /**
   * The same values in fixed width, which a stored vector gives without making a number of each.
   */
  private final Function<Range, byte[]> records;

  private ScalarVector(
      Scalars field,
      int size,
      Function<Range, BigInteger[]> reader,
      Function<Range, byte[]> records) {
    this.field = field;
    this.size = size;
    this.reader = reader;
    this.records = records;
  }

  private ScalarVector(Scalars field, int size, Function<Range, BigInteger[]> reader) {
    this(
        field,
        size,
        reader,
        rows -> {
          ByteBuffer records = ByteBuffer.allocate(rows.size() * field.bytes);
          for (Range part : Range.chunks(rows.size(), CHUNK_ROWS)) {
            records.put(FixedWidth.of(field.bytes, reader.apply(part.plus(rows.from()))));
          }
          return records.array();
        });
  }

  static ScalarVector on(Scalars field, Tape tape) {
    Function<Range, byte[]> records = rows -> tape.read(rows.from(), rows.to());
    return new ScalarVector(
        field, tape.size(), rows -> FixedWidth.all(records.apply(rows), field.bytes), records);
  }

  static ScalarVector computed(Scalars field, int size, IntFunction<BigInteger> row) {
    return new ScalarVector(
        field,
        size,
        range -> {
          BigInteger[] values = new BigInteger[range.size()];
          Arrays.setAll(values, i -> row.apply(range.from() + i));
          return values;
        });
  }

  public static ScalarVector of(Scalars field, List<Scalar> entries) {
    List<BigInteger> values = entries.stream().map(field::valueOf).toList();
    return computed(field, values.size(), values::get);
  }

  /** The parts, of which there is at least one, end to end. */
  public static ScalarVector concat(List<ScalarVector> parts) {
    parts.forEach(part -> parts.get(0).field.requireSame(part.field));
    var joined = new Concatenation<>(parts, ScalarVector::size);
    return new ScalarVector(
        parts.get(0).field,
        joined.size(),
        range -> {
          List<BigInteger> values = new ArrayList<>(range.size());
          joined.visit(range, (part, rows) -> values.addAll(Arrays.asList(part.values(rows))));
          return values.toArray(BigInteger[]::new);
        });
  }

  public int size() {
    return size;
  }

  public Scalar get(int row) {
    return new Scalar(field, values(new Range(row, row + 1))[0]);
  }

  /** A fresh array of the values in these rows. */
  public BigInteger[] values(Range rows) {
    Objects.checkFromToIndex(rows.from(), rows.to(), size);
    return reader.apply(rows);
  }

  public void forEach(Consumer<Scalar> action) {
    for (Range chunk : Range.chunks(size, CHUNK_ROWS)) {
      for (BigInteger value : values(chunk)) {
        action.accept(new Scalar(field, value));
      }
    }
  }

  public List<Scalar> toList() {
    List<Scalar> list = new ArrayList<>(size);
    forEach(list::add);
    return list;
  }

  public ScalarVector slice(int from, int to) {
    Objects.checkFromToIndex(from, to, size);
    return new ScalarVector(
        field, to - from, rows -> values(rows.plus(from)), rows -> records.apply(rows.plus(from)));
  }

  public ScalarVector stored() {
    List<Range> chunks = Range.chunks(size, CHUNK_ROWS);
    Tape tape = field.compute.spool().newTape(field.bytes);
    field.compute.workers().stream(chunks.size(), i -> records.apply(chunks.get(i)), tape::append);
    return on(field, tape);
  }

  public ScalarVector negate() {
    return map(x -> x.signum() == 0 ? x : field.q.subtract(x));
  }

  public ScalarVector times(Scalar factor) {
    return map(field.valueOf(factor)::multiply);
  }

  public ScalarVector plus(Scalar term) {
    return map(field.valueOf(term)::add);
  }

  public ScalarVector times(ScalarVector other) {
    return zip(other, BigInteger::multiply);
  }

  public ScalarVector plus(ScalarVector other) {
    return zip(other, BigInteger::add);
  }

  public ScalarVector minus(ScalarVector other) {
    return zip(other, BigInteger::subtract);
  }

  /** This · x − y · z, with one reduction for each entry. */
  ScalarVector timesMinus(ScalarVector x, ScalarVector y, Scalar z) {
    requireLike(x);
    requireLike(y);
    BigInteger factor = field.valueOf(z);
    return new ScalarVector(
        field,
        size,
        rows ->
            combine(
                combine(values(rows), x.values(rows), BigInteger::multiply),
                y.values(rows),
                (product, entry) -> field.mod(product.subtract(entry.multiply(factor)))));
  }

  /** By Montgomery's trick, with one inversion a chunk. The caller must have refused 0. */
  public ScalarVector inverses() {
    Scalars.Builder inverses = field.builder();
    for (Range chunk : Range.chunks(size, CHUNK_ROWS)) {
      BigInteger[] values = values(chunk);
      BigInteger[] results = new BigInteger[values.length];
      BigInteger product = BigInteger.ONE;
      for (int i = 0; i < values.length; i++) {
        results[i] = product;
        product = field.mod(product.multiply(values[i]));
      }
      BigInteger inverse = product.modInverse(field.q);
      for (int i = values.length - 1; i >= 0; i--) {
        results[i] = field.mod(results[i].multiply(inverse));
        inverse = field.mod(inverse.multiply(values[i]));
      }
      Arrays.stream(results).forEach(result -> inverses.add(new Scalar(field, result)));
    }
    return inverses.build();
  }

  public Scalar sum() {
    return fold(BigInteger.ZERO, BigInteger::add);
  }

  public Scalar product() {
    return fold(BigInteger.ONE, (x, y) -> field.mod(x.multiply(y)));
  }

  /** The sum of the entry-by-entry products. */
  public Scalar dot(ScalarVector other) {
    requireLike(other);
    return fold(
        BigInteger.ZERO,
        BigInteger::add,
        rows -> combine(values(rows), other.values(rows), BigInteger::multiply));
  }

  /** The rows in which the two vectors differ. */
  public BitSet differences(ScalarVector other) {
    requireLike(other);
    var rows = new BitSet();
    for (Range chunk : Range.chunks(size, CHUNK_ROWS)) {
      BigInteger[] ours = values(chunk);
      BigInteger[] theirs = other.values(chunk);
      for (int i = 0; i < ours.length; i++) {
        rows.set(chunk.from() + i, !ours[i].equals(theirs[i]));
      }
    }
    return rows;
  }

  /** Exponents must belong to the group of their bases, and be as many. */
  void requireFor(Group group, int bases) {
    group.scalars().requireSame(field);
    Sizes.requireEqual(bases, size);
  }

  private void requireLike(ScalarVector other) {
    field.requireSame(other.field);
    Sizes.requireEqual(size, other.size);
  }

  /** The values as the engine takes them. */
  Records asRecords() {
    return new Records(
        size,
        rows -> {
          Objects.checkFromToIndex(rows.from(), rows.to(), size);
          return records.apply(rows);
        });
  }

  private Scalar fold(BigInteger neutral, BinaryOperator<BigInteger> operator) {
    return fold(neutral, operator, this::values);
  }

  private Scalar fold(
      BigInteger neutral, BinaryOperator<BigInteger> operator, Function<Range, BigInteger[]> rows) {
    List<Range> chunks = Range.chunks(size, CHUNK_ROWS);
    List<BigInteger> parts =
        field
            .compute
            .workers()
            .map(
                chunks.size(),
                i -> Arrays.stream(rows.apply(chunks.get(i))).reduce(neutral, operator));
    return field.reduce(parts.stream().reduce(neutral, operator));
  }

  private ScalarVector map(UnaryOperator<BigInteger> operator) {
    return new ScalarVector(
        field,
        size,
        range -> {
          BigInteger[] values = values(range);
          Arrays.setAll(values, i -> field.mod(operator.apply(values[i])));
          return values;
        });
  }

  private ScalarVector zip(ScalarVector other, BinaryOperator<BigInteger> operator) {
    requireLike(other);
    return new ScalarVector(
        field,
        size,
        rows ->
            combine(values(rows), other.values(rows), (x, y) -> field.mod(operator.apply(x, y))));
  }

  private static BigInteger[] combine(
      BigInteger[] left, BigInteger[] right, BinaryOperator<BigInteger> operator) {
    Arrays.setAll(left, i -> operator.apply(left[i], right[i]));
    return left;
  }
}
