package org.scrutineer.internal.algebra;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiFunction;

/**
 * The outcome of a membership test on some columns. A column with a non-member is not handed out.
 */
public final class Admission {
  private final List<ElementVector> columns;
  private final List<BitSet> nonMembers = new ArrayList<>();

  Admission(List<ElementVector> columns, BitSet nonMembersEndToEnd) {
    this.columns = columns;
    int start = 0;
    for (ElementVector column : columns) {
      nonMembers.add(nonMembersEndToEnd.get(start, start + column.size()));
      start += column.size();
    }
  }

  public boolean allMembers() {
    return nonMembers.stream().allMatch(BitSet::isEmpty);
  }

  /** The rows of a column that are not members. */
  public BitSet nonMembers(int column) {
    return (BitSet) nonMembers.get(column).clone();
  }

  /** Describes the first few non-members, given the column and row of each. */
  public <T> List<T> first(int most, BiFunction<Integer, Integer, T> describe) {
    List<T> described = new ArrayList<>();
    for (int i = 0; i < nonMembers.size(); i++) {
      int column = i;
      nonMembers.get(column).stream()
          .limit((long) most - described.size())
          .forEach(row -> described.add(describe.apply(column, row)));
    }
    return described;
  }

  /** All the columns, which must hold only members. */
  public List<ElementVector> columns() {
    if (!allMembers()) {
      throw new IllegalStateException("a column holds a value outside the group");
    }
    return columns;
  }

  /** One column, which must hold only members. */
  public ElementVector column(int column) {
    if (!nonMembers.get(column).isEmpty()) {
      throw new IllegalStateException("a column holds a value outside the group");
    }
    return columns.get(column);
  }

  /** The given rows of a column, which must be members. For formats that judge rows one by one. */
  public ElementVector select(int column, BitSet rows) {
    if (nonMembers.get(column).intersects(rows)) {
      throw new IllegalStateException("a chosen row holds a value outside the group");
    }
    return columns.get(column).select(rows);
  }
}
