package org.scrutineer.internal.engine.fast;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.engine.Records;

/**
 * Multi-exponentiations whose exponents are powers of one x. Where x is far shorter than q its
 * powers are not, and Horner's rule, which raises only to x itself, can take fewer products.
 */
final class Horner {
  /** A polynomial is cut into this many blocks, which advance together and so fill the lanes. */
  private static final int BLOCKS = 32;

  /** Entries of a column, read as a matrix whose rows come highest power first. */
  private interface Matrix {
    byte[] read(Records column, int row, Range entries);
  }

  private final Bulk bulk;
  private final Order order;
  private final byte[] identity;
  private final Workers workers;

  Horner(Bulk bulk, Order order, byte[] identity, Workers workers) {
    this.bulk = bulk;
    this.order = order;
    this.identity = identity;
    this.workers = workers;
  }

  /** See {@link Arithmetic#polynomials}. */
  byte[] polynomials(List<Records> columns, BigInteger x) {
    int size = columns.get(0).size();
    int length = Range.partsOf(size, BLOCKS);
    if (!pays(x, length, BLOCKS)) {
      return multiExp(columns, powers(x, size));
    }
    Matrix blocks =
        (column, row, entries) -> {
          var records = ByteBuffer.allocate(entries.size() * identity.length);
          for (int block = entries.from(); block < entries.to(); block++) {
            int at = (block + 1) * length - 1 - row;
            records.put(at < size ? column.get(at) : identity);
          }
          return records.array();
        };
    return fold(columns, blocks, length, x, powers(power(x, length), Range.partsOf(size, length)));
  }

  /** See {@link Arithmetic#matrixPowers}. */
  byte[] matrixPowers(List<Records> columns, BigInteger x, Records a) {
    int n = a.size();
    int m = columns.get(0).size() / n;
    if (pays(x, m, n)) {
      return fold(columns, (column, row, entries) -> column.read(entries.plus(row * n)), m, x, a);
    }
    return multiExp(columns, new Records(m * n, rows -> matrixExponents(rows, m, x, a)));
  }

  private byte[] matrixExponents(Range rows, int m, BigInteger x, Records a) {
    int n = a.size();
    var scalars = ByteBuffer.allocate(rows.size() * order.bytes);
    for (int i = rows.from() / n; i * n < rows.to(); i++) {
      BigInteger power = power(x, m - 1 - i);
      var entries = new Range(Math.max(0, rows.from() - i * n), Math.min(n, rows.to() - i * n));
      for (BigInteger entry : FixedWidth.all(a.read(entries), order.bytes)) {
        scalars.put(FixedWidth.of(order.bytes, entry.multiply(power).mod(order.q)));
      }
    }
    return scalars.array();
  }

  /** Folds the rows of every column into one, and raises that to a. */
  private byte[] fold(List<Records> columns, Matrix matrix, int rows, BigInteger x, Records a) {
    byte[] results = FixedWidth.repeat(identity, columns.size());
    for (Range chunk : Range.chunks(a.size(), Math.max(1, bulk.chunkRows() / columns.size()))) {
      List<Range> parts = workers.split(chunk.size(), chunk.size());
      List<byte[]> folded =
          workers.map(
              parts.size(),
              i -> foldRows(columns, matrix, rows, x, parts.get(i).plus(chunk.from())));
      List<Records> bases =
          IntStream.range(0, columns.size())
              .mapToObj(column -> columnOf(folded, column, columns.size()))
              .toList();
      results = bulk.multiply(results, multiExp(bases, Records.of(a.read(chunk), order.bytes)));
    }
    return results;
  }

  /** The folded entries of one column after those of another. */
  private byte[] foldRows(
      List<Records> columns, Matrix matrix, int rows, BigInteger x, Range entries) {
    IntFunction<byte[]> row =
        i -> {
          var records = ByteBuffer.allocate(columns.size() * entries.size() * identity.length);
          columns.forEach(column -> records.put(matrix.read(column, i, entries)));
          return records.array();
        };
    byte[] folded = row.apply(0);
    for (int i = 1; i < rows; i++) {
      folded = bulk.multiply(bulk.powers(folded, x), row.apply(i));
    }
    return folded;
  }

  private Records columnOf(List<byte[]> parts, int column, int columns) {
    var records = new ByteArrayOutputStream();
    parts.forEach(
        part -> records.write(part, column * (part.length / columns), part.length / columns));
    return Records.of(records.toByteArray(), identity.length);
  }

  private byte[] multiExp(List<Records> columns, Records scalars) {
    return bulk.multiExp(columns, rows -> order.signed(scalars.read(rows)), scalars.size());
  }

  /** 1, x, x² and so on. */
  private Records powers(BigInteger x, int count) {
    return new Records(
        count,
        rows -> {
          Stream<BigInteger> powers =
              Stream.iterate(power(x, rows.from()), last -> last.multiply(x).mod(order.q));
          return FixedWidth.of(order.bytes, powers.limit(rows.size()).toArray(BigInteger[]::new));
        });
  }

  private BigInteger power(BigInteger x, int exponent) {
    return x.modPow(BigInteger.valueOf(exponent), order.q);
  }

  /** Whether folding m rows of n takes fewer products than one multi-exponentiation. */
  private boolean pays(BigInteger x, int m, int n) {
    int full = order.q.bitLength();
    long eachFold = bulk.multiExpCost(1, x.bitLength());
    long byHorner = (m - 1L) * n * eachFold + bulk.multiExpCost(n, full);
    return m > 1 && byHorner < bulk.multiExpCost((long) m * n, full);
  }
}
