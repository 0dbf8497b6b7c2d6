package org.scrutineer.internal.engine.fast;

import java.security.SecureRandom;
import java.util.BitSet;
import java.util.function.Function;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.engine.Records;

/**
 * Finds the elements outside a subgroup from products of random subsets. Such an element leaves
 * each product inside with probability at most 1/2, whatever the others are.
 *
 * @param exactTest finds them one by one
 * @param leastBatch below so many elements, testing each costs less than testing the products
 */
record Subsets(Bulk bulk, int width, Function<byte[], BitSet> exactTest, int leastBatch) {
  static final int COUNT = 128;
  private static final SecureRandom RANDOM = new SecureRandom();

  /** A batch that fails is cut up. */
  BitSet outside(byte[] records) {
    int size = records.length / width;
    if (size < leastBatch) {
      return exactTest.apply(records);
    }
    var outside = new BitSet();
    if (exactTest.apply(bulk.randomSubsetProducts(records, COUNT, RANDOM)).isEmpty()) {
      return outside;
    }
    for (Range part : Range.chunks(size, Math.max(leastBatch - 1, size / 8))) {
      outside(Records.of(records, width).read(part)).stream()
          .forEach(i -> outside.set(part.from() + i));
    }
    if (outside.isEmpty()) {
      throw new IllegalStateException("a product of members is no member");
    }
    return outside;
  }
}
