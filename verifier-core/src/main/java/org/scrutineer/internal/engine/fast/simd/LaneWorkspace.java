package org.scrutineer.internal.engine.fast.simd;

import java.math.BigInteger;
import java.util.Objects;
import org.bouncycastle.util.BigIntegers;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.engine.fast.KernelBuckets;
import org.scrutineer.internal.engine.fast.Workspace;
import org.scrutineer.internal.input.Limits;

/** A workspace of the C kernel. The C trusts its arguments, so every one is checked here. */
final class LaneWorkspace implements Workspace {
  private final LaneField field;
  private final long kernel;
  private final int recordBytes;
  private long address;
  private int reserved;

  LaneWorkspace(LaneField field) {
    this.field = field;
    kernel = field.kernel;
    recordBytes = field.values * field.bytes;
    address = field.open();
  }

  @Override
  public void reserve(int slots) {
    if (slots > reserved) {
      if (LibLanes.lanes_reserve(kernel, open(), slots) == 0) {
        throw new OutOfMemoryError("no native memory for " + slots + " elements");
      }
      reserved = slots;
    }
  }

  @Override
  public void load(byte[] records, int first) {
    int count = records.length / recordBytes;
    Objects.checkFromIndexSize(first, count, reserved);
    LibLanes.lanes_load(kernel, open(), records, count, first);
  }

  @Override
  public byte[] store(int[] slots) {
    checkBelow(slots, slots.length, reserved);
    byte[] records = new byte[Math.multiplyExact(slots.length, recordBytes)];
    LibLanes.lanes_store(kernel, open(), slots, slots.length, records);
    return records;
  }

  @Override
  public void multiply(int[] left, int[] right, int count, int first) {
    Objects.checkIndex(count - 1, MAX_BATCH);
    Objects.checkFromIndexSize(first, count, reserved);
    checkBelow(left, count, first);
    checkBelow(right, count, first);
    require(LibLanes.lanes_multiply(kernel, open(), left, right, count, first));
  }

  @Override
  public void invert(int[] slots, int first) {
    Objects.checkFromIndexSize(first, slots.length, reserved);
    checkBelow(slots, slots.length, first);
    if (field.values == 1) {
      for (int i = 0; i < slots.length; i++) {
        load(inverse(store(new int[] {slots[i]})), first + i);
      }
    } else {
      LibLanes.lanes_negate(kernel, open(), slots, slots.length, first);
    }
  }

  @Override
  public void copy(int[] slots, int first) {
    Objects.checkFromIndexSize(first, slots.length, reserved);
    checkBelow(slots, slots.length, reserved);
    LibLanes.lanes_copy(kernel, open(), slots, slots.length, first);
  }

  /** For residues only. */
  byte[] powers(byte[] bases, BigInteger exponent) {
    byte[] records = bases.clone();
    byte[] digits = exponent.toByteArray();
    LibLanes.lanes_raise(
        kernel, open(), records, records.length / recordBytes, digits, digits.length);
    return records;
  }

  /** For points only. Replaces each (x, y) by (x³ + ax + b, y²). */
  void sides(byte[] records) {
    LibLanes.lanes_sides(kernel, open(), records, records.length / recordBytes);
  }

  /** For points only. See {@link CurveEquation#lift}. */
  byte[] lift(byte[] numbers, BigInteger exponent) {
    byte[] records = numbers.clone();
    byte[] digits = exponent.toByteArray();
    LibLanes.lanes_lift(
        kernel, open(), records, records.length / recordBytes, digits, digits.length);
    return records;
  }

  /** See {@link KernelBuckets#productsByBit}. It overwrites the slots. */
  byte[] productsByBit(byte[] bases, byte[] exponents, int width, Range windows) {
    int count = bases.length / recordBytes;
    Objects.checkIndex(count - 1, KernelBuckets.MAX_BASES);
    Objects.checkFromToIndex(2, width, KernelBuckets.MAX_WIDTH);
    Objects.checkIndex(windows.size() - 1, KernelBuckets.MAX_BUCKETS >> width);
    Objects.checkIndex(windows.from(), Limits.MODULUS_BITS);
    int bytes = exponents.length / count;
    Objects.checkIndex(0, bytes);
    byte[] products = new byte[Math.multiplyExact(windows.size() * width, recordBytes)];
    require(
        LibLanes.lanes_bucket_products(
            kernel,
            open(),
            bases,
            exponents,
            bytes,
            count,
            width,
            windows.from(),
            windows.size(),
            products));
    return products;
  }

  private static void require(int status) {
    if (status == LibLanes.NO_MEMORY) {
      throw new OutOfMemoryError("no native memory for buckets");
    }
    if (status != LibLanes.DONE) {
      throw new IllegalStateException("a batch of sums has no inverse");
    }
  }

  /** Inverts a residue, in place. */
  private byte[] inverse(byte[] record) {
    BigInteger number = FixedWidth.get(record, 0, field.bytes);
    FixedWidth.put(record, 0, field.bytes, BigIntegers.modOddInverseVar(field.modulus, number));
    return record;
  }

  private static void checkBelow(int[] slots, int count, int bound) {
    for (int i = 0; i < count; i++) {
      Objects.checkIndex(slots[i], bound);
    }
  }

  private long open() {
    if (address == 0) {
      throw new IllegalStateException("the workspace is closed");
    }
    return address;
  }

  @Override
  public void close() {
    if (address != 0) {
      LibLanes.lanes_close(kernel, address);
      address = 0;
    }
  }
}
