package org.scrutineer.internal.cli;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Locale;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;

/** Prints any byte tree, a line for each node and leaf. Unlike a verifier it expects no shape. */
final class TreeDump {
  private static final int NODE = 0;
  private static final int LEAF = 1;
  private static final int HEADER_BYTES = 5;
  private static final int DEEPEST = 64;
  private static final int CHILDREN_SHOWN = 8;
  private static final int BYTES_SHOWN = 66;
  private static final int CHUNK_BYTES = 1 << 16;

  private final DataInputStream in;
  private final String file;
  private final long size;
  private final boolean full;
  private final PrintWriter out;
  private long position;

  private TreeDump(InputStream in, Path file, boolean full, PrintWriter out) throws IOException {
    this.in = new DataInputStream(new BufferedInputStream(in));
    this.file = file.toString();
    this.size = Files.size(file);
    this.full = full;
    this.out = out;
  }

  /** No text, zip or DER file begins with either tag. */
  static boolean suits(Path file) {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    try (InputStream in = Files.newInputStream(file)) {
      int tag = in.read();
      return tag == NODE || tag == LEAF || file.toString().endsWith(".bt");
    } catch (IOException e) {
      throw new Unverifiable("cannot read " + file, e);
    }
  }

  /** Prints as far as the tree is well formed, and then throws {@link Malformed}. */
  static void write(Path file, boolean full, PrintWriter out) {
    try (InputStream in = Files.newInputStream(file)) {
      var dump = new TreeDump(in, file, full, out);
      dump.tree(0, "", true);
      if (dump.position < dump.size) {
        throw dump.malformed("the tree ends here, but the file has " + dump.size + " bytes");
      }
    } catch (IOException e) {
      throw new Unverifiable("cannot read " + file, e);
    }
  }

  private void tree(int depth, String label, boolean shown) throws IOException {
    Limits.require(depth, DEEPEST, file, "the depth of the tree");
    if (size - position < HEADER_BYTES) {
      throw malformed("the file ends in the middle of the tree");
    }
    int tag = in.readUnsignedByte();
    long count = Integer.toUnsignedLong(in.readInt());
    if (tag != NODE && tag != LEAF) {
      throw malformed("expected a node (tag 0) or a leaf (tag 1), found tag " + tag);
    } else if (tag == LEAF && count > size - position - HEADER_BYTES) {
      throw malformed(count + " bytes are announced, but the file ends too soon for them");
    }
    if (shown) {
      out.print(margin(String.valueOf(position), depth) + label);
      out.print((tag == NODE ? "node of " : "leaf of ") + count + (tag == NODE ? "\n" : "  "));
    }
    position += HEADER_BYTES;
    if (tag == NODE) {
      children(depth + 1, count, shown);
    } else {
      data(count, shown);
    }
  }

  private void children(int depth, long count, boolean shown) throws IOException {
    for (long i = 0; i < count; i++) {
      tree(depth, "[" + i + "] ", shown && (full || i < CHILDREN_SHOWN));
    }
    if (shown && !full && count > CHILDREN_SHOWN) {
      out.print(margin("", depth) + "... and " + (count - CHILDREN_SHOWN) + " more\n");
    }
  }

  private void data(long count, boolean shown) throws IOException {
    long printed = 0;
    if (shown) {
      printed = full ? count : Math.min(count, BYTES_SHOWN);
      String text = "";
      for (long done = 0; done < printed; done += CHUNK_BYTES) {
        byte[] bytes = in.readNBytes((int) Math.min(CHUNK_BYTES, printed - done));
        out.print(HexFormat.of().formatHex(bytes));
        text = new String(bytes, StandardCharsets.ISO_8859_1);
      }
      boolean readable = count <= BYTES_SHOWN && text.matches("[ -~]+");
      out.print((printed < count ? "..." : readable ? "  " + Quote.of(text) : "") + "\n");
    }
    in.skipNBytes(count - printed);
    position += count;
  }

  private static String margin(String offset, int depth) {
    return String.format(Locale.ROOT, "%8s  %s", offset, "  ".repeat(depth));
  }

  private Malformed malformed(String problem) {
    return new Malformed(file, "at byte " + position + ": " + problem);
  }
}
