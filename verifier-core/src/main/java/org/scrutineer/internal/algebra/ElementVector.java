package org.scrutineer.internal.algebra;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.engine.Records;
import org.scrutineer.internal.input.Tape;

/** An immutable list of members of one group, usually a view of the spool. */
public final class ElementVector {
  static final int CHUNK_ROWS = 4096;

  private final Group group;
  private final int size;
  private final Function<Range, byte[]> reader;

  /** For a vector that {@link #after} made: the one that it lags behind by a row. */
  private final @Nullable ElementVector leader;

  ElementVector(Group group, int size, Function<Range, byte[]> reader) {
    this(group, size, reader, null);
  }

  private ElementVector(
      Group group, int size, Function<Range, byte[]> reader, @Nullable ElementVector leader) {
    this.leader = leader;
    this.group = group;
    this.size = size;
    this.reader = reader;
  }

  static ElementVector on(Group group, Tape tape) {
    return new ElementVector(group, tape.size(), rows -> tape.read(rows.from(), rows.to()));
  }

  public static ElementVector of(Group group, List<Element> elements) {
    Builder builder = new Builder(group);
    elements.forEach(builder::add);
    return builder.build();
  }

  /** The parts, of which there is at least one, end to end. */
  public static ElementVector concat(List<ElementVector> parts) {
    Group group = parts.get(0).group;
    parts.forEach(part -> group.requireSame(part.group));
    var joined = new Concatenation<>(parts, ElementVector::size);
    return new ElementVector(
        group,
        joined.size(),
        range -> {
          ByteBuffer records = ByteBuffer.allocate(range.size() * group.recordBytes());
          joined.visit(range, (part, rows) -> records.put(part.records(rows)));
          return records.array();
        });
  }

  public static ElementVector concat(ElementVector first, ElementVector second) {
    return concat(List.of(first, second));
  }

  /** One row of these columns. */
  public static List<Element> row(List<ElementVector> columns, int row) {
    return columns.stream().map(column -> column.get(row)).toList();
  }

  /** How many entries are the neutral element. */
  public int identities() {
    return size - differences(group.identity().repeat(size)).cardinality();
  }

  /** For each column, of which there is at least one, its {@link #multiExp}. */
  public static ElementVector multiExp(List<ElementVector> columns, ScalarVector exponents) {
    Group group = columns.get(0).group;
    exponents.requireFor(group, columns.get(0).size);
    return group.vectorOf(group.arithmetic.multiExp(asRecords(columns), exponents.asRecords()));
  }

  /** For each column, of which there is at least one, its {@link #polynomial}. */
  static ElementVector polynomials(List<ElementVector> columns, Scalar x) {
    Group group = columns.get(0).group;
    return group.vectorOf(
        group.arithmetic.polynomials(asRecords(columns), group.scalars().valueOf(x)));
  }

  /** Columns of one group and length, as the engine takes them. */
  static List<Records> asRecords(List<ElementVector> columns) {
    columns.forEach(columns.get(0)::requireLike);
    return columns.stream().map(column -> new Records(column.size, column::records)).toList();
  }

  public Group group() {
    return group;
  }

  public int size() {
    return size;
  }

  public Element get(int row) {
    return new Element(group, records(new Range(row, row + 1)));
  }

  /** The {@link Element#record}s of these rows, end to end in a fresh array. */
  public byte[] records(Range rows) {
    Objects.checkFromToIndex(rows.from(), rows.to(), size);
    return reader.apply(rows);
  }

  /** Ranges that cover this vector, each small enough to read at once. */
  public List<Range> chunks() {
    return Range.chunks(size, CHUNK_ROWS);
  }

  public void forEach(Consumer<Element> action) {
    int width = group.recordBytes();
    for (Range chunk : chunks()) {
      byte[] records = records(chunk);
      for (int at = 0; at < records.length; at += width) {
        action.accept(new Element(group, Arrays.copyOfRange(records, at, at + width)));
      }
    }
  }

