package org.scrutineer.internal.format.verificatum;

import static org.scrutineer.internal.format.verificatum.VerificatumCheck.PIN_KEY;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Arrays;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.check.Checks;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.input.Malformed;

/** Compares a session's key with one from another source. As byte trees, equal means identical. */
final class PublishedKey {
  private PublishedKey() {}

  static void compare(InputFile file, Contents session, Checks checks) {
    byte[] published = read(file, session.directory());
    if (Arrays.equals(published, session.keyTree())) {
      throw new Malformed(
          file.name(),
          "it names no group, like FullPublicKey.bt: give the key that vmn -keygen wrote");
    }
    int difference = Arrays.mismatch(published, treeOf(session));
    checks.require(
        PIN_KEY,
        difference < 0,
        difference >= ByteTreeReader.HEADER_BYTES + keyGroup(session.directory()).length
            ? "this is not the key in FullPublicKey.bt"
            : "this is not a key of the session's group and key width");
  }

  /** The session's key as it would be published. */
  static byte[] treeOf(Contents session) {
    return TreeWriter.bytesOf(
        tree -> tree.node(2).subtree(keyGroup(session.directory())).subtree(session.keyTree()));
  }

  /** The byte tree that a file stands for. */
  static byte[] read(InputFile file, Directory directory) {
    Limits.require(file.size(), Limits.SMALL_FILE_BYTES, file.name(), "the size in bytes");
    return file.read(in -> read(new BufferedInputStream(in), file.name(), directory));
  }

  /** A key of several parts lies in a product of so many copies of the group. */
  static byte[] keyGroup(Directory directory) {
    byte[] group = directory.named().tree();
    int kappa = directory.session().info().kappa();
    if (kappa == 1) {
      return group;
    }
    return TreeWriter.bytesOf(
        tree -> {
          tree.node(2).leaf(Marshalled.PREFIX + "arithm.PPGroup").node(2).node(1).subtree(group);
          tree.shaped(Shape.of(kappa), part -> tree.leaf(0));
        });
  }

  private static byte[] read(BufferedInputStream in, String file, Directory directory)
      throws IOException {
    return switch (PublishedForm.of(in)) {
      case RAW -> PublishedForm.rawTree(in.readAllBytes(), file);
      case HEX -> PublishedForm.hexTree(in.readAllBytes(), file);
      case JSON_TREE -> PublishedForm.jsonTree(JsonReader.read(in, file, JsonReader::value));
      case DECIMAL ->
          fromDecimals(
              JsonReader.read(in, file, JsonReader::value),
              Math.max(0, directory.named().encoding()));
    };
  }

  /** Older versions leave the encoding out. */
  private static byte[] fromDecimals(Json json, int sessionEncoding) {
    json.only("p", "q", "g", "y", "encoding");
    BigInteger p = PublishedForm.decimal(json.get("p"));
    byte[] q = PublishedForm.decimal(json.get("q")).toByteArray();
    byte[] g = PublishedForm.residue(json.get("g"), p);
    byte[] y = PublishedForm.residue(json.get("y"), p);
    byte[] encoding =
        json.find("encoding")
            .map(number -> PublishedForm.residue(number, BigInteger.valueOf(Integer.MAX_VALUE)))
            .orElse(FixedWidth.of(Integer.BYTES, BigInteger.valueOf(sessionEncoding)));
    return TreeWriter.bytesOf(
        tree -> {
          tree.node(2).node(2).leaf(Marshalled.PREFIX + "arithm.ModPGroup");
          tree.node(4).leaf(p.toByteArray()).leaf(q).leaf(g).leaf(encoding);
          tree.node(2).leaf(g).leaf(y);
        });
  }
}
