package org.scrutineer.internal.algebra;

import java.util.function.Supplier;

/** Turns pseudo-random numbers into elements whose logarithms nobody knows. */
@FunctionalInterface
public interface HashToGroup {
  /**
   * The first {@code count} elements that the draws give. A draw is an unsigned big-endian number.
   * More draws may be taken than are used.
   */
  ElementVector from(int count, Supplier<byte[]> draws);
}