  public List<Element> toList() {
    List<Element> list = new ArrayList<>(size);
    forEach(list::add);
    return list;
  }

  public ElementVector slice(int from, int to) {
    Objects.checkFromToIndex(from, to, size);
    return new ElementVector(group, to - from, rows -> records(rows.plus(from)));
  }

  /** For each entry the one before it, and for the first the given element. */
  public ElementVector after(Element first) {
    return new ElementVector(group, size, concat(List.of(first.asVector(), this))::records, this);
  }

  /** Whether this vector was made from the other by {@link #after}. */
  boolean lagsBehind(ElementVector other) {
    return other.equals(leader);
  }

  /** A view of {@code count} entries, of which entry i is this vector's entry {@code source(i)}. */
  public ElementVector gather(int count, IntUnaryOperator source) {
    return new ElementVector(
        group,
        count,
        rows -> {
          ByteBuffer records = ByteBuffer.allocate(rows.size() * group.recordBytes());
          for (int row = rows.from(); row < rows.to(); row++) {
            int from = source.applyAsInt(row);
            records.put(records(new Range(from, from + 1)));
          }
          return records.array();
        });
  }

  /** The entries whose bit is set, in order. */
  public ElementVector select(BitSet kept) {
    int width = group.recordBytes();
    Tape tape = group.newTape();
    for (Range chunk : chunks()) {
      byte[] records = records(chunk);
      kept.get(chunk.from(), chunk.to()).stream()
          .forEach(i -> tape.append(records, i * width, width));
    }
    return on(group, tape);
  }

  /** The product of entry i to the power of exponent i. */
  public Element multiExp(ScalarVector exponents) {
    return multiExp(List.of(this), exponents).get(0);
  }

  /** The product of entry i to the power x^i. */
  public Element polynomial(Scalar x) {
    return polynomials(List.of(this), x).get(0);
  }

  public Element product() {
    if (size <= 1) {
      return size == 0 ? group.identity() : get(0);
    }
    List<Range> chunks = chunks();
    Tape products = group.newTape();
    group.compute.workers().stream(
        chunks.size(), i -> group.arithmetic.product(records(chunks.get(i))), products::append);
    return on(group, products).product();
  }

  /** Entry by entry, as are the methods that follow. */
  public ElementVector times(ElementVector other) {
    requireLike(other);
    return group.computeRows(
        size, CHUNK_ROWS, rows -> group.arithmetic.multiply(records(rows), other.records(rows)));
  }

  public ElementVector over(ElementVector other) {
    return times(other.inverse());
  }

  public ElementVector inverse() {
    return group.computeRows(size, CHUNK_ROWS, rows -> group.arithmetic.inverses(records(rows)));
  }

  public ElementVector pow(Scalar exponent) {
    BigInteger value = group.scalars().valueOf(exponent);
    return group.computeRows(
        size, CHUNK_ROWS, rows -> group.arithmetic.powers(records(rows), value));
  }

  public ElementVector pow(ScalarVector exponents) {
    return RowProduct.of(this, exponents).evaluate();
  }

  /** The rows in which the two vectors differ. */
  public BitSet differences(ElementVector other) {
    requireLike(other);
    int width = group.recordBytes();
    var rows = new BitSet();
    for (Range chunk : chunks()) {
      byte[] ours = records(chunk);
      byte[] theirs = other.records(chunk);
      for (int at = 0; at < ours.length; at += width) {
        if (!Arrays.equals(ours, at, at + width, theirs, at, at + width)) {
          rows.set(chunk.from() + at / width);
        }
      }
    }
    return rows;
  }

  private void requireLike(ElementVector other) {
    group.requireSame(other.group);
    Sizes.requireEqual(size, other.size);
  }

  /** Collects members in the spool. */
  public static final class Builder {
    private final Group group;
    private final Tape tape;

    public Builder(Group group) {
      this.group = group;
      this.tape = group.newTape();
    }

    public void add(Element element) {
      group.requireSame(element.group());
      tape.append(element.record());
    }

    public ElementVector build() {
      return on(group, tape);
    }
  }
}
