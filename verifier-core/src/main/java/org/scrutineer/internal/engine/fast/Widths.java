package org.scrutineer.internal.engine.fast;

import java.util.function.IntToLongFunction;

/** Picks a window width by counting products. */
final class Widths {
  private Widths() {}

  static int cheapest(int least, int most, IntToLongFunction cost) {
    int best = least;
    for (int width = least + 1; width <= most; width++) {
      if (cost.applyAsLong(width) < cost.applyAsLong(best)) {
        best = width;
      }
    }
    return best;
  }
}
