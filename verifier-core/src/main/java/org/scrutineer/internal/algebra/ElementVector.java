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
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.input.Tape;

/** An immutable list of members of one group, usually a view of the spool. */
public final class ElementVector {
  static final int CHUNK_ROWS = 4096;

  private final Group group;
  private final int size;
  private final Function<Range, byte[]> reader;

  ElementVector(Group group, int size, Function<Range, byte[]> reader) {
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

  /** For each column, of which there is at least one, its {@link #multiExp}. */
  public static ElementVector multiExp(List<ElementVector> columns, ScalarVector exponents) {
    Group group = columns.get(0).group;
    List<Function<Range, byte[]>> readers = new ArrayList<>();
    for (ElementVector column : columns) {
      group.requireSame(column.group);
      exponents.requireFor(group, column.size);
      readers.add(column::records);
    }
    Tape results = group.newTape();
    results.append(group.bulk.multiExp(readers, exponents::exponents, exponents.size()));
    return on(group, results);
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
    return Horner.polynomials(List.of(this), x).get(0);
  }

  public Element product() {
    if (size <= 1) {
      return size == 0 ? group.identity() : get(0);
    }
    List<Range> chunks = chunks();
    Tape products = group.newTape();
    group.compute.workers().stream(
        chunks.size(),
        i -> group.bulk.products(records(chunks.get(i)), chunks.get(i).size()),
        products::append);
    return on(group, products).product();
  }

  /** Entry by entry, as are the methods that follow. */
  public ElementVector times(ElementVector other) {
    requireLike(other);
    return group.computeRows(
        size, CHUNK_ROWS, rows -> group.bulk.multiply(records(rows), other.records(rows)));
  }

  public ElementVector over(ElementVector other) {
    return times(other.inverse());
  }

  public ElementVector inverse() {
    return group.computeRows(size, CHUNK_ROWS, rows -> group.bulk.inverses(records(rows)));
  }

  public ElementVector pow(Scalar exponent) {
    BigInteger signed = group.scalars().signed(exponent);
    return group.computeRows(size, CHUNK_ROWS, rows -> group.bulk.powers(records(rows), signed));
  }

  public ElementVector pow(ScalarVector exponents) {
    return rowProducts(List.of(this), List.of(exponents));
  }

  /** For each row, the product over the terms of base to exponent. They share their squarings. */
  static ElementVector rowProducts(List<ElementVector> bases, List<ScalarVector> exponents) {
    ElementVector first = bases.get(0);
    bases.forEach(first::requireLike);
    exponents.forEach(column -> column.requireFor(first.group, first.size));
    int terms = bases.size();
    int width = first.group.recordBytes();
    return first.group.computeRows(
        first.size,
        Math.max(1, CHUNK_ROWS / terms),
        rows -> {
          byte[] records = new byte[rows.size() * terms * width];
          BigInteger[] powers = new BigInteger[rows.size() * terms];
          for (int term = 0; term < terms; term++) {
            byte[] column = bases.get(term).records(rows);
            BigInteger[] values = exponents.get(term).signed(rows);
            for (int row = 0; row < rows.size(); row++) {
              System.arraycopy(column, row * width, records, (row * terms + term) * width, width);
              powers[row * terms + term] = values[row];
            }
          }
          return first.group.bulk.rowProducts(records, powers, terms);
        });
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
