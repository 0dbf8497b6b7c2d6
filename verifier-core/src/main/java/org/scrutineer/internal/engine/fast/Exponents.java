package org.scrutineer.internal.engine.fast;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Range;

/** Signed exponents, to be read a few bits at a time. */
public final class Exponents {
  private final byte[] magnitudes;
  private final int bytes;
  private final BitSet negative;
  private final int bits;

  /** From magnitudes of so many bytes each, end to end. It takes the arguments over. */
  public Exponents(byte[] magnitudes, int bytes, BitSet negative) {
    this.magnitudes = magnitudes;
    this.bytes = bytes;
    this.negative = negative;
    byte[] largest = new byte[bytes];
    for (int at = 0; at < magnitudes.length; at += bytes) {
      if (FixedWidth.compare(magnitudes, at, largest) > 0) {
        System.arraycopy(magnitudes, at, largest, 0, bytes);
      }
    }
    bits = Math.max(1, new BigInteger(1, largest).bitLength());
  }

  public static Exponents of(BigInteger... values) {
    int bytes = Arrays.stream(values).mapToInt(BigInteger::bitLength).max().orElse(0) / 8 + 1;
    byte[] magnitudes = new byte[values.length * bytes];
    var negative = new BitSet();
    for (int i = 0; i < values.length; i++) {
      FixedWidth.put(magnitudes, i, bytes, values[i].abs());
      negative.set(i, values[i].signum() < 0);
    }
    return new Exponents(magnitudes, bytes, negative);
  }

  int count() {
    return magnitudes.length / bytes;
  }

  BigInteger get(int index) {
    BigInteger magnitude = FixedWidth.get(magnitudes, index, bytes);
    return negative.get(index) ? magnitude.negate() : magnitude;
  }

  /** The length of the longest magnitude, at least 1. */
  int bits() {
    return bits;
  }

  /** Inverts the bases whose exponents are negative, so that {@link #digits} applies to them. */
  int[] withSigns(Circuit circuit, int[] bases) {
    int[] places = negative.stream().toArray();
    int[] inverses = circuit.inverses(Arrays.stream(places).map(i -> bases[i]).toArray());
    int[] signed = bases.clone();
    for (int k = 0; k < places.length; k++) {
      signed[places[k]] = inverses[k];
    }
    return signed;
  }

  /** The same for records, for use with {@link #magnitudes}. */
  byte[] withSigns(Circuit circuit, byte[] bases) {
    return negative.isEmpty() ? bases : circuit.store(withSigns(circuit, circuit.load(bases)));
  }

  /** End to end, and not to be changed. */
  byte[] magnitudes() {
    return magnitudes;
  }

  /** Digit {@code window} of each magnitude in base 2^width. */
  int[] digits(int window, int width) {
    return bitsAt(window * width, width);
  }

  /**
   * Digit {@code window} of each exponent in Booth's signed base 2^width, between -2^(width-1) and
   * 2^(width-1). It takes {@code bits() / width + 1} such digits to write every exponent.
   */
  int[] signedDigits(int window, int width) {
    int below = window == 0 ? 0 : 1;
    int[] digits = bitsAt(window * width - below, width + below);
    for (int i = 0; i < digits.length; i++) {
      int withBitBelow = digits[i] << (1 - below);
      digits[i] = ((withBitBelow + 1) >> 1) - ((withBitBelow >> width) << width);
    }
    negative.stream().forEach(i -> digits[i] = -digits[i]);
    return digits;
  }

  Exponents slice(Range rows) {
    byte[] part = Arrays.copyOfRange(magnitudes, rows.from() * bytes, rows.to() * bytes);
    return new Exponents(part, bytes, negative.get(rows.from(), rows.to()));
  }

  /** Up to 17 bits of each magnitude, which lie in three bytes. Past its end they are 0. */
  private int[] bitsAt(int position, int width) {
    int low = Math.max(0, bytes - 1 - position / 8);
    int middle = Math.max(0, low - 1);
    int high = Math.max(0, low - 2);
    int mask = (1 << Math.max(0, Math.min(width, 8 * bytes - position))) - 1;
    int[] values = new int[count()];
    for (int i = 0, at = 0; i < values.length; i++, at += bytes) {
      int word =
          (magnitudes[at + low] & 0xff)
              | ((magnitudes[at + middle] & 0xff) << 8)
              | ((magnitudes[at + high] & 0xff) << 16);
      values[i] = (word >>> (position & 7)) & mask;
    }
    return values;
  }
}
