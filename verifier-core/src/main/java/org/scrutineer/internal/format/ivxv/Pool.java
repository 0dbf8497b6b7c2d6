package org.scrutineer.internal.format.ivxv;

import java.security.SecureRandom;
import java.util.Arrays;
import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;

/**
 * A multiset of the rows of a list, from which each can be taken once. A row is known by its
 * ciphertext together with a tag, such as its cell.
 */
final class Pool {
  static final int NONE = -1;

  /**
   * Secret, or ciphertexts could be chosen to crowd one part of the table. No result depends on it.
   */
  private static final long SALT = new SecureRandom().nextLong();

  private final Digests rows;
  private final IntUnaryOperator tags;
  private final BitSet left;

  /** An open hash table with a slot for each kind of row. It holds one row of that kind. */
  private final int[] kinds;

  /** For each slot the first row of its kind still to be taken, and for each row the next. */
  private final int[] first;

  private final int[] next;

  /** Holds all the rows, with no tags. */
  Pool(Digests rows) {
    this(rows, allOf(rows), row -> 0);
  }

  /** Holds the rows whose bit is set. */
  Pool(Digests rows, BitSet held, IntUnaryOperator tags) {
    this.rows = rows;
    this.tags = tags;
    this.left = (BitSet) held.clone();
    kinds = new int[2 * rows.size() + 1];
    Arrays.fill(kinds, NONE);
    first = kinds.clone();
    next = new int[rows.size()];
    for (int row = held.length() - 1; row >= 0; row = held.previousSetBit(row - 1)) {
      int slot = slotOf(rows, row, tags.applyAsInt(row));
      kinds[slot] = row;
      next[row] = first[slot];
      first[slot] = row;
    }
  }

  static BitSet allOf(Digests rows) {
    var all = new BitSet();
    all.set(0, rows.size());
    return all;
  }

  int take(Digests other, int otherRow) {
    return take(other, otherRow, 0);
  }

  /** Takes a row with this tag and the ciphertext of another list's row, or gives {@link #NONE}. */
  int take(Digests other, int otherRow, int tag) {
    int slot = slotOf(other, otherRow, tag);
    int row = first[slot];
    if (row != NONE) {
      first[slot] = next[row];
      left.clear(row);
    }
    return row;
  }

  /** The rows that have not been taken. */
  BitSet left() {
    return (BitSet) left.clone();
  }

  private int slotOf(Digests list, int row, int tag) {
    int slot = new SplittableRandom(list.prefix(row) + tag + SALT).nextInt(kinds.length);
    while (kinds[slot] != NONE
        && !(rows.same(kinds[slot], list, row) && tags.applyAsInt(kinds[slot]) == tag)) {
      slot = (slot + 1) % kinds.length;
    }
    return slot;
  }
}
