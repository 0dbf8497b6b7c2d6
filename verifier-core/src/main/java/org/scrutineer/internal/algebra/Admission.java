package org.scrutineer.internal.algebra;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiFunction;

/** The outcome of a membership test on some columns. A column with a stranger is not handed out. */
public final class Admission {
  private final List<ElementVector> columns;
  private final List<BitSet> strangers = new ArrayList<>();

  Admission(List<ElementVector> columns, BitSet strangersEndToEnd) {
    this.columns = columns;
    int start = 0;
    for (ElementVector column : columns) {
      strangers.add(strangersEndToEnd.get(start, start + column.size()));
      start += column.size();
    }
  }

  public boolean allMembers() {
    return strangers.stream().allMatch(BitSet::isEmpty);
  }

  /** The rows of a column that are not members. */
  public BitSet strangers(int column) {
    return (BitSet) strangers.get(column).clone();
  }

  /** Describes the first few strangers, given the column and row of each. */
  public <T> List<T> first(int most, BiFunction<Integer, Integer, T> describe) {
    List<T> described = new ArrayList<>();
    for (int i = 0; i < strangers.size(); i++) {
      int column = i;
      strangers.get(column).stream()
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

  /** The given rows of a column, which must be members. For formats that judge rows one by one. */
  public ElementVector select(int column, BitSet rows) {
    if (strangers.get(column).intersects(rows)) {
      throw new IllegalStateException("a chosen row holds a value outside the group");
    }
    return columns.get(column).select(rows);
  }
}
