package org.scrutineer.internal.format.verificatum;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.hash.HashFunction;

/**
 * Compares a list with a file in any text form that {@code vmnc} writes. Each side gives digests,
 * of which one is common exactly if the file holds that list.
 */
final class TextForms {
  private TextForms() {}

  static List<String> ofPlaintexts(Directory directory, List<ElementVector> columns) {
    var decoder = new PlaintextDecoder(directory.named());
    Function<List<Element>, String> line =
        row -> new String(decoder.decode(row), UTF_8).replaceAll("[\\r\\n]", "") + "\n";
    Function<List<Element>, String> decimals =
        row -> bracketed(row.stream().map(TextForms::decimal).toList());
    return List.of(
        digest("", columns, line, ""),
        digest("", columns, decimals, ""),
        digest("[", columns, row -> asJson(tree(directory.session().plaintext(), row)), "]"));
  }

  static List<String> ofCiphertexts(Directory directory, Ciphertexts list) {
    Shape shape = directory.session().ciphertext();
    int m = list.width();
    Function<List<Element>, String> decimals =
        row ->
            bracketed(
                Lists.of(
                    m,
                    j ->
                        "{\"alpha\":"
                            + decimal(row.get(j))
                            + "\"beta\":"
                            + decimal(row.get(m + j))
                            + "}"));
    return List.of(
        digest("", list.columns(), row -> HexFormat.of().formatHex(tree(shape, row).array()), ""),
        digest("", list.columns(), decimals, ""),
        digest("[", list.columns(), row -> asJson(tree(shape, row)), "]"));
  }

  /**
   * The digests of a file as lines, and as hex or JSON less its commas and white space. A byte tree
   * has none.
   */
  static List<String> of(InputStream file) throws IOException {
    var in = new BufferedInputStream(file);
    if (PublishedForm.of(in) == PublishedForm.RAW) {
      return List.of();
    }
    MessageDigest lines = HashFunction.SHA_256.newDigest();
    MessageDigest dense = HashFunction.SHA_256.newDigest();
    int last = '\n';
    for (int next; (next = in.read()) >= 0; ) {
      if (next != '\r') {
        lines.update((byte) next);
        last = next;
      }
      if (next != ',' && !Character.isWhitespace(next)) {
        dense.update((byte) Character.toLowerCase(next));
      }
    }
    if (last != '\n') {
      lines.update((byte) '\n');
    }
    return List.of(hex(lines), hex(dense));
  }

  private static String digest(
      String start, List<ElementVector> columns, Function<List<Element>, String> form, String end) {
    MessageDigest digest = HashFunction.SHA_256.newDigest();
    digest.update(start.getBytes(UTF_8));
    for (int row = 0; row < columns.get(0).size(); row++) {
      digest.update(form.apply(ElementVector.row(columns, row)).getBytes(UTF_8));
    }
    digest.update(end.getBytes(UTF_8));
    return hex(digest);
  }

  private static String decimal(Element element) {
    return "\"" + element.x() + "\"";
  }

  private static String bracketed(List<String> items) {
    return items.size() == 1 ? items.get(0) : "[" + String.join("", items) + "]";
  }

  private static ByteBuffer tree(Shape shape, List<Element> row) {
    return ByteBuffer.wrap(
        TreeWriter.bytesOf(out -> out.shaped(shape, tip -> out.element(row.get(tip)))));
  }

  /** A tree of our own as JSON without commas. */
  private static String asJson(ByteBuffer tree) {
    boolean leaf = tree.get() == ByteTreeReader.LEAF;
    int count = tree.getInt();
    if (leaf) {
      byte[] data = new byte[count];
      tree.get(data);
      return '"' + HexFormat.of().formatHex(data) + '"';
    }
    return Stream.generate(() -> asJson(tree))
        .limit(count)
        .collect(Collectors.joining("", "[", "]"));
  }

  private static String hex(MessageDigest digest) {
    return "text " + HexFormat.of().formatHex(digest.digest());
  }
}
