package org.scrutineer.internal.algebra;

/** Formats check every length before any arithmetic, so a mismatch here is a fault of ours. */
final class Sizes {
  private Sizes() {}

  static void requireEqual(int one, int other) {
    if (one != other) {
      throw new IllegalArgumentException("vectors of " + one + " and " + other + " entries");
    }
  }
}
