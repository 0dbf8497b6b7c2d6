package org.scrutineer.internal.engine.bulk;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.scrutineer.internal.engine.FixedWidth;

/** Signed exponents, laid out for reading a few bits at a time. */
final class Exponents {
  private static final int WORD = 32;

  private final int bits;
  private final int words;
  private final long[] magnitudes;
  private final boolean[] negative;

  Exponents(BigInteger[] values) {
    int longest = 1;
    for (BigInteger value : values) {
      longest = Math.max(longest, value.abs().bitLength());
    }
    bits = longest;
    words = longest / WORD + 2;
    magnitudes = new long[values.length * words];
    negative = new boolean[values.length];
    long[] limbs = new long[words + 1];
    for (int i = 0; i < values.length; i++) {
      byte[] bytes = values[i].abs().toByteArray();
      FixedWidth.toLimbs(bytes, 0, bytes.length, limbs, 0, words, WORD);
      // Each word also carries the next one, so that no window straddles two reads. Word-major
      // order lets a pass over one window read memory in sequence.
      for (int word = 0; word < words; word++) {
        magnitudes[word * values.length + i] = limbs[word] | (limbs[word + 1] << WORD);
      }
      negative[i] = values[i].signum() < 0;
    }
  }

  int count() {
    return negative.length;
  }

  /** The length of the longest magnitude, at least 1. */
  int bits() {
    return bits;
  }

  /** Inverts the bases whose exponents are negative, so that {@link #digit} applies to them. */
  int[] withSigns(Circuit circuit, int[] bases) {
    int[] places = IntStream.range(0, bases.length).filter(i -> negative[i]).toArray();
    int[] inverses = circuit.inverses(Arrays.stream(places).map(i -> bases[i]).toArray());
    int[] signed = bases.clone();
    for (int k = 0; k < places.length; k++) {
      signed[places[k]] = inverses[k];
    }
    return signed;
  }

  /** Digit {@code window} of the magnitude in base 2^width. */
  int digit(int index, int window, int width) {
    return bitsAt(index, window * width, width);
  }

  /**
   * Digit {@code window} of the exponent in Booth's signed base 2^width, between -2^(width-1) and
   * 2^(width-1). It takes {@code bits() / width + 1} such digits to write every exponent.
   */
  int signedDigit(int index, int window, int width) {
    int withBitBelow =
        window == 0 ? bitsAt(index, 0, width) << 1 : bitsAt(index, window * width - 1, width + 1);
    int digit = ((withBitBelow + 1) >> 1) - ((withBitBelow >> width) << width);
    return negative[index] ? -digit : digit;
  }

  private int bitsAt(int index, int position, int width) {
    long word = magnitudes[position / WORD * negative.length + index];
    return (int) (word >>> (position % WORD)) & ((1 << width) - 1);
  }
}
