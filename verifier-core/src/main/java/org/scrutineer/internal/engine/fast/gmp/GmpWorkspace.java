package org.scrutineer.internal.engine.fast.gmp;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.Objects;
import org.bouncycastle.util.Arrays;
import org.bouncycastle.util.BigIntegers;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.engine.fast.Workspace;

/** Residues as GMP limbs in native memory. */
final class GmpWorkspace implements Workspace {
  // The block starts with these, each as long as a slot, and goes on with the slots.
  private static final int MODULUS = 0;
  private static final int PRODUCT = 1;
  private static final int QUOTIENT = 3;
  private static final int FIRST_SLOT = 5;

  private final BigInteger modulus;
  private final int recordBytes;
  private final int limbs;
  private final int stride;
  private final NativeBlock block;
  private int slots;

  GmpWorkspace(BigInteger modulus) {
    this.modulus = modulus;
    recordBytes = FixedWidth.bytesFor(modulus);
    limbs = (recordBytes + 7) / 8;
    stride = 8 * limbs;
    block = new NativeBlock((long) FIRST_SLOT * stride);
    write(MODULUS, FixedWidth.of(recordBytes, modulus), 0);
  }

  @Override
  public void reserve(int count) {
    block.reserve((long) (FIRST_SLOT + count) * stride);
    slots = Math.max(slots, count);
  }

  @Override
  public void load(byte[] records, int first) {
    for (int i = 0; i < records.length / recordBytes; i++) {
      write(place(first + i), records, i * recordBytes);
    }
  }

  @Override
  public byte[] store(int[] stored) {
    byte[] records = new byte[stored.length * recordBytes];
    byte[] value = new byte[recordBytes];
    for (int i = 0; i < stored.length; i++) {
      block.bytes().get(place(stored[i]) * stride, value);
      System.arraycopy(Arrays.reverseInPlace(value), 0, records, i * recordBytes, recordBytes);
    }
    return records;
  }

  @Override
  public void multiply(int[] left, int[] right, int count, int first) {
    long product = address(PRODUCT);
    for (int i = 0; i < count; i++) {
      long a = address(place(left[i]));
      if (left[i] == right[i]) {
        LibGmp.__gmpn_sqr(product, a, limbs);
      } else {
        LibGmp.__gmpn_mul_n(product, a, address(place(right[i])), limbs);
      }
      long result = address(place(first + i));
      LibGmp.__gmpn_tdiv_qr(
          address(QUOTIENT), result, 0, product, 2L * limbs, address(MODULUS), limbs);
    }
  }

  @Override
  public void invert(int[] inverted, int first) {
    for (int i = 0; i < inverted.length; i++) {
      var value = new BigInteger(1, store(new int[] {inverted[i]}));
      load(FixedWidth.of(recordBytes, BigIntegers.modOddInverseVar(modulus, value)), first + i);
    }
  }

  @Override
  public void copy(int[] copied, int first) {
    for (int i = 0; i < copied.length; i++) {
      block
          .bytes()
          .put(place(first + i) * stride, block.bytes(), place(copied[i]) * stride, stride);
    }
  }

  /** Raises slots 0 to {@code count - 1} to a non-negative power, in place. */
  void raise(int count, BigInteger exponent) {
    int exponentLimbs = exponent.bitLength() / Long.SIZE + 1;
    int integers = 4 * LibGmp.MPZ_BYTES;
    try (var scratch = new NativeBlock(integers + 8L * exponentLimbs)) {
      scratch.bytes().put(integers, Arrays.reverse(FixedWidth.of(8 * exponentLimbs, exponent)));
      long power = scratch.address();
      long base = power + LibGmp.MPZ_BYTES;
      long e = LibGmp.__gmpz_roinit_n(base + LibGmp.MPZ_BYTES, power + integers, exponentLimbs);
      long m = LibGmp.__gmpz_roinit_n(base + 2 * LibGmp.MPZ_BYTES, address(MODULUS), limbs);
      LibGmp.__gmpz_init(power);
      try {
        for (int slot = 0; slot < count; slot++) {
          long at = address(place(slot));
          LibGmp.__gmpz_powm(power, LibGmp.__gmpz_roinit_n(base, at, limbs), e, m);
          block.bytes().put(place(slot) * stride, new byte[stride]);
          LibGmp.__gmpz_export(at, 0, -1, 8, 0, 0, power);
        }
      } finally {
        LibGmp.__gmpz_clear(power);
      }
    }
  }

  /** Overwrites slot 0. */
  BitSet nonSquares(byte[] records) {
    reserve(1);
    var found = new BitSet();
    try (var integers = new NativeBlock(2 * LibGmp.MPZ_BYTES)) {
      long m =
          LibGmp.__gmpz_roinit_n(integers.address() + LibGmp.MPZ_BYTES, address(MODULUS), limbs);
      for (int i = 0; i < records.length / recordBytes; i++) {
        write(place(0), records, i * recordBytes);
        long value = LibGmp.__gmpz_roinit_n(integers.address(), address(place(0)), limbs);
        found.set(i, LibGmp.__gmpz_jacobi(value, m) != 1);
      }
    }
    return found;
  }

  private void write(int place, byte[] records, int offset) {
    byte[] lowFirst = new byte[stride];
    for (int i = 0; i < recordBytes; i++) {
      lowFirst[i] = records[offset + recordBytes - 1 - i];
    }
    block.bytes().put(place * stride, lowFirst);
  }

  private int place(int slot) {
    return FIRST_SLOT + Objects.checkIndex(slot, slots);
  }

  private long address(int place) {
    return block.address() + (long) place * stride;
  }

  @Override
  public void close() {
    block.close();
  }
}
