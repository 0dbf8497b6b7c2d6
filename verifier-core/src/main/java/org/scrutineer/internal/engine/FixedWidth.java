package org.scrutineer.internal.engine;

import java.math.BigInteger;
import org.bouncycastle.util.BigIntegers;

/** Unsigned big-endian numbers of one width, laid end to end in an array. */
public final class FixedWidth {
  private FixedWidth() {}

  public static int bytesFor(BigInteger value) {
    return (value.bitLength() + 7) / 8;
  }

  public static BigInteger get(byte[] records, int index, int width) {
    return new BigInteger(1, records, index * width, width);
  }

  public static void put(byte[] records, int index, int width, BigInteger value) {
    BigIntegers.asUnsignedByteArray(value, records, index * width, width);
  }

  public static byte[] of(int width, BigInteger... values) {
    byte[] records = new byte[values.length * width];
    for (int i = 0; i < values.length; i++) {
      put(records, i, width, values[i]);
    }
    return records;
  }

  public static byte[] repeat(byte[] record, int times) {
    byte[] records = new byte[record.length * times];
    for (int at = 0; at < records.length; at += record.length) {
      System.arraycopy(record, 0, records, at, record.length);
    }
    return records;
  }

  public static boolean isZero(byte[] bytes, int offset, int length) {
    for (int i = offset + length - 1; i >= offset; i--) {
      if (bytes[i] != 0) {
        return false;
      }
    }
    return true;
  }

  /** Splits a number into {@code count} limbs of at most 60 bits, lowest first. */
  public static void toLimbs(
      byte[] bytes, int offset, int width, long[] limbs, int at, int count, int limbBits) {
    long mask = (1L << limbBits) - 1;
    long limb = 0;
    int filled = 0;
    int next = 0;
    for (int i = offset + width - 1; i >= offset && next < count; i--) {
      long octet = bytes[i] & 0xff;
      limb |= octet << filled;
      filled += 8;
      if (filled >= limbBits) {
        limbs[at + next++] = limb & mask;
        filled -= limbBits;
        limb = octet >>> (8 - filled);
      }
    }
    for (; next < count; next++) {
      limbs[at + next] = limb;
      limb = 0;
    }
  }

  /** The reverse of {@link #toLimbs}. */
  public static void fromLimbs(
      long[] limbs, int at, int count, int limbBits, byte[] bytes, int offset, int width) {
    int next = 0;
    long rest = 0;
    int left = 0;
    for (int i = offset + width - 1; i >= offset; i--) {
      if (left >= 8) {
        bytes[i] = (byte) rest;
        rest >>>= 8;
        left -= 8;
      } else {
        long limb = next < count ? limbs[at + next++] : 0;
        bytes[i] = (byte) (rest | (limb << left));
        rest = limb >>> (8 - left);
        left += limbBits - 8;
      }
    }
  }
}
