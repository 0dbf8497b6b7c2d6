package org.scrutineer.internal.input;

import java.util.concurrent.atomic.AtomicLong;

/**
 * What an archive may unpack to. The archives within it share this, or each level would multiply
 * the cost of a small file.
 */
final class Allowance {
  /** What a zip spends on an entry of its directory, beside the name. */
  private static final int ENTRY_BYTES = 46;

  private final long packedBytes;
  private final AtomicLong unpacked = new AtomicLong();
  private final AtomicLong listed = new AtomicLong();

  Allowance(long packedBytes) {
    this.packedBytes = packedBytes;
  }

  /** The same limits with nothing spent, for an archive that has been paid for once. */
  Allowance anew() {
    return new Allowance(packedBytes);
  }

  void unpack(long bytes) {
    long limit = packedBytes * Limits.ARCHIVE_INFLATION + Limits.SMALL_FILE_BYTES;
    spend(unpacked, bytes, limit, "the unpacked size");
  }

  /** Pays for the memory that one file or folder takes. */
  void list(String name) {
    spend(listed, ENTRY_BYTES + name.length(), directoryBytes(), "the size of its list of entries");
  }

  long directoryBytes() {
    return packedBytes * Limits.DIRECTORY_INFLATION + Limits.DIRECTORY_BYTES;
  }

  private static void spend(AtomicLong spent, long bytes, long limit, String what) {
    if (bytes < 0 || bytes > limit - spent.get()) {
      throw new Unverifiable(what + " is past the limit of " + limit + " bytes");
    }
    spent.addAndGet(bytes);
  }
}
