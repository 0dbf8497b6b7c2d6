package org.scrutineer.internal.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Walks a file that has one record on each line. Lines end in LF, CR LF or CR. */
public final class Lines {
  private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(UTF_8);

  /** Consumes one line without its end, given its number from 0. */
  @FunctionalInterface
  public interface Visitor {
    void visit(int row, byte[] line) throws IOException;
  }

  private Lines() {}

  /**
   * Passes over blank lines. Of one that is too long, the visitor gets one byte more than the most.
   */
  public static void forEach(InputStream in, String file, int mostBytes, Visitor visitor)
      throws IOException {
    var line = new ByteArrayOutputStream();
    byte[] block = new byte[1 << 16];
    byte previous = 0;
    int row = 0;
    for (int count; (count = in.read(block)) >= 0; ) {
      int start = 0;
      for (int at = 0; at < count; previous = block[at++]) {
        if (block[at] == '\r' || (block[at] == '\n' && previous != '\r')) {
          line.write(block, start, Math.min(at - start, mostBytes + 1 - line.size()));
          Limits.require(row, Limits.ROWS, file, "the number of lines");
          visit(row++, line, mostBytes, visitor);
        }
        start = block[at] == '\r' || block[at] == '\n' ? at + 1 : start;
      }
      line.write(block, start, Math.min(count - start, mostBytes + 1 - line.size()));
    }
    visit(row, line, mostBytes, visitor);
  }

  private static void visit(int row, ByteArrayOutputStream held, int mostBytes, Visitor visitor)
      throws IOException {
    byte[] line = held.toByteArray();
    held.reset();
    int mark = Arrays.equals(line, 0, Math.min(line.length, 3), BYTE_ORDER_MARK, 0, 3) ? 3 : 0;
    if (line.length > mostBytes
        || !IntStream.range(mark, line.length).allMatch(i -> line[i] == ' ' || line[i] == '\t')) {
      visitor.visit(row, line);
    }
  }
}
