package org.scrutineer.internal.input;

/** The largest input that is read. Past a limit a transcript is unverifiable, not invalid. */
public final class Limits {
  public static final int MODULUS_BITS = 16_384;

  /** Plaintext elements in one ciphertext. */
  public static final int WIDTH = 4_096;

  /** Rows in one list. */
  public static final int ROWS = 100_000_000;

  /** Bytes of a file that is held in memory whole. */
  public static final int SMALL_FILE_BYTES = 16 << 20;

  /** Levels of nesting in JSON. */
  public static final int JSON_DEPTH = 64;

  /** Digits of one JSON number. */
  public static final int JSON_DIGITS = 5_000;

  /** Bytes of the name of a JSON member. */
  public static final int JSON_NAME_BYTES = 1_024;

  /** A name of more characters is long. */
  public static final int JSON_SHORT_NAME = 64;

  /** Characters in all the long names of a document. The parser's time goes with their square. */
  public static final int JSON_LONG_NAMES = 1 << 20;

  /**
   * JSON values that are held in memory together, and members of the objects that are open at one
   * time. Long lists are streamed and do not count.
   */
  public static final int JSON_VALUES = 250_000;

  /** Characters in one string, and in the values that are held together. */
  public static final int JSON_CHARACTERS = 32 << 20;

  /** Levels of folders below a path. */
  public static final int FOLDER_DEPTH = 16;

  /** Files and folders below a path. */
  public static final int ENTRIES = 5_000_000;

  /** Symbolic links to folders below a path, each counted once for each way to reach it. */
  public static final int FOLDER_LINKS = 10_000;

  /**
   * An archive with those in it may unpack to this many times its size, plus {@link
   * #SMALL_FILE_BYTES}.
   */
  public static final int ARCHIVE_INFLATION = 200;

  /** Their lists of entries may take this many times its size, plus {@link #DIRECTORY_BYTES}. */
  public static final int DIRECTORY_INFLATION = 4;

  public static final int DIRECTORY_BYTES = 4 << 20;

  /** Bytes of the name of an entry of an archive, with its folders. */
  public static final int ENTRY_NAME_BYTES = 4_096;

  /** Bytes of the headers of one entry of a tar. */
  public static final int TAR_HEADER_BYTES = 128 << 10;

  /** Memory to unpack xz, in KiB. Its highest preset needs 65 MiB. */
  public static final int XZ_KIBIBYTES = 80 << 10;

  /** Archives within one another above a transcript, and again below it. */
  public static final int ARCHIVE_DEPTH = 2;

  /**
   * Encrypted archives in one run. The key of each takes seconds to derive, however small it is.
   */
  public static final int ENCRYPTED_ARCHIVES = 8;

  private Limits() {}

  public static void require(long value, long limit, String where, String what) {
    if (value > limit) {
      throw new Unverifiable(where + ": " + what + " is " + value + ", past the limit of " + limit);
    }
  }
}
