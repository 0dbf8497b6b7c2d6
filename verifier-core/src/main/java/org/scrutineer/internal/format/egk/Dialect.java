package org.scrutineer.internal.format.egk;

import java.math.BigInteger;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.Group;

/** How a digest becomes a scalar on P-256. No field of a record says which rule it follows. */
public enum Dialect {
  /** Reduces modulo the order. The integer group has no other dialect. */
  CURRENT,

  /** Reduces modulo the prime of the field. */
  EARLY;

  /** Q(digest), which in the early dialect may exceed the order. */
  BigInteger Q(Group group, byte[] digest) {
    if (group instanceof CurveGroup) {
      return Hashes.XMD(digest).mod(this == EARLY ? group.p() : group.q());
    }
    return new BigInteger(1, digest).mod(group.q());
  }
}
