package org.scrutineer.internal.engine.fast;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.engine.Records;

/**
 * Remembers the powers x^(2^(128·j)) of recent residues. With them a long exponent becomes many
 * short ones, which need few squarings and fill the lanes. That counts in small proofs, which raise
 * g and the keys again and again.
 */
final class Ladders {
  static final int STEP_BITS = 128;
  private static final int LEAST_BITS = 6 * STEP_BITS;
  private static final int MOST_BASES = 32;
  private static final int MEMORY_BYTES = 8 << 20;

  private final ModularKernel kernel;
  private final int width;

  /** The least recently used comes first. */
  private final Map<ByteBuffer, byte[]> known = new LinkedHashMap<>(16, 0.75f, true);

  private int held;

  Ladders(ModularKernel kernel) {
    this.kernel = kernel;
    this.width = kernel.identity().length;
  }

  /**
   * For each base in turn, the powers that an exponent of so many bits needs. There are none if
   * making them would cost more than the one chain of squarings that they replace.
   */
  Optional<byte[]> of(byte[] bases, int bits) {
    if (bits < LEAST_BITS || bases.length > MOST_BASES * width) {
      return Optional.empty();
    }
    int steps = Range.partsOf(bits, STEP_BITS);
    var all = Records.of(bases, width);
    List<ByteBuffer> keys =
        IntStream.range(0, all.size()).mapToObj(i -> ByteBuffer.wrap(all.get(i))).toList();
    Map<ByteBuffer, byte[]> ladders = recall(keys, steps);
    List<ByteBuffer> missing =
        keys.stream().distinct().filter(key -> !ladders.containsKey(key)).toList();
    if (missing.size() > kernel.lanes()) {
      return Optional.empty();
    }
    ladders.putAll(climb(missing, steps));
    var powers = ByteBuffer.allocate(bases.length * steps);
    keys.forEach(key -> powers.put(Objects.requireNonNull(ladders.get(key)), 0, steps * width));
    return Optional.of(powers.array());
  }

  /** For each exponent in turn, its digits from the lowest, each with its sign. */
  static BigInteger[] digits(BigInteger[] exponents, int steps) {
    BigInteger[] digits = new BigInteger[exponents.length * steps];
    BigInteger mask = BigInteger.ZERO.setBit(STEP_BITS).subtract(BigInteger.ONE);
    for (int i = 0; i < digits.length; i++) {
      BigInteger exponent = exponents[i / steps];
      BigInteger digit = exponent.abs().shiftRight(i % steps * STEP_BITS).and(mask);
      digits[i] = exponent.signum() < 0 ? digit.negate() : digit;
    }
    return digits;
  }

  private Map<ByteBuffer, byte[]> climb(List<ByteBuffer> bases, int steps) {
    var first = ByteBuffer.allocate(bases.size() * width);
    bases.forEach(base -> first.put(base.duplicate()));
    byte[] powers = first.array();
    byte[][] ladders = new byte[bases.size()][steps * width];
    for (int step = 0; step < steps && !bases.isEmpty(); step++) {
      powers = step == 0 ? powers : kernel.powers(powers, BigInteger.ZERO.setBit(STEP_BITS));
      for (int i = 0; i < ladders.length; i++) {
        System.arraycopy(powers, i * width, ladders[i], step * width, width);
      }
    }
    Map<ByteBuffer, byte[]> made = new HashMap<>();
    for (int i = 0; i < ladders.length; i++) {
      made.put(bases.get(i), ladders[i]);
      remember(bases.get(i), ladders[i]);
    }
    return made;
  }

  private synchronized Map<ByteBuffer, byte[]> recall(List<ByteBuffer> bases, int steps) {
    Map<ByteBuffer, byte[]> found = new HashMap<>();
    for (ByteBuffer base : bases) {
      byte[] ladder = known.get(base);
      if (ladder != null && ladder.length >= steps * width) {
        found.put(base, ladder);
      }
    }
    return found;
  }

  private synchronized void remember(ByteBuffer base, byte[] ladder) {
    byte[] earlier = known.put(base, ladder);
    held += ladder.length - (earlier == null ? 0 : earlier.length);
    for (Iterator<byte[]> oldest = known.values().iterator();
        held > MEMORY_BYTES;
        oldest.remove()) {
      held -= oldest.next().length;
    }
  }
}
