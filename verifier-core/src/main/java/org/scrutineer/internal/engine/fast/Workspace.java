package org.scrutineer.internal.engine.fast;

/** Numbered slots that hold elements in an engine's own form. For use by one thread. */
public interface Workspace extends AutoCloseable {
  /** The most products that one call of {@link #multiply} may ask for. */
  int MAX_BATCH = 1024;

  /** Makes slots 0 to {@code slots - 1} usable, keeping their contents. */
  void reserve(int slots);

  /** Puts the records into consecutive slots from {@code first}. */
  void load(byte[] records, int first);

  /** The records of the given slots. */
  byte[] store(int[] slots);

  /**
   * Sets slot {@code first + i} to the product of slots {@code left[i]} and {@code right[i]}, all
   * of which lie below {@code first}. The products are independent, so they can share one field
   * inversion or fill the lanes of a vector.
   */
  void multiply(int[] left, int[] right, int count, int first);

  /** Sets slot {@code first + i} to the inverse of slot {@code slots[i]}. */
  void invert(int[] slots, int first);

  /** Sets slot {@code first + i} to slot {@code slots[i]}, in order of i. */
  void copy(int[] slots, int first);

  @Override
  void close();
}
