package org.scrutineer.internal.engine.fast;

import java.util.List;
import org.scrutineer.internal.base.Range;

/** Multi-exponentiation by buckets: the choice for many bases. */
interface BucketMethod {
  /** The bits in one window of the exponents. */
  int width();

  /** Estimated products, less the squarings that every method needs. */
  long cost(int bases, int bits);

  /** The windows of exponents of this length, cut into so many shares. Some may be empty. */
  List<Range> shares(int bits, int parts);

  /** For each of the windows, the product over i of base i to the power of its digit there. */
  int[] windowProducts(Circuit circuit, byte[] records, Exponents exponents, Range windows);
}
