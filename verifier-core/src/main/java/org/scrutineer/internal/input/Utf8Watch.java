package org.scrutineer.internal.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.util.OptionalLong;

/**
 * Passes bytes on, and notes where they stop being UTF-8. Some versions of the JSON parser take
 * overlong forms, and an application may impose one of those on the library.
 */
final class Utf8Watch extends InputStream {
  private static final int BUFFER = 2048;

  private final InputStream source;
  private final CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
  private final ByteBuffer pending = ByteBuffer.allocate(BUFFER);
  private final CharBuffer discarded = CharBuffer.allocate(BUFFER);
  private long decoded;
  private boolean broken;

  Utf8Watch(InputStream source) {
    this.source = source;
  }

  /** The offset of the first byte that is no part of a whole character, once all are read. */
  OptionalLong firstBadByte() {
    return pending.position() > 0 ? OptionalLong.of(decoded) : OptionalLong.empty();
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    int count = source.read(buffer, offset, length);
    for (int done = 0; done < count && !broken; ) {
      int part = Math.min(count - done, pending.remaining());
      pending.put(buffer, offset + done, part).flip();
      broken = decoder.decode(pending, discarded.clear(), false).isError();
      decoded += pending.position();
      pending.compact();
      done += part;
    }
    return count;
  }
}
