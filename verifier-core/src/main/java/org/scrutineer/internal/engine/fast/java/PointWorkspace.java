package org.scrutineer.internal.engine.fast.java;

import java.util.Arrays;
import org.scrutineer.internal.base.FixedWidth;

/** Affine points on Java limbs. A batch of additions shares one field inversion. */
final class PointWorkspace extends LimbWorkspace {
  /** As the first limb of a slot, marks the point at infinity. No limb of a value is negative. */
  private static final long INFINITY = -1;

  private final int n;
  private final long[] a;
  private final long[] zero;
  private final long[] inverse;
  private final long[] slope;
  private final long[] spare;

  // For each addition that needs a slope: its place in the batch, and the slope as rise over run.
  private int[] places = new int[0];
  private long[] rises = new long[0];
  private long[] runs = new long[0];
  private long[] runProducts = new long[0];

  PointWorkspace(Field field, long[] a) {
    super(field, 2);
    this.a = a;
    n = field.limbs;
    zero = new long[n];
    inverse = new long[n];
    slope = new long[n];
    spare = new long[n];
  }

  @Override
  public void load(byte[] records, int first) {
    int width = field.bytes;
    for (int offset = 0, x = first * stride; offset < records.length; x += stride) {
      field.decode(limbs, x, records, offset);
      field.decode(limbs, x + n, records, offset + width);
      if (FixedWidth.isZero(records, offset, 2 * width)) {
        limbs[x] = INFINITY;
      }
      offset += 2 * width;
    }
  }

  @Override
  public byte[] store(int[] slots) {
    int width = field.bytes;
    byte[] records = new byte[slots.length * 2 * width];
    for (int i = 0; i < slots.length; i++) {
      int x = slots[i] * stride;
      if (limbs[x] != INFINITY) {
        field.encode(records, 2 * i * width, limbs, x);
        field.encode(records, (2 * i + 1) * width, limbs, x + n);
      }
    }
    return records;
  }

  @Override
  public void invert(int[] slots, int first) {
    for (int i = 0; i < slots.length; i++) {
      copySlot(slots[i], first + i);
      int y = (first + i) * stride + n;
      field.subtract(limbs, y, zero, 0, limbs, y);
    }
  }

  @Override
  public void multiply(int[] left, int[] right, int count, int first) {
    if (count > places.length) {
      places = new int[count];
      rises = new long[count * n];
      runs = new long[count * n];
      runProducts = new long[count * n];
    }
    int slopes = 0;
    for (int i = 0; i < count; i++) {
      if (prepare(left[i], right[i], first + i, slopes * n)) {
        places[slopes++] = i;
      }
    }
    if (slopes == 0) {
      return;
    }
    field.copy(runProducts, 0, runs, 0);
    for (int at = n; at < slopes * n; at += n) {
      field.multiply(runProducts, at, runProducts, at - n, runs, at);
    }
    field.invert(inverse, 0, runProducts, (slopes - 1) * n);
    for (int k = slopes - 1; k >= 0; k--) {
      finish(left[places[k]], right[places[k]], first + places[k], k * n);
    }
  }

  /** Settles a sum that needs no slope and returns false, or else notes its rise and run. */
  private boolean prepare(int left, int right, int sum, int at) {
    int x1 = left * stride;
    int x2 = right * stride;
    if (limbs[x1] == INFINITY || limbs[x2] == INFINITY) {
      copySlot(limbs[x1] == INFINITY ? right : left, sum);
      return false;
    }
    field.subtract(runs, at, limbs, x2, limbs, x1);
    field.subtract(rises, at, limbs, x2 + n, limbs, x1 + n);
    if (!field.isZero(runs, at)) {
      return true;
    }
    if (!field.isZero(rises, at) || field.isZero(limbs, x1 + n)) {
      Arrays.fill(limbs, sum * stride, (sum + 1) * stride, 0);
      limbs[sum * stride] = INFINITY;
      return false;
    }
    // The tangent, (3x² + a) / 2y.
    field.square(spare, 0, limbs, x1);
    field.add(rises, at, spare, 0, spare, 0);
    field.add(rises, at, rises, at, spare, 0);
    field.add(rises, at, rises, at, a, 0);
    field.add(runs, at, limbs, x1 + n, limbs, x1 + n);
    return true;
  }

  /** On entry {@code inverse} is 1 over the runs up to this one, and on exit over those before. */
  private void finish(int left, int right, int sum, int at) {
    field.multiply(slope, 0, rises, at, inverse, 0);
    if (at > 0) {
      field.multiply(inverse, 0, inverse, 0, runs, at);
      field.multiply(slope, 0, slope, 0, runProducts, at - n);
    }
    int x1 = left * stride;
    int x3 = sum * stride;
    field.square(spare, 0, slope, 0);
    field.subtract(spare, 0, spare, 0, limbs, x1);
    field.subtract(limbs, x3, spare, 0, limbs, right * stride);
    field.subtract(spare, 0, limbs, x1, limbs, x3);
    field.multiply(spare, 0, spare, 0, slope, 0);
    field.subtract(limbs, x3 + n, spare, 0, limbs, x1 + n);
  }
}
