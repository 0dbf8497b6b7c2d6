package org.scrutineer.internal.base;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.bouncycastle.util.BigIntegers;

/** Unsigned big-endian numbers of one width, laid end to end in an array. */
public final class FixedWidth {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);

  private FixedWidth() {}

  public static int bytesFor(BigInteger value) {
    return (value.bitLength() + 7) / 8;
  }

  public static BigInteger get(byte[] records, int index, int width) {
    // BigInteger would skip them a byte at a time, and a short scalar of a long q is mostly zeros.
    int from = index * width;
    int end = from + width;
    while (end - from > Long.BYTES && (long) WORDS.get(records, from) == 0) {
      from += Long.BYTES;
    }
    return new BigInteger(1, records, from, end - from);
  }

  public static BigInteger[] all(byte[] records, int width) {
    BigInteger[] values = new BigInteger[records.length / width];
    for (int i = 0; i < values.length; i++) {
      values[i] = get(records, i, width);
    }
    return values;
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

  /** Four bytes, big-endian. */
  public static byte[] word(int value) {
    return ByteBuffer.allocate(Integer.BYTES).putInt(value).array();
  }

  public static byte[] repeat(byte[] record, int times) {
    byte[] records = new byte[record.length * times];
    for (int at = 0; at < records.length; at += record.length) {
      System.arraycopy(record, 0, records, at, record.length);
    }
    return records;
  }

  /** The largest number of this width, which lies in no group. */
  public static byte[] allOnes(int width) {
    byte[] record = new byte[width];
    Arrays.fill(record, (byte) 0xff);
    return record;
  }

  public static boolean isZero(byte[] bytes, int offset, int length) {
    for (int i = offset + length - 1; i >= offset; i--) {
      if (bytes[i] != 0) {
        return false;
      }
    }
    return true;
  }

  /** Replaces the number at this offset by its difference from one that is at least as large. */
  public static void subtractFrom(byte[] minuend, byte[] bytes, int offset) {
    int borrow = 0;
    for (int i = minuend.length - 1; i >= 0; i--) {
      borrow += (minuend[i] & 0xff) - (bytes[offset + i] & 0xff);
      bytes[offset + i] = (byte) borrow;
      borrow >>= 8;
    }
  }

  /** Compares the number at this offset with another of the same width. */
  public static int compare(byte[] bytes, int offset, byte[] other) {
    return Arrays.compareUnsigned(bytes, offset, offset + other.length, other, 0, other.length);
  }

  /** Splits a number into {@code count} limbs of fewer than 64 bits, lowest first. */
  public static void toLimbs(
      byte[] bytes, int offset, int width, long[] limbs, int at, int count, int limbBits) {
    long mask = (1L << limbBits) - 1;
    long rest = 0;
    int restBits = 0;
    int end = offset + width;
    for (int i = at; i < at + count; i++) {
      if (restBits >= limbBits) {
        limbs[i] = rest & mask;
        rest >>>= limbBits;
      } else {
        long word = wordBefore(bytes, offset, end);
        end -= Long.BYTES;
        limbs[i] = (rest | (word << restBits)) & mask;
        rest = word >>> (limbBits - restBits);
        restBits += Long.SIZE;
      }
      restBits -= limbBits;
    }
  }

  /** The eight bytes before {@code end}, of which those before {@code start} count as zeros. */
  private static long wordBefore(byte[] bytes, int start, int end) {
    if (end - start >= Long.BYTES) {
      return (long) WORDS.get(bytes, end - Long.BYTES);
    }
    long word = 0;
    for (int i = start; i < end; i++) {
      word = (word << 8) | (bytes[i] & 0xff);
    }
    return word;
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
