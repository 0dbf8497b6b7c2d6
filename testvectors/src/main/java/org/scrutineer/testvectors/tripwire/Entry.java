package org.scrutineer.testvectors.tripwire;

import java.util.Arrays;
import java.util.function.Supplier;
import org.scrutineer.internal.input.Tape;

/**
 * One entry of a list, whose bytes may be in the spool.
 *
 * @param wire whether it is a trip wire, which only the simulation knows at every layer
 */
record Entry(Supplier<byte[]> source, boolean wire) {
  static Entry of(byte[] bytes) {
    return new Entry(() -> bytes, false);
  }

  static Entry spooled(Tape tape, byte[] bytes, boolean wire) {
    int row = tape.size();
    tape.append(bytes);
    return new Entry(() -> tape.read(row, row + 1), wire);
  }

  byte[] bytes() {
    return source.get();
  }

  /** Cut short, or padded with zeros. */
  Entry resized(int length) {
    return new Entry(() -> Arrays.copyOf(bytes(), length), false);
  }

  Entry longer() {
    return resized(bytes().length + 1);
  }

  Entry flipped() {
    byte[] bytes = bytes().clone();
    bytes[bytes.length - 1] ^= 1;
    return of(bytes);
  }
}
