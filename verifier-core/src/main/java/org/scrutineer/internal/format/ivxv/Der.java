package org.scrutineer.internal.format.ivxv;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.function.Function;
import org.scrutineer.internal.input.Malformed;

/** Reads the values of one DER sequence in turn. Any other spelling of a value is refused. */
final class Der {
  static final int INTEGER = 0x02;
  static final int BIT_STRING = 0x03;
  static final int OCTET_STRING = 0x04;
  static final int OBJECT_IDENTIFIER = 0x06;
  static final int GENERAL_STRING = 0x1b;
  static final int SEQUENCE = 0x30;

  private static final int LONG_FORM = 0x80;
  private static final int MOST_LENGTH_BYTES = 3;

  private final byte[] bytes;
  private final int from;
  private final int end;
  private final Function<String, Malformed> complaint;
  private int at;

  private Der(byte[] bytes, int at, int end, Function<String, Malformed> complaint) {
    this.bytes = bytes;
    this.from = at;
    this.at = at;
    this.end = end;
    this.complaint = complaint;
  }

  static Der of(byte[] bytes, Function<String, Malformed> complaint) {
    return new Der(bytes, 0, bytes.length, complaint);
  }

  /** The inside of the one sequence that these bytes are. */
  static Der sequenceOf(byte[] bytes, Function<String, Malformed> complaint) {
    Der whole = of(bytes, complaint);
    Der inside = whole.sequence();
    whole.end();
    return inside;
  }

  /** The tag and length that precede so many bytes of content. */
  static byte[] header(int tag, int length) {
    int extra = length < LONG_FORM ? 0 : Integer.BYTES - Integer.numberOfLeadingZeros(length) / 8;
    byte[] header = new byte[2 + extra];
    header[0] = (byte) tag;
    header[1] = (byte) (extra == 0 ? length : LONG_FORM + extra);
    for (int i = 0; i < extra; i++) {
      header[header.length - 1 - i] = (byte) (length >>> (8 * i));
    }
    return header;
  }

  Der sequence() {
    int length = open(SEQUENCE);
    at += length;
    return new Der(bytes, at - length, at, complaint);
  }

  /** The content of the next value, which must have this tag. */
  byte[] content(int tag) {
    int length = open(tag);
    at += length;
    return Arrays.copyOfRange(bytes, at - length, at);
  }

  BigInteger integer() {
    byte[] content = content(INTEGER);
    // A first byte that only repeats the sign of the second is not needed.
    if (content.length == 0 || (content.length > 1 && content[0] == content[1] >> 7)) {
      throw malformed("an integer is not in its shortest form");
    }
    return new BigInteger(content);
  }

  String string() {
    return new String(content(GENERAL_STRING), StandardCharsets.ISO_8859_1);
  }

  /** The content of an object identifier, in hex. */
  String identifier() {
    return HexFormat.of().formatHex(content(OBJECT_IDENTIFIER));
  }

  /** The encoding of the values that have been read. */
  byte[] readSoFar() {
    return Arrays.copyOfRange(bytes, from, at);
  }

  boolean hasMore() {
    return at < end;
  }

  void end() {
    if (hasMore()) {
      throw malformed("more follows the last value");
    }
  }

  Malformed malformed(String problem) {
    return complaint.apply("DER, byte " + at + ": " + problem);
  }

  /** Passes over a header, and returns a length that lies within this sequence. */
  private int open(int tag) {
    if (end - at < 2 || bytes[at] != tag) {
      throw malformed("expected a value with the tag 0x" + HexFormat.of().toHexDigits((byte) tag));
    }
    int length = bytes[at + 1] & 0xff;
    int start = at + 2;
    if (length >= LONG_FORM) {
      int extra = length - LONG_FORM;
      if (extra > MOST_LENGTH_BYTES || extra > end - start) {
        throw malformed("the length runs past the end");
      }
      length = 0;
      for (int i = 0; i < extra; i++) {
        length = (length << 8) | (bytes[start++] & 0xff);
      }
      if (length < LONG_FORM || bytes[at + 2] == 0) {
        throw malformed("a length is not in its shortest form");
      }
    }
    if (length > end - start) {
      throw malformed("the length runs past the end");
    }
    at = start;
    return length;
  }
}
