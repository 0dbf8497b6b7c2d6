package org.scrutineer.internal.engine.fast;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.engine.Arithmetic;
import org.scrutineer.internal.engine.Records;

/** The whole operations that residues and points share. */
abstract class FastArithmetic implements Arithmetic {
  final Bulk bulk;
  final BigInteger q;
  private final byte[] identity;
  private final Order order;
  private final Horner horner;

  FastArithmetic(Kernel kernel, BigInteger q, Workers workers) {
    this.bulk = new Bulk(kernel, workers);
    this.q = q;
    this.identity = kernel.identity();
    this.order = new Order(q);
    this.horner = new Horner(bulk, order, identity, workers);
  }

  @Override
  public final byte[] identity() {
    return identity.clone();
  }

  @Override
  public final int chunkRows() {
    return bulk.chunkRows();
  }

  @Override
  public final byte[] multiply(byte[] left, byte[] right) {
    return bulk.multiply(left, right);
  }

  @Override
  public final byte[] inverses(byte[] elements) {
    return bulk.inverses(elements);
  }

  @Override
  public final byte[] product(byte[] elements) {
    return bulk.products(elements, elements.length / identity.length);
  }

  @Override
  public final byte[] powers(byte[] bases, BigInteger exponent) {
    return bulk.powers(bases, order.signed(exponent));
  }

  @Override
  public final byte[] rowProducts(List<List<Power>> products) {
    return new RowProducts(bulk, order, identity.length).of(products);
  }

  @Override
  public final byte[] multiExp(List<Records> columns, Records exponents) {
    return bulk.multiExp(columns, rows -> order.signed(exponents.read(rows)), exponents.size());
  }

  @Override
  public final byte[] polynomials(List<Records> columns, BigInteger x) {
    return horner.polynomials(columns, x);
  }

  @Override
  public final byte[] matrixPowers(List<Records> columns, BigInteger x, Records a) {
    return horner.matrixPowers(columns, x, a);
  }

  /**
   * One long multi-exponentiation beats many short ones, unless the weights lengthen its exponents
   * too much.
   */
  @Override
  public final boolean prefersOneColumn(int columns, Records exponents, int weightBits) {
    int bits = order.signed(exponents.get(0)).bits();
    int longer = Math.min(bits + weightBits, q.bitLength());
    long apart = columns * bulk.multiExpCost(exponents.size(), bits);
    long merged = bulk.multiExpCost((long) columns * exponents.size(), longer);
    return 5 * merged < 4 * apart;
  }

  /** The records that are not the neutral element. */
  final BitSet otherThanIdentity(byte[] records) {
    int width = identity.length;
    var others = new BitSet();
    for (int at = 0; at < records.length; at += width) {
      others.set(at / width, FixedWidth.compare(records, at, identity) != 0);
    }
    return others;
  }

  /**
   * A copy with the neutral element in these rows, or the records themselves if there is no such
   * row.
   */
  final byte[] withIdentityIn(BitSet rows, byte[] records) {
    byte[] copy = rows.isEmpty() ? records : records.clone();
    rows.stream()
        .forEach(
            row -> System.arraycopy(identity, 0, copy, row * identity.length, identity.length));
    return copy;
  }
}
