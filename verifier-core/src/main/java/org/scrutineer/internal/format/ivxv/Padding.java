package org.scrutineer.internal.format.ivxv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Arrays;
import java.util.Optional;

/** The frame around the text of a plaintext: 00, a first byte, any number of ff, a last byte. */
record Padding(byte first, byte last) {
  static final int LEAST_BYTES = 3;

  private static final byte FILL = (byte) 0xff;

  /** The text must leave room for the padding. */
  byte[] around(byte[] text, int length) {
    byte[] padded = new byte[length];
    int start = length - text.length;
    Arrays.fill(padded, 1, start, FILL);
    padded[1] = first;
    padded[start - 1] = last;
    System.arraycopy(text, 0, padded, start, text.length);
    return padded;
  }

  Optional<String> textIn(byte[] padded) {
    int at = 2;
    while (at < padded.length && padded[at] == FILL) {
      at++;
    }
    if (at >= padded.length || padded[0] != 0 || padded[1] != first || padded[at] != last) {
      return Optional.empty();
    }
    try {
      ByteBuffer text = ByteBuffer.wrap(padded, at + 1, padded.length - at - 1);
      return Optional.of(UTF_8.newDecoder().decode(text).toString());
    } catch (CharacterCodingException e) {
      return Optional.empty();
    }
  }
}
