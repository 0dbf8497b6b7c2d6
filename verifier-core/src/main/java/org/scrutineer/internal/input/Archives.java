package org.scrutineer.internal.input;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Tells archives by their first bytes and their names, and opens them. The library is named only in
 * the classes that this one calls, so that a plain folder does not load it.
 */
final class Archives {
  /** One block of a tar. */
  private static final int HEAD_BYTES = 512;

  private static final int WRITE_BYTES = 1 << 18;

  private static final Pattern NAMES =
      Names.pattern(
          ".+\\.(zip|zipx|z01|7z|rar|tgz|txz|tbz2?|tzst|tar(\\.(gz|xz|bz2|zst|lz|lz4|lzma|z))?)"
              + "(\\.(\\d{3}|part|partial|filepart|crdownload|download))?");

  private enum Type {
    ZIP("PK(\3\4|\5\6|\7\10|00PK)"),
    GZIP("\\x1f\\x8b\\x08"),
    XZ("\\xfd7zXZ\\x00"),
    TAR(".{257}ustar(\\x0000|  \\x00)"),
    /** 7-Zip, RAR, bzip2, Zstandard, LZ4, lzip and Cabinet. */
    UNSUPPORTED(
        "7z\\xbc\\xaf\\x27\\x1c|Rar!\\x1a\\x07|BZh[1-9]1AY&SY|\\x28\\xb5\\x2f\\xfd"
            + "|\\x04\\x22\\x4d\\x18|LZIP\\x01|MSCF\\x00{4}"),
    NONE("");

    private final Pattern magic;

    Type(String magic) {
      this.magic = Pattern.compile(magic, Pattern.DOTALL);
    }

    static Type of(InputStream bytes) throws IOException {
      String head = new String(bytes.readNBytes(HEAD_BYTES), StandardCharsets.ISO_8859_1);
      return Stream.of(values()).filter(t -> t.magic.matcher(head).lookingAt()).findFirst().get();
    }

    boolean isCompressed() {
      return this == GZIP || this == XZ;
    }
  }

  private Archives() {}

  /** A single compressed file, such as a log, is no archive. */
  static boolean isArchive(Node file) throws IOException {
    if (NAMES.matcher(file.name).matches()) {
      return true;
    }
    Type type;
    try (InputStream bytes = file.open()) {
      type = Type.of(bytes);
    }
    if (type.isCompressed()) {
      try (InputStream bytes = file.open();
          InputStream plain = TarReader.decompress(bytes, type == Type.XZ)) {
        type = Type.of(plain);
      } catch (IOException damaged) {
        return false;
      }
    }
    return type != Type.NONE;
  }

  /** Documents and programs are zips too, and one that cannot be read is nothing to us. */
  static boolean mayBeDocument(Node file) throws IOException {
    try (InputStream bytes = file.open()) {
      return !NAMES.matcher(file.name).matches() && Type.of(bytes) == Type.ZIP;
    }
  }

  /**
   * The container has no header, so this is any file that is named as a zip and begins as no
   * archive does.
   */
  static boolean seemsEncrypted(Node file) throws IOException {
    try (InputStream bytes = file.open()) {
      return endsIn(file, ".zip")
          && file.size() > Encryption.OVERHEAD_BYTES
          && Type.of(bytes) == Type.NONE;
    }
  }

  /** The top folder of the zip that an encrypted file holds, unless its tag is false. */
  static Optional<Node> decrypt(
      Node file, UnaryOperator<byte[]> keys, String shownAs, Spool spool) {
    try (InputStream bytes = file.open()) {
      FileChannel zip = spool.newVanishingFile();
      var plain = new BufferedOutputStream(Channels.newOutputStream(zip), WRITE_BYTES);
      if (!Encryption.decrypt(bytes, keys, new byte[0], plain)) {
        return Optional.empty();
      }
      plain.flush();
      ArchiveIndex index = indexFor(file, file.size());
      ZipReader.read(zip, index);
      return Optional.of(index.top());
    } catch (IOException | RuntimeException e) {
      throw new Unverifiable("cannot read the encrypted zip " + shownAs, e);
    }
  }

  private static ArchiveIndex indexFor(Node file, long size) {
    Allowance allowance = file.allowance().orElse(new Allowance(size));
    var index = new ArchiveIndex(file.unpacked ? allowance.anew() : allowance);
    file.unpacked = true;
    return index;
  }

  /** Returns the top folder. It can be read as long as the spool is open. */
  static Node open(Node file, Path bytes, String shownAs, Spool spool) {
    Type type = Type.NONE;
    try {
      try (InputStream head = Files.newInputStream(bytes)) {
        type = Type.of(head);
      }
      ArchiveIndex index = indexFor(file, Files.size(bytes));
      if (type == Type.ZIP) {
        ZipReader.read(spool.own(FileChannel.open(bytes)), index);
      } else if (type.isCompressed()) {
        TarReader.readCompressed(bytes, type == Type.XZ, spool, index);
      } else if (type == Type.TAR || (type == Type.NONE && endsIn(file, ".tar"))) {
        TarReader.read(spool.own(FileChannel.open(bytes)), index, false);
      } else if (type == Type.NONE && endsIn(file, ".zip")) {
        throw new IOException("it has no zip header, so it is encrypted, damaged or no zip");
      } else {
        throw new IOException("only a whole zip, tar, tar.gz or tar.xz can be read");
      }
      return index.top();
    } catch (IOException | RuntimeException e) {
      // The library answers some damage with unchecked exceptions.
      String what = type == Type.ZIP || endsIn(file, ".zip") ? "zip" : "archive";
      throw new Unverifiable(
          "cannot read the %s %s: %s. Unpack it, and put its contents in its place"
              .formatted(what, shownAs, Unverifiable.describe(e)));
    }
  }

  private static boolean endsIn(Node file, String ending) {
    return Names.fold(file.name).endsWith(ending);
  }
}
