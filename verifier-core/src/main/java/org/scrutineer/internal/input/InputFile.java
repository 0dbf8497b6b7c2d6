package org.scrutineer.internal.input;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.scrutineer.internal.hash.HashFunction;

/** One file of a transcript. Reading it fingerprints it in the same pass. */
public final class InputFile {
  /** Makes a value from a file's bytes. It need not read to the end, nor close the stream. */
  @FunctionalInterface
  public interface Parser<T> {
    T parse(InputStream bytes) throws IOException;
  }

  private final Place place;

  InputFile(Place place) {
    this.place = place;
  }

  /** The path from the top of the transcript, in the letter case that it has there. */
  public String name() {
    return place.name();
  }

  /** The last part of {@link #name}. */
  public String ownName() {
    return place.ownName();
  }

  /** The rest of it. */
  public String folderName() {
    return name().substring(0, Math.max(0, name().lastIndexOf('/')));
  }

  /** Also true where there may be a file that cannot be read: a verdict may rest on absence. */
  public boolean exists() {
    Node node = place.node();
    return node != null && (node.kind() == Node.Kind.FILE || node.isOutOfReach());
  }

  public boolean isLink() {
    return place.node() != null && place.node().isLink();
  }

  private Node node() {
    if (!place.flaw().isEmpty()) {
      throw new Unverifiable(place.flaw());
    } else if (!exists()) {
      throw new Malformed(name(), "the file is missing");
    }
    place.requireReach();
    return Objects.requireNonNull(place.node());
  }

  public long size() {
    try {
      return node().size();
    } catch (IOException e) {
      throw new Unverifiable("cannot read " + name(), e);
    }
  }

  /** Parses the file. A second reading that sees other bytes makes the transcript unverifiable. */
  public <T> T read(Parser<T> parser) {
    long size = size();
    try (InputStream file = node().open()) {
      var stream = new Fingerprinting(file, size);
      try {
        T value = parser.parse(stream);
        record(stream.finish());
        return value;
      } catch (Unverifiable e) {
        throw e;
      } catch (RuntimeException e) {
        record(stream.finish()); // The report must identify a file that it finds fault with.
        throw e;
      }
    } catch (IOException e) {
      throw new Unverifiable("cannot read " + name(), e);
    }
  }

  private void record(String sha256) {
    place.log().record(name(), sha256);
    if (place.log().counts) {
      node().read = true;
    }
  }

  /** The whole of a small file. */
  public byte[] bytes() {
    Limits.require(size(), Limits.SMALL_FILE_BYTES, name(), "the size in bytes");
    return read(InputStream::readAllBytes);
  }

  /** A small UTF-8 file, less any byte-order mark and the white space around it. */
  public String text() {
    return new String(bytes(), StandardCharsets.UTF_8).replaceFirst("^\uFEFF", "").strip();
  }

  /** The SHA-256 in hex of this file, which has been read. */
  public String sha256() {
    return Objects.requireNonNull(place.log().digests.get(name()), name());
  }

  /** The same file, for a look that does not count as reading it. */
  public InputFile unlogged() {
    return new InputFile(place.with(new ReadLog(false)));
  }

  /** The SHA-256 in hex. This is only a look. */
  public String digestUnread() {
    InputFile look = unlogged();
    return look.read(bytes -> look).sha256();
  }

  /** Whether the transcript has read these bytes under another name. This is only a look. */
  public boolean isCopy() {
    return place.log().hasOther(name(), digestUnread());
  }

  /** This is only a look at either. */
  public boolean sameBytesAs(InputFile other) {
    return size() == other.size() && digestUnread().equals(other.digestUnread());
  }

  /** Whether this begins as an archive does, or is named as one. This is only a look. */
  public boolean isArchive() {
    try {
      return place.is(Node.Kind.FILE) && Archives.isArchive(Objects.requireNonNull(place.node()));
    } catch (IOException e) {
      throw new Unverifiable("cannot read " + name(), e);
    }
  }

  /** The contents of this archive, from a private copy of the bytes that were fingerprinted. */
  public Folder unpack(Spool spool) {
    return unpackIf(spool, contents -> true).orElseThrow();
  }

  /** The same, if the contents are wanted. If they are not, the archive has not been read. */
  public Optional<Folder> unpackIf(Spool spool, Predicate<Folder> wanted) {
    InputFile look = unlogged();
    Node top = Archives.open(node(), look.read(spool::copyOf), name(), spool);
    var contents = new Folder(new Place(top, name(), "", new ReadLog(place.log().counts)), name());
    if (!wanted.test(contents.unlogged())) {
      return Optional.empty();
    }
    record(look.sha256());
    node().contents = top;
    return Optional.of(contents);
  }

  /**
   * Opens this archive to look for transcripts of their own, in place if it is on a disk. It gives
   * nothing for a document that is too deep or unreadable.
   */
  public Optional<Folder> search(String location, Spool spool, int depth) {
    Node node = Objects.requireNonNull(place.node());
    boolean document = isDocument(node);
    if (document && depth > Limits.ARCHIVE_DEPTH) {
      return Optional.empty();
    }
    Limits.require(depth, Limits.ARCHIVE_DEPTH, name(), "the depth of archives within archives");
    Path bytes = node.onDisk().orElseGet(() -> unlogged().read(spool::copyOf));
    try {
      Node top = Archives.open(node, bytes, name(), spool);
      node.contents = top;
      return Optional.of(Folder.top(top, location));
    } catch (Unverifiable e) {
      if (document) {
        return Optional.empty();
      }
      throw e;
    }
  }

  /** Whether this archive may be an encrypted one. This is only a look. */
  public boolean seemsEncrypted() {
    try {
      return Archives.seemsEncrypted(Objects.requireNonNull(place.node()));
    } catch (IOException e) {
      throw new Unverifiable("cannot read " + name(), e);
    }
  }

  /**
   * {@link #search} for an encrypted archive. It gives nothing if the key is wrong or the file
   * damaged.
   */
  public Optional<Folder> decrypt(
      String location, Spool spool, int depth, UnaryOperator<byte[]> keys) {
    Limits.require(depth, Limits.ARCHIVE_DEPTH, name(), "the depth of archives within archives");
    Node node = Objects.requireNonNull(place.node());
    Optional<Node> top = Archives.decrypt(node, keys, name(), spool);
    top.ifPresent(contents -> node.contents = contents);
    return top.map(contents -> Folder.top(contents, location));
  }

  private boolean isDocument(Node node) {
    try {
      return Archives.mayBeDocument(node);
    } catch (IOException e) {
      throw new Unverifiable("cannot read " + name(), e);
    }
  }

  /** Hashes what passes, and holds the file to the size that it announced. */
  private final class Fingerprinting extends InputStream {
    private final MessageDigest digest = HashFunction.SHA_256.newDigest();
    private final InputStream file;
    private long left;

    Fingerprinting(InputStream file, long size) {
      this.file = file;
      this.left = size;
    }

    @Override
    public int read() throws IOException {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
      int count = file.read(buffer, offset, length);
      if (count < 0 ? left != 0 : count > left) {
        throw new Unverifiable(
            name() + " changed while it was being read, or its size is misstated");
      }
      if (count > 0) {
        digest.update(buffer, offset, count);
        left -= count;
      }
      return count;
    }

    /** Reads the rest, and returns the SHA-256 in hex. */
    String finish() throws IOException {
      transferTo(OutputStream.nullOutputStream());
      return HexFormat.of().formatHex(digest.digest());
    }
  }
}
