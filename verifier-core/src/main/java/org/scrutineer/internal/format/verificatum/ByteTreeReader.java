package org.scrutineer.internal.format.verificatum;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.input.Malformed;

/**
 * Reads one byte tree from a stream, top down. The caller says what must come next, so the input
 * picks neither a depth nor an allocation.
 */
public final class ByteTreeReader {
  static final int HEADER_BYTES = 5;
  static final int NODE = 0;
  static final int LEAF = 1;

  /** Reads a part of a tree. */
  @FunctionalInterface
  interface Parser<T> {
    T parse(ByteTreeReader tree) throws IOException;
  }

  private final InputStream in;
  private final String file;
  private final long size;

  /** Bytes that have been read ahead. A stream's own buffer costs more than a short leaf does. */
  private final ByteBuffer ahead;

  private long position;

  /** Where the header that was read last begins. */
  private long start;

  public ByteTreeReader(InputStream in, long size, String file) {
    this.in = in;
    this.ahead = ByteBuffer.allocate((int) Math.min(size + HEADER_BYTES, 1 << 16)).limit(0);
    this.file = file;
    this.size = size;
  }

  static <T> T read(InputFile file, Parser<T> parser) {
    long size = file.size();
    return file.read(in -> parser.parse(new ByteTreeReader(in, size, file.name())));
  }

  /** Enters a node, and returns the number of its children. */
  public int anyNode() throws IOException {
    return header(NODE, HEADER_BYTES);
  }

  public boolean atLeaf() throws IOException {
    start = position;
    readAhead(HEADER_BYTES);
    return ahead.get(ahead.position()) == LEAF;
  }

  /** Passes over a leaf, and returns its length. */
  int skipLeaf() throws IOException {
    int length = enterAnyLeaf();
    skip(length);
    return length;
  }

  /** Returns the length of a leaf, whose bytes the caller then takes or skips. */
  public int enterAnyLeaf() throws IOException {
    return header(LEAF, 1);
  }

  public byte[] take(int length) throws IOException {
    byte[] data = new byte[length];
    fill(data, 0, length);
    return data;
  }

  public void skip(int length) throws IOException {
    int skipped = Math.min(length, ahead.remaining());
    ahead.position(ahead.position() + skipped);
    in.skipNBytes((long) length - skipped);
    position += length;
  }

  public long position() {
    return position;
  }

  void node(int children) throws IOException {
    int found = anyNode();
    if (found != children) {
      throw malformed("expected a node of " + children + " children, found " + found);
    }
  }

  byte[] anyLeaf() throws IOException {
    return take(enterAnyLeaf());
  }

  /** Reads a leaf of exactly this length. */
  void leaf(byte[] target, int offset, int length) throws IOException {
    enterLeaf(length);
    fill(target, offset, length);
  }

  byte[] leaf(int length) throws IOException {
    enterLeaf(length);
    Limits.require(length, Limits.ROWS, file, "the length of a leaf");
    return take(length);
  }

  /** Passes over the whole tree, whatever its shape. */
  public void skipToEnd() throws IOException {
    for (long pending = 1; pending > 0; pending--) {
      if (atLeaf()) {
        skipLeaf();
      } else {
        pending += anyNode();
      }
    }
    end();
  }

  /** Reads as many bytes as this tree has, and says whether they are the same. */
  boolean matches(byte[] subtree) throws IOException {
    return Arrays.equals(take(subtree.length), subtree);
  }

  public void end() {
    start = position;
    if (position != size) {
      throw malformed("the tree ends here, but the file has " + size + " bytes");
    }
  }

  Malformed malformed(String problem) {
    return new Malformed(file, "at byte " + start + ": " + problem);
  }

  private void enterLeaf(int length) throws IOException {
    int found = header(LEAF, 1);
    if (found != length) {
      throw malformed("expected a leaf of " + length + " bytes, found " + found);
    }
  }

  private int header(int tag, int unitBytes) throws IOException {
    start = position;
    readAhead(HEADER_BYTES);
    position += HEADER_BYTES;
    int found = ahead.get() & 0xff;
    if (found != tag) {
      String expected = tag == NODE ? "a node (tag 0)" : "a leaf (tag 1)";
      throw malformed("expected " + expected + ", found tag " + found);
    }
    long count = Integer.toUnsignedLong(ahead.getInt());
    if (count > Integer.MAX_VALUE || count * unitBytes > size - position) {
      String what = count + (tag == NODE ? " children" : " bytes");
      throw malformed(what + " are announced, but the file ends too soon for them");
    }
    return (int) count;
  }

  private void fill(byte[] target, int offset, int length) throws IOException {
    for (int done = 0; done < length; ) {
      readAhead(1);
      int part = Math.min(length - done, ahead.remaining());
      ahead.get(target, offset + done, part);
      done += part;
    }
    position += length;
  }

  private void readAhead(int least) throws IOException {
    if (ahead.remaining() < least) {
      int kept = ahead.compact().position();
      ahead.flip().limit(kept + in.readNBytes(ahead.array(), kept, ahead.capacity() - kept));
      if (ahead.remaining() < least) {
        throw malformed("the file ends in the middle of the tree");
      }
    }
  }
}
