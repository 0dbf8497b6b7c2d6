package org.scrutineer.internal.format.verificatum;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.input.Malformed;

/** The forms in which {@code vmnc} writes a key or a list. The first characters tell them apart. */
enum PublishedForm {
  /** A byte tree. */
  RAW,
  /** Byte trees in hex, which vmnc calls native and seqhex. */
  HEX,
  /** Objects of decimal numbers, which it calls json and jsondecode. */
  DECIMAL,
  /** Byte trees as JSON, which it calls seqjson. */
  JSON_TREE;

  private static final int HEAD_BYTES = 4096;
  private static final String BYTE_ORDER_MARK = "\u00ef\u00bb\u00bf";

  /** Leaves the stream at its start, or after a byte-order mark. */
  static PublishedForm of(BufferedInputStream in) throws IOException {
    in.mark(HEAD_BYTES);
    String head = new String(in.readNBytes(HEAD_BYTES), StandardCharsets.ISO_8859_1);
    in.reset();
    if (head.startsWith("\0")) {
      return RAW;
    }
    int start = head.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length() : 0;
    in.skipNBytes(start);
    String text = head.substring(start).replaceAll("\\s", "");
    if (text.startsWith("{") || text.startsWith("[{")) {
      return DECIMAL;
    }
    return text.startsWith("[") ? JSON_TREE : HEX;
  }

  static byte[] hexTree(byte[] text, String file) throws IOException {
    byte[] tree;
    try {
      String digits = new String(text, StandardCharsets.ISO_8859_1).replaceAll("\\s", "");
      tree = HexFormat.of().parseHex(digits);
    } catch (IllegalArgumentException e) {
      throw new Malformed(file, "neither a byte tree, nor one in hex, nor JSON");
    }
    return rawTree(tree, file);
  }

  static byte[] rawTree(byte[] tree, String file) throws IOException {
    new ByteTreeReader(new ByteArrayInputStream(tree), tree.length, file).skipToEnd();
    return tree;
  }

  static byte[] jsonTree(Json json) {
    return TreeWriter.bytesOf(tree -> write(tree, json));
  }

  static BigInteger decimal(Json json) {
    String digits = json.string();
    if (digits.length() > Limits.JSON_DIGITS || !digits.matches("[0-9]+")) {
      throw json.malformed("expected a number in decimal digits");
    }
    return new BigInteger(digits);
  }

  /**
   * The leaf of a residue. A number too large for one gets a longer leaf, which matches nothing.
   */
  static byte[] residue(Json json, BigInteger p) {
    BigInteger x = decimal(json);
    return FixedWidth.of(TreeWriter.leafBytes(p.max(x)), x);
  }

  private static void write(TreeWriter tree, Json json) {
    if (json.isArray()) {
      tree.node(json.items().size());
      json.items().forEach(child -> write(tree, child));
      return;
    }
    tree.leaf(json.hex());
  }
}
