package org.scrutineer.internal.engine.fast.java;

import java.util.Arrays;
import org.scrutineer.internal.engine.fast.Workspace;

/** Slots of a fixed number of limbs, in one array. */
abstract class LimbWorkspace implements Workspace {
  final Field field;
  final int stride;
  long[] limbs = new long[0];

  LimbWorkspace(Field field, int valuesPerSlot) {
    this.field = field;
    this.stride = valuesPerSlot * field.limbs;
  }

  @Override
  public final void reserve(int slots) {
    int needed = Math.multiplyExact(slots, stride);
    if (needed > limbs.length) {
      limbs = Arrays.copyOf(limbs, Math.max(needed, limbs.length + limbs.length / 2));
    }
  }

  @Override
  public final void copy(int[] slots, int first) {
    for (int i = 0; i < slots.length; i++) {
      copySlot(slots[i], first + i);
    }
  }

  final void copySlot(int from, int to) {
    System.arraycopy(limbs, from * stride, limbs, to * stride, stride);
  }

  @Override
  public final void close() {}
}
