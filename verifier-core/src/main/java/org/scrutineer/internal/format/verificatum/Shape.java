package org.scrutineer.internal.format.verificatum;

import java.util.List;
import java.util.stream.IntStream;

/** The levels of nodes around the tips of a value, outermost first. A level of 1 is left out. */
public record Shape(List<Integer> levels) {
  public static final Shape SINGLE = of();

  public static Shape of(int... levels) {
    return new Shape(IntStream.of(levels).filter(level -> level != 1).boxed().toList());
  }

  public int tips() {
    return levels.stream().reduce(1, Math::multiplyExact);
  }

  /** The number of children of each node that opens just before this tip, outermost first. */
  List<Integer> nodesBefore(int tip) {
    int span = tips();
    for (int depth = 0; depth < levels.size(); depth++) {
      if (tip % span == 0) {
        return levels.subList(depth, levels.size());
      }
      span /= levels.get(depth);
    }
    return List.of();
  }
}
