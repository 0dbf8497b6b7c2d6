package org.scrutineer.internal.base;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Lists and sets of rows that are built from an index or from other lists. */
public final class Lists {
  private Lists() {}

  /** Entries 0 to {@code size - 1}. */
  public static <T> List<T> of(int size, IntFunction<T> entry) {
    return IntStream.range(0, size).mapToObj(entry).toList();
  }

  /** These lists end to end. */
  @SafeVarargs
  public static <T> List<T> join(Collection<? extends T>... lists) {
    List<T> all = new ArrayList<>();
    for (Collection<? extends T> list : lists) {
      all.addAll(list);
    }
    return all;
  }

  /** The rows below {@code size} of which this holds, asked in order. */
  public static BitSet where(int size, IntPredicate holds) {
    var rows = new BitSet();
    for (int row = 0; row < size; row++) {
      rows.set(row, holds.test(row));
    }
    return rows;
  }

  /** The rows of one list that have no partner of their own in the other. */
  public static <T> BitSet surplus(List<T> list, List<T> other) {
    Map<T, Integer> partners = new HashMap<>();
    other.forEach(entry -> partners.merge(entry, 1, Integer::sum));
    return where(list.size(), row -> partners.merge(list.get(row), -1, Integer::sum) < 0);
  }
}
