package org.scrutineer.internal.read;

import java.util.List;
import org.scrutineer.internal.check.Check;

/**
 * The checks under which a format reports the faults of its values, and its words for them. A
 * format with no check of its own for lengths or scalars names {@code wellFormed} again.
 */
public record Rules(
    Check wellFormed,
    Check length,
    Check member,
    String notAMember,
    Check range,
    String outOfRange) {
  List<Check> checks() {
    return List.of(wellFormed, length, member, range);
  }
}
