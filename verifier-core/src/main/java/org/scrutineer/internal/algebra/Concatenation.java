package org.scrutineer.internal.algebra;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.ToIntFunction;
import org.scrutineer.internal.base.Range;

/** Finds the rows of a joined vector in its parts. */
final class Concatenation<T> {
  private final List<T> parts;
  private final int[] starts;

  Concatenation(List<T> all, ToIntFunction<T> sizeOf) {
    parts = all.stream().filter(part -> sizeOf.applyAsInt(part) > 0).toList();
    starts = new int[parts.size() + 1];
    for (int i = 0; i < parts.size(); i++) {
      starts[i + 1] = Math.addExact(starts[i], sizeOf.applyAsInt(parts.get(i)));
    }
  }

  int size() {
    return starts[parts.size()];
  }

  /** Calls the visitor with each part that the range touches, and the rows within that part. */
  void visit(Range range, BiConsumer<T, Range> visitor) {
    int found = Arrays.binarySearch(starts, range.from());
    for (int i = found >= 0 ? found : -found - 2; starts[i] < range.to(); i++) {
      int from = Math.max(range.from(), starts[i]) - starts[i];
      int to = Math.min(range.to(), starts[i + 1]) - starts[i];
      visitor.accept(parts.get(i), new Range(from, to));
    }
  }
}
