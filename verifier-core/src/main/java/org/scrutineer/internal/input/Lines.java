package org.scrutineer.internal.input;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** Walks a file that has one record on each line. */
public final class Lines {
  /** Consumes one line, without its line feed. */
  @FunctionalInterface
  public interface Visitor {
    void visit(byte[] line) throws IOException;
  }

  private Lines() {}

  /** Passes over blank lines, and adds the line's number to what the visitor finds malformed. */
  public static void forEach(InputStream in, String file, Visitor visitor) throws IOException {
    var line = new ByteArrayOutputStream();
    byte[] block = new byte[1 << 16];
    long number = 1;
    for (int count; (count = in.read(block)) >= 0; ) {
      int start = 0;
      for (int at = 0; at < count; at++) {
        if (block[at] == '\n') {
          line.write(block, start, at - start);
          visit(line.toByteArray(), number++, visitor);
          line.reset();
          start = at + 1;
        }
      }
      line.write(block, start, count - start);
      Limits.require(line.size(), Limits.SMALL_FILE_BYTES, file, "the length of a line");
    }
    visit(line.toByteArray(), number, visitor);
  }

  private static void visit(byte[] line, long number, Visitor visitor) throws IOException {
    try {
      if (!new String(line, StandardCharsets.ISO_8859_1).isBlank()) {
        visitor.visit(line);
      }
    } catch (Malformed e) {
      throw new Malformed(e.file(), "on line " + number + ": " + e.getMessage());
    }
  }
}
