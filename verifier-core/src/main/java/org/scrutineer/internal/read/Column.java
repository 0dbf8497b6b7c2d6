package org.scrutineer.internal.read;

import java.util.BitSet;
import java.util.Locale;
import java.util.OptionalLong;
import org.scrutineer.internal.check.Check;

/** Values of one kind, one in each row of some list. */
public abstract sealed class Column permits ElementColumn, ScalarColumn {
  final Columns owner;
  private final Origin origin;
  private final BitSet badRows = new BitSet();
  private boolean misfit;

  Column(Columns owner, Origin origin) {
    this.owner = owner;
    this.origin = origin;
  }

  public abstract int size();

  /** Fails the check on lengths unless the column has so many rows. */
  public final boolean requireSize(int expected) {
    if (size() != expected) {
      misfit = true;
      String entries =
          String.format(Locale.ROOT, expected == 1 ? "%d entry" : "%,d entries", expected);
      owner.misfit(origin.fault(OptionalLong.empty(), "expected " + entries + ", found " + size()));
    }
    return size() == expected;
  }

  final void reject(Check check, int row, String problem) {
    badRows.set(row);
    owner.fail(check, () -> origin.fault(OptionalLong.of(row), problem));
  }

  final BitSet badRows() {
    return badRows;
  }

  /** Whether the whole column can be had. */
  public boolean isSound() {
    return !misfit && badRows.isEmpty();
  }

  final void requireSound() {
    if (misfit || !badRows.isEmpty()) {
      throw new IllegalStateException("a column with a finding was asked for");
    }
  }
}
