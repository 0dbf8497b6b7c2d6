package org.scrutineer.internal.input;

import java.io.IOException;
import java.io.InputStream;

/**
 * Refuses an XML file as soon as its document would no longer fit into memory. It leaves its source
 * open.
 */
final class DocumentMeter extends InputStream {
  /** Roughly what the node takes that a {@code <} or an {@code =} may begin, beside its text. */
  private static final int NODE_BYTES = 64;

  /** Those two in ASCII and Unicode, and then in EBCDIC, which the parser reads too. */
  private static final String MARKUP = "<=L~";

  private final InputStream source;
  private final String file;
  private final long limit = Runtime.getRuntime().maxMemory() / 3;
  private long spent;

  DocumentMeter(InputStream source, String file) {
    this.source = source;
    this.file = file;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
  }

  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    int count = source.read(buffer, offset, length);
    for (int i = offset; i < offset + count; i++) {
      spent += MARKUP.indexOf(buffer[i]) >= 0 ? NODE_BYTES : 1;
    }
    if (spent > limit) {
      throw new Unverifiable(
          file
              + ": the document is past the limit of a third of Java's memory: give Java more, with -Xmx in JAVA_OPTS");
    }
    return count;
  }
}
