package org.scrutineer.internal.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Fixed-width records in a spool. One thread appends; after that any number may read. */
public final class Tape {
  private static final int BLOCK_BYTES = 16 << 10;

  private final Spool spool;
  private final int recordBytes;
  private final List<Spool.Block> blocks = new ArrayList<>();
  private byte[] tail = new byte[0];
  private int tailBytes;

  Tape(Spool spool, int recordBytes) {
    this.spool = spool;
    this.recordBytes = recordBytes;
  }

  public int size() {
    return Math.toIntExact(((long) blocks.size() * BLOCK_BYTES + tailBytes) / recordBytes);
  }

  /** Appends whole records. */
  public void append(byte[] records) {
    append(records, 0, records.length);
  }

  /** Appends bytes, which together with later ones make whole records. */
  public void append(byte[] bytes, int offset, int length) {
    for (int done = 0; done < length; ) {
      int part = Math.min(length - done, BLOCK_BYTES - tailBytes);
      if (tailBytes + part > tail.length) {
        int wanted = blocks.isEmpty() ? Math.max(tailBytes + part, 2 * tail.length) : BLOCK_BYTES;
        tail = Arrays.copyOf(tail, Math.min(BLOCK_BYTES, wanted));
      }
      System.arraycopy(bytes, offset + done, tail, tailBytes, part);
      tailBytes += part;
      done += part;
      if (tailBytes == BLOCK_BYTES) {
        blocks.add(spool.keep(tail));
        tail = new byte[0];
        tailBytes = 0;
      }
    }
  }

  /** A copy of the records from {@code from} up to but not including {@code to}. */
  public byte[] read(int from, int to) {
    Objects.checkFromToIndex(from, to, size());
    byte[] records = new byte[Math.multiplyExact(to - from, recordBytes)];
    long position = (long) from * recordBytes;
    for (int done = 0; done < records.length; ) {
      int block = (int) ((position + done) / BLOCK_BYTES);
      int offset = (int) ((position + done) % BLOCK_BYTES);
      int part = Math.min(records.length - done, BLOCK_BYTES - offset);
      if (block < blocks.size()) {
        blocks.get(block).read(offset, records, done, part);
      } else {
        System.arraycopy(tail, offset, records, done, part);
      }
      done += part;
    }
    return records;
  }
}
