package org.scrutineer.internal.check;

import java.util.BitSet;
import org.scrutineer.internal.algebra.RowProduct;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.base.Range;

/**
 * Finds the rows in which an equation fails.
 *
 * <p>A batch raises each row to a fresh weight and compares the two products. A row is only ever
 * reported after it was computed by itself.
 */
final class RowBatch {
  /** So few rows are computed singly. */
  private static final int LEAST_BATCH = 16;

  /** The exact test goes this many rows at a time, so that it can stop when it has enough. */
  private static final int EXACT_ROWS = 16_384;

  private final RowProduct left;
  private final RowProduct right;
  private final int wanted;
  private final BitSet failing = new BitSet();
  private int found;

  private RowBatch(RowProduct left, RowProduct right, int wanted) {
    this.left = left;
    this.right = right;
    this.wanted = wanted;
  }

  /** All the failing rows, or at least the first {@code wanted} of them. */
  static BitSet failingRows(RowProduct left, RowProduct right, int wanted) {
    if (left.size() != right.size()) {
      throw new IllegalArgumentException("sides of " + left.size() + " and " + right.size());
    }
    var search = new RowBatch(left, right, wanted);
    var all = new Range(0, left.size());
    if (!Weights.allowedIn(left.group())) {
      search.testSingly(all);
    } else if (wanted < all.size() || all.size() < 2 * LEAST_BATCH) {
      search.bisect(all, false);
    } else if (!search.batchHolds(all)) {
      search.findAll(all);
    }
    return search.failing;
  }

  /** For rows that fail as a batch. If the first few are all false, halving would only add work. */
  private void findAll(Range rows) {
    var rest = new Range(LEAST_BATCH, rows.to());
    testSingly(new Range(0, LEAST_BATCH));
    if (found == LEAST_BATCH) {
      testSingly(rest);
    } else {
      bisect(rest, found == 0);
    }
  }

  private void bisect(Range rows, boolean knownToFail) {
    if (found >= wanted) {
      return;
    }
    if (rows.size() < LEAST_BATCH) {
      testSingly(rows);
    } else if (knownToFail || !batchHolds(rows)) {
      int before = found;
      int middle = rows.from() + rows.size() / 2;
      bisect(new Range(rows.from(), middle), false);
      var rest = new Range(middle, rows.to());
      if ((found - before) * (long) LEAST_BATCH > rest.size() && found < wanted) {
        testSingly(rest); // So many rows are false that batches would only add work.
      } else {
        bisect(rest, found == before);
      }
      if (found == before) {
        throw new IllegalStateException("a batch fails although each of its rows holds");
      }
    }
  }

  private boolean batchHolds(Range rows) {
    ScalarVector weights = Weights.fresh(left.group(), rows.size());
    return right
        .slice(rows.from(), rows.to())
        .weightedOver(left.slice(rows.from(), rows.to()), weights)
        .isIdentity();
  }

  private void testSingly(Range rows) {
    for (Range part : Range.chunks(rows.size(), EXACT_ROWS)) {
      if (found >= wanted) {
        return;
      }
      int from = rows.from() + part.from();
      int to = rows.from() + part.to();
      BitSet differing =
          left.slice(from, to).evaluate().differences(right.slice(from, to).evaluate());
      differing.stream().forEach(row -> failing.set(from + row));
      found += differing.cardinality();
    }
  }
}
