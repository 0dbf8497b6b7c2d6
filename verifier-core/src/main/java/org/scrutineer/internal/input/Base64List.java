package org.scrutineer.internal.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;

/**
 * Streams a UTF-8 file that is one JSON array of canonical base64 strings, each of any length.
 * {@link JsonReader} cannot: its parser either holds a string whole or decodes it leniently.
 */
public final class Base64List {
  /** Receives the decoded entries in order. */
  public interface Sink {
    /** The next bytes of the current entry. */
    void accept(ByteBuffer bytes);

    void endEntry();
  }

  private static final int END = -1;
  private static final int QUAD = 4;

  private final InputStream in;
  private final String file;
  private final Sink sink;
  private final byte[] buffer = new byte[64 << 10];

  /** The buffer as text, because the JVM searches a string many bytes at a time. */
  private String text = "";

  private int position;
  private int limit;

  // Where the next of each stands in the buffer, unless that is before the position.
  private int quote;
  private int backslash;

  private long offset;
  private final byte[] letters = new byte[16 << 10];
  private int letterCount;
  private int row;

  private Base64List(InputStream in, String file, Sink sink) {
    this.in = in;
    this.file = file;
    this.sink = sink;
  }

  /** Returns the number of entries. */
  public static int read(InputFile file, Sink sink) {
    return file.read(bytes -> new Base64List(bytes, file.name(), sink).array());
  }

  private int array() throws IOException {
    if (fill() && limit >= 3 && HexFormat.of().formatHex(buffer, 0, 3).equals("efbbbf")) {
      position = 3; // A byte-order mark.
    }
    if (token() != '[') {
      throw malformed("expected a JSON array in UTF-8");
    }
    for (int token = token(); token != ']'; row++) {
      if (row > 0) {
        require(token, ',', "a comma or the end of the array");
        token = token();
      }
      require(token, '"', "a string");
      Limits.require(row + 1L, Limits.ROWS, file, "the length of a list");
      string();
      token = token();
    }
    require(token(), END, "the end of the file");
    return row;
  }

  private void string() throws IOException {
    while (true) {
      if (backslash < position) {
        backslash = find('\\');
      }
      if (quote < position) {
        quote = find('"');
      }
      int stop = Math.min(quote, backslash);
      append(buffer, position, stop);
      position = stop;
      int next = next();
      if (next == '"') {
        break;
      } else if (next == END) {
        throw malformed("the file ends inside a string");
      }
      append(new byte[] {(byte) (next == '\\' ? escaped() : next)}, 0, 1);
    }
    ByteBuffer bytes = decode();
    byte[] tail = new byte[bytes.limit() % 3];
    bytes.get(bytes.limit() - tail.length, tail);
    byte[] quad = Base64.getEncoder().encode(tail);
    if (letterCount % QUAD != 0
        || !Arrays.equals(quad, 0, quad.length, letters, letterCount - quad.length, letterCount)) {
      throw malformed("base64 with missing padding or stray bits");
    }
    letterCount = 0;
    sink.accept(bytes);
    sink.endEntry();
  }

  private int find(char letter) {
    int at = text.indexOf(letter, position);
    return at < 0 ? limit : at;
  }

  /** Some JSON writers escape the letters '/', '+' and '='. */
  private int escaped() throws IOException {
    int kind = next();
    if (kind == '/') {
      return kind;
    } else if (kind == 'u' && next() == '0' && next() == '0') {
      int high = next();
      int low = next();
      if (HexFormat.isHexDigit(high) && HexFormat.isHexDigit(low)) {
        return HexFormat.fromHexDigit(high) << 4 | HexFormat.fromHexDigit(low);
      }
    }
    throw malformed("not base64");
  }

  private void append(byte[] source, int from, int to) {
    for (int at = from; at < to; ) {
      if (letterCount == letters.length) {
        if (letters[letterCount - 1] == '=') {
          throw malformed("not base64");
        }
        sink.accept(decode());
        letterCount = 0;
      }
      int part = Math.min(to - at, letters.length - letterCount);
      System.arraycopy(source, at, letters, letterCount, part);
      letterCount += part;
      at += part;
    }
  }

  private ByteBuffer decode() {
    try {
      return Base64.getDecoder().decode(ByteBuffer.wrap(letters, 0, letterCount));
    } catch (IllegalArgumentException e) {
      throw malformed("not base64");
    }
  }

  private void require(int token, int expected, String what) {
    if (token != expected) {
      throw malformed(token == END ? "the file ends inside the array" : "expected " + what);
    }
  }

  /** The next byte that is not white space. */
  private int token() throws IOException {
    int next;
    do {
      next = next();
    } while (next == ' ' || next == '\n' || next == '\r' || next == '\t');
    return next;
  }

  private int next() throws IOException {
    return position < limit || fill() ? buffer[position++] & 0xff : END;
  }

  private boolean fill() throws IOException {
    offset += limit;
    position = 0;
    limit = in.readNBytes(buffer, 0, buffer.length);
    text = new String(buffer, 0, limit, StandardCharsets.ISO_8859_1);
    quote = -1;
    backslash = -1;
    return limit > 0;
  }

  private Malformed malformed(String problem) {
    return new Malformed(file, "$[" + row + "], by byte " + (offset + position) + ": " + problem);
  }
}
