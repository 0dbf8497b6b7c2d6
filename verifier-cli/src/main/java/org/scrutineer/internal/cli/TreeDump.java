package org.scrutineer.internal.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Locale;
import org.scrutineer.internal.format.verificatum.ByteTreeReader;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;

/** Prints any byte tree, a line for each node and leaf. Unlike a verifier it expects no shape. */
final class TreeDump {
  private static final int NODE = 0;
  private static final int LEAF = 1;

  private static final int DEEPEST = 64;
  private static final int CHILDREN_SHOWN = 8;
  private static final int BYTES_SHOWN = 66;
  private static final int CHUNK_BYTES = 1 << 16;

  private final ByteTreeReader tree;
  private final String file;

  private final boolean full;
  private final PrintWriter out;

  private TreeDump(InputStream in, Path file, boolean full, PrintWriter out) throws IOException {
    this.tree = new ByteTreeReader(in, Files.size(file), file.toString());
    this.file = file.toString();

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
      dump.tree.end();
    } catch (IOException e) {
      throw new Unverifiable("cannot read " + file, e);
    }
  }

  private void tree(int depth, String label, boolean shown) throws IOException {
    Limits.require(depth, DEEPEST, file, "the depth of the tree");
    String margin = margin(String.valueOf(tree.position()), depth) + label;
    if (tree.atLeaf()) {
      int length = tree.enterAnyLeaf();
      out.print(shown ? margin + "leaf of " + length + "  " : "");
      data(length, shown);
    } else {
      int count = tree.anyNode();
      out.print(shown ? margin + "node of " + count + "\n" : "");
      children(depth + 1, count, shown);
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

  private void data(int count, boolean shown) throws IOException {
    int printed = 0;
    if (shown) {
      printed = full ? count : Math.min(count, BYTES_SHOWN);
      String text = "";
      for (long done = 0; done < printed; done += CHUNK_BYTES) {
        byte[] bytes = tree.take((int) Math.min(CHUNK_BYTES, printed - done));
        out.print(HexFormat.of().formatHex(bytes));
        text = new String(bytes, StandardCharsets.ISO_8859_1);
      }
      boolean readable = count <= BYTES_SHOWN && text.matches("[ -~]+");
      out.print((printed < count ? "..." : readable ? "  " + Quote.of(text) : "") + "\n");
    }
    tree.skip(count - printed);
  }

  private static String margin(String offset, int depth) {
    return String.format(Locale.ROOT, "%8s  %s", offset, "  ".repeat(depth));
  }
}
