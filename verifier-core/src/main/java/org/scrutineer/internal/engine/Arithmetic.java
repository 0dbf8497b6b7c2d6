package org.scrutineer.internal.engine;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;

/**
 * The whole operations of one group of order q, written multiplicatively. Safe for several threads.
 *
 * <p>Values cross this boundary as big-endian records of fixed width, laid end to end. An element
 * is a residue, or a point's x and then y with all zeros for infinity. A scalar lies in 0..q-1 and
 * has the width of q. Elements must be members unless a method says otherwise. No argument is
 * changed.
 */
public interface Arithmetic {
  /**
   * A factor with an instance in every row.
   *
   * @param bases one for each row, or one for all rows
   * @param exponents a scalar for each row
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Power(byte[] bases, byte[] exponents) {}

  /** The record of the neutral element. Every element has this length. */
  byte[] identity();

  /** The most rows that a method which takes arrays should be given at once. */
  int chunkRows();

  /**
   * The records, of any content, that are not members.
   *
   * @param exact whether to test each singly. If not, a non-member is missed with probability at
   *     most 2^-128
   */
  BitSet nonMembers(byte[] records, boolean exact);

  /** Entry by entry. */
  byte[] multiply(byte[] left, byte[] right);

  byte[] inverses(byte[] elements);

  /** The product of all, of which there is at least one. */
  byte[] product(byte[] elements);

  /** Each base to the one scalar. */
  byte[] powers(byte[] bases, BigInteger exponent);

  /** For each list of factors in turn, its product in every row. All have equally many rows. */
  byte[] rowProducts(List<List<Power>> products);

  /** For each column, the product of its entry i to the power of scalar i. */
  byte[] multiExp(List<Records> columns, Records exponents);

  /** For each column, the product of its entry i to the power x^i. */
  byte[] polynomials(List<Records> columns, BigInteger x);

  /**
   * For each column c, read as m rows of as many entries as there are scalars a, the product of
   * c[i][j] to the power x^(m-1-i) · a[j].
   */
  byte[] matrixPowers(List<Records> columns, BigInteger x, Records a);

  /**
   * Whether one {@link #multiExp} of these columns laid end to end, with exponents that are longer
   * by a weight, is clearly quicker than one of the columns side by side.
   */
  boolean prefersOneColumn(int columns, Records exponents, int weightBits);
}
