package org.scrutineer.internal.engine.reference;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.engine.Arithmetic;
import org.scrutineer.internal.engine.Records;

/** Each whole operation by its definition, over elements of type T. */
abstract class PlainArithmetic<T> implements Arithmetic {
  private static final int CHUNK_ROWS = 1024;

  final BigInteger q;
  private final int elementBytes;
  private final int scalarBytes;
  private final Workers workers;

  PlainArithmetic(BigInteger q, int elementBytes, Workers workers) {
    this.q = q;
    this.elementBytes = elementBytes;
    this.scalarBytes = FixedWidth.bytesFor(q);
    this.workers = workers;
  }

  abstract T one();

  abstract T times(T a, T b);

  abstract T inverse(T a);

  abstract T pow(T a, BigInteger exponent);

  abstract boolean isMember(byte[] record);

  abstract T decode(byte[] record);

  abstract byte[] encode(T a);

  @Override
  public final byte[] identity() {
    return encode(one());
  }

  @Override
  public final int chunkRows() {
    return CHUNK_ROWS;
  }

  @Override
  public final BitSet nonMembers(byte[] records, boolean exact) {
    var found = new BitSet();
    for (int i = 0; i < count(records); i++) {
      found.set(i, !isMember(record(records, i)));
    }
    return found;
  }

  @Override
  public final byte[] multiply(byte[] left, byte[] right) {
    return each(count(left), i -> times(get(left, i), get(right, i)));
  }

  @Override
  public final byte[] inverses(byte[] elements) {
    return each(count(elements), i -> inverse(get(elements, i)));
  }

  @Override
  public final byte[] product(byte[] elements) {
    return encode(productOf(count(elements), i -> get(elements, i)));
  }

  @Override
  public final byte[] powers(byte[] bases, BigInteger exponent) {
    return each(count(bases), i -> pow(get(bases, i), exponent));
  }

  @Override
  public final byte[] rowProducts(List<List<Power>> products) {
    int rows = products.get(0).get(0).exponents().length / scalarBytes;
    var records = new ByteArrayOutputStream();
    for (List<Power> factors : products) {
      records.writeBytes(
          each(rows, row -> productOf(factors.size(), k -> valueOf(factors.get(k), row))));
    }
    return records.toByteArray();
  }

  private T valueOf(Power power, int row) {
    T base = get(power.bases(), count(power.bases()) == 1 ? 0 : row);
    return pow(base, FixedWidth.get(power.exponents(), row, scalarBytes));
  }

  @Override
  public final byte[] multiExp(List<Records> columns, Records exponents) {
    return powerProducts(columns, i -> new BigInteger(1, exponents.get(i)));
  }

  @Override
  public final byte[] polynomials(List<Records> columns, BigInteger x) {
    return powerProducts(columns, i -> x.modPow(BigInteger.valueOf(i), q));
  }

  @Override
  public final byte[] matrixPowers(List<Records> columns, BigInteger x, Records a) {
    int n = a.size();
    int m = columns.get(0).size() / n;
    return powerProducts(
        columns,
        k ->
            x.modPow(BigInteger.valueOf(m - 1L - k / n), q)
                .multiply(new BigInteger(1, a.get(k % n)))
                .mod(q));
  }

  @Override
  public final boolean prefersOneColumn(int columns, Records exponents, int weightBits) {
    return false;
  }

  /** Each thread takes a part of a column's rows. */
  private byte[] powerProducts(List<Records> columns, IntFunction<BigInteger> exponent) {
    List<Range> parts = workers.split(columns.get(0).size(), CHUNK_ROWS);
    return each(
        columns.size(),
        c -> {
          List<T> products =
              workers.map(parts.size(), i -> powerProduct(columns.get(c), parts.get(i), exponent));
          return productOf(products.size(), products::get);
        });
  }

  private T powerProduct(Records column, Range rows, IntFunction<BigInteger> exponent) {
    byte[] bases = column.read(rows);
    return productOf(rows.size(), i -> pow(get(bases, i), exponent.apply(rows.from() + i)));
  }

  private T productOf(int count, IntFunction<T> factor) {
    return IntStream.range(0, count).mapToObj(factor).reduce(one(), this::times);
  }

  final byte[] each(int count, IntFunction<T> element) {
    var records = new ByteArrayOutputStream();
    for (int i = 0; i < count; i++) {
      records.writeBytes(encode(element.apply(i)));
    }
    return records.toByteArray();
  }

  final int count(byte[] records) {
    return records.length / elementBytes;
  }

  final T get(byte[] records, int i) {
    return decode(record(records, i));
  }

  private byte[] record(byte[] records, int i) {
    return Arrays.copyOfRange(records, i * elementBytes, (i + 1) * elementBytes);
  }
}
