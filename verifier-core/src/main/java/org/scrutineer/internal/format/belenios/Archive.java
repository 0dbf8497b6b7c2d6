package org.scrutineer.internal.format.belenios;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.ARCHIVE;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.HASH;

import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.check.Rejection;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.PrivateCopy;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;

/**
 * The members of an archive in turn. It is an old-style tar without closing blocks, in which a name
 * may repeat.
 */
public final class Archive {
  public static final String FIRST = "BELENIOS";
  public static final String DATA = ".data.json";
  public static final String EVENT = ".event.json";
  public static final int BLOCK = 512;

  private static final int NAME_BYTES = 100;
  private static final int SIZE_AT = 124;
  private static final int CHECKSUM_AT = 148;
  private static final int OCTAL_DIGITS = 11;
  private static final Pattern OCTAL = Pattern.compile("[0-7]{11}");

  private final PrivateCopy file;
  private final BigInteger time;
  private long position;

  /**
   * Reads both versions before it judges anything else, as another version may have other rules.
   */
  Archive(PrivateCopy file) {
    this.file = file;
    Member first = memberAt(0);
    requireWhole(first.start() + first.size());
    Json opening = first.json();
    requireVersion(opening, "archive");
    if (end(first) < file.size()) {
      peekAtVersion(memberAt(end(first)));
    }
    time = Forms.count(opening.get("timestamp"));
    accept(first);
  }

  private static void peekAtVersion(Member election) {
    try {
      requireVersion(election.json(), "election");
    } catch (Malformed judgedLater) {
      // The member's header and digest are checked first.
    }
  }

  static void requireVersion(Json object, String what) {
    String version = object.get("version").decimal();
    if (!version.equals("1")) {
      throw new Unverifiable(
          object.file()
              + ": the "
              + what
              + " has version "
              + Quote.of(version)
              + ", and only version 1, of Belenios 2.0 to 3.3, is read");
    }
  }

  boolean hasNext() {
    return position < file.size();
  }

  /** The next member, whose header and name have been checked. */
  Member next() {
    Member member = memberAt(position);
    accept(member);
    MessageDigest digest = HashFunction.SHA_256.newDigest();
    file.read(
        member.start(),
        member.size(),
        body -> new DigestInputStream(body, digest).transferTo(OutputStream.nullOutputStream()));
    String hex = HexFormat.of().formatHex(digest.digest());
    member.require(
        HASH,
        member.name().equals(hex + DATA) || member.name().equals(hex + EVENT),
        "its content has the digest " + hex);
    return member;
  }

  private Member memberAt(long at) {
    requireWhole(at + BLOCK);
    String header = new String(bytes(at, BLOCK), ISO_8859_1);
    String size = header.substring(SIZE_AT, SIZE_AT + OCTAL_DIGITS);
    require(OCTAL.matcher(size).matches(), at, "this is no header of a member");
    return new Member(
        file,
        header.substring(0, NAME_BYTES).split("\0", -1)[0],
        at + BLOCK,
        Long.parseLong(size, 8));
  }

  private void accept(Member member) {
    require(
        time.bitLength() <= 3 * OCTAL_DIGITS
            && Arrays.equals(
                bytes(position, BLOCK), header(member.name(), member.size(), time.longValue())),
        position,
        "the header is not exactly that of its name, its size and the archive's time");
    position = end(member);
    requireWhole(position);
    long last = member.start() + member.size();
    byte[] padding = bytes(last, position - last);
    require(FixedWidth.isZero(padding, 0, padding.length), last, "the padding is not zeros");
  }

  /** The one header that such a member can have. */
  public static byte[] header(String name, long size, long time) {
    ByteBuffer header = ByteBuffer.allocate(BLOCK).put(name.getBytes(ISO_8859_1));
    String fields =
        String.join(
            "\0",
            "0000644",
            "0000000",
            "0000000",
            octal(size, OCTAL_DIGITS),
            octal(time, OCTAL_DIGITS),
            " ".repeat(8) + "0");
    header.put(NAME_BYTES, fields.getBytes(US_ASCII));
    int sum = IntStream.range(0, BLOCK).map(i -> header.get(i) & 0xff).sum();
    return header.put(CHECKSUM_AT, (octal(sum, 6) + "\0").getBytes(US_ASCII)).array();
  }

  private static String octal(long number, int digits) {
    String text = Long.toOctalString(number);
    return "0".repeat(digits - text.length()) + text;
  }

  private static long end(Member member) {
    return member.start() + (member.size() + BLOCK - 1) / BLOCK * BLOCK;
  }

  private byte[] bytes(long at, long length) {
    return file.read(at, length, stream -> stream.readNBytes((int) length));
  }

  /** A download that broke off accuses nobody. */
  private void requireWhole(long end) {
    if (end > file.size()) {
      throw new Unverifiable(
          file.name()
              + " is cut short: it ends inside a member, at byte "
              + file.size()
              + ". Download it again");
    }
  }

  private void require(boolean holds, long at, String otherwise) {
    Rejection.unless(holds, ARCHIVE, file.name(), "byte " + at + ": " + otherwise);
  }
}
