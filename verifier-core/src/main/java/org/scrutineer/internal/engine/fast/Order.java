package org.scrutineer.internal.engine.fast;

import java.math.BigInteger;
import java.util.BitSet;
import org.scrutineer.internal.base.FixedWidth;

/** A group's order. It keeps a short exponent short when that has been negated modulo a long q. */
final class Order {
  /** A scalar this much shorter when negated becomes a negative number. */
  private static final int WORTH_INVERTING_BITS = 32;

  final BigInteger q;

  /** The width of a scalar. */
  final int bytes;

  private final BigInteger near;
  private final byte[] nearRecord;
  private final byte[] record;

  Order(BigInteger q) {
    this.q = q;
    bytes = FixedWidth.bytesFor(q);
    near = q.subtract(q.shiftRight(WORTH_INVERTING_BITS));
    nearRecord = FixedWidth.of(bytes, near);
    record = FixedWidth.of(bytes, q);
  }

  BigInteger signed(BigInteger scalar) {
    return scalar.compareTo(near) > 0 ? scalar.subtract(q) : scalar;
  }

  /** Takes the scalars over. */
  Exponents signed(byte[] scalars) {
    var negative = new BitSet();
    for (int at = 0; at < scalars.length; at += bytes) {
      if (FixedWidth.compare(scalars, at, nearRecord) > 0) {
        FixedWidth.subtractFrom(record, scalars, at);
        negative.set(at / bytes);
      }
    }
    return new Exponents(scalars, bytes, negative);
  }
}
