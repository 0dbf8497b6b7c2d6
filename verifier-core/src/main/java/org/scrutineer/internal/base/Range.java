package org.scrutineer.internal.base;

import java.util.ArrayList;
import java.util.List;

/** The rows from {@code from} up to but not including {@code to}. */
public record Range(int from, int to) {
  public int size() {
    return to - from;
  }

  /** The range so many rows further on. */
  public Range plus(int rows) {
    return new Range(from + rows, to + rows);
  }

  /** How many parts of at most {@code most} rows hold {@code size} rows. */
  public static int partsOf(int size, int most) {
    return (int) ((size + (long) most - 1) / most);
  }

  /** Rows 0 to {@code size - 1} in even ranges of at most {@code most}. */
  public static List<Range> chunks(int size, int most) {
    return split(size, partsOf(size, most));
  }

  /** Rows 0 to {@code size - 1} in so many even ranges. */
  public static List<Range> split(int size, int parts) {
    List<Range> ranges = new ArrayList<>(parts);
    for (long i = 0; i < parts; i++) {
      ranges.add(new Range((int) (size * i / parts), (int) (size * (i + 1) / parts)));
    }
    return ranges;
  }
}
