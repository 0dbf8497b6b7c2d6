package org.scrutineer.internal.engine.fast.java;

import java.math.BigInteger;
import java.util.BitSet;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.engine.fast.ModularKernel;
import org.scrutineer.internal.engine.fast.Workspace;

/** Residues on Java limbs. */
record ResidueKernel(Field field) implements ModularKernel {
  private static final int WINDOW = 4;

  @Override
  public byte[] identity() {
    return FixedWidth.of(field.bytes, BigInteger.ONE);
  }

  @Override
  public byte[] powers(byte[] bases, BigInteger exponent) {
    int width = field.bytes;
    byte[] powers = new byte[bases.length];
    if (field instanceof WideField) {
      // The JVM has machine code for this, which no Java loop matches on long numbers.
      for (int i = 0; i < bases.length / width; i++) {
        BigInteger power = FixedWidth.get(bases, i, width).modPow(exponent, field.modulus);
        FixedWidth.put(powers, i, width, power);
      }
      return powers;
    }
    int n = field.limbs;
    int[] digits = new int[exponent.bitLength() / WINDOW + 1];
    for (int bit = 0; bit < exponent.bitLength(); bit++) {
      digits[bit / WINDOW] |= exponent.testBit(bit) ? 1 << (bit % WINDOW) : 0;
    }
    long[] table = new long[n << WINDOW];
    long[] power = new long[n];
    field.copy(table, 0, field.valueOf(BigInteger.ONE), 0);
    for (int at = 0; at < bases.length; at += width) {
      field.decode(table, n, bases, at);
      raise(power, table, digits);
      field.encode(powers, at, power, 0);
    }
    return powers;
  }

  /** The table starts with 1 and the base. */
  private void raise(long[] power, long[] table, int[] digits) {
    int n = field.limbs;
    for (int d = 2; d < 1 << WINDOW; d++) {
      field.multiply(table, d * n, table, (d - 1) * n, table, n);
    }
    field.copy(power, 0, table, digits[digits.length - 1] * n);
    for (int i = digits.length - 2; i >= 0; i--) {
      for (int bit = 0; bit < WINDOW; bit++) {
        field.square(power, 0, power, 0);
      }
      if (digits[i] != 0) {
        field.multiply(power, 0, power, 0, table, digits[i] * n);
      }
    }
  }

  @Override
  public BitSet nonSquares(byte[] records) {
    return new Legendre(field.modulus).nonSquares(records);
  }

  @Override
  public Workspace newWorkspace() {
    return new Residues(field);
  }

  private static final class Residues extends LimbWorkspace {
    Residues(Field field) {
      super(field, 1);
    }

    @Override
    public void load(byte[] records, int first) {
      for (int i = 0; i < records.length / field.bytes; i++) {
        field.decode(limbs, (first + i) * stride, records, i * field.bytes);
      }
    }

    @Override
    public byte[] store(int[] slots) {
      byte[] records = new byte[slots.length * field.bytes];
      for (int i = 0; i < slots.length; i++) {
        field.encode(records, i * field.bytes, limbs, slots[i] * stride);
      }
      return records;
    }

    @Override
    public void multiply(int[] left, int[] right, int count, int first) {
      for (int i = 0; i < count; i++) {
        field.multiply(
            limbs, (first + i) * stride, limbs, left[i] * stride, limbs, right[i] * stride);
      }
    }

    @Override
    public void invert(int[] slots, int first) {
      for (int i = 0; i < slots.length; i++) {
        field.invert(limbs, (first + i) * stride, limbs, slots[i] * stride);
      }
    }
  }
}
