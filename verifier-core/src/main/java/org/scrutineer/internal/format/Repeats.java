package org.scrutineer.internal.format;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.input.Sha256;

/** Counts equal rows, for a warning. Rows are compared by 64 bits of their hashes. */
public final class Repeats {
  private Repeats() {}

  /** How many rows of these columns equal an earlier row. */
  public static long among(List<ElementVector> columns) {
    ElementVector first = columns.get(0);
    long[] hashes = new long[first.size()];
    List<Range> chunks = Range.chunks(first.size(), Math.max(1, 4096 / columns.size()));
    LongBuffer filling = LongBuffer.wrap(hashes);
    first.group().compute().workers().stream(
        chunks.size(), i -> hashes(columns, chunks.get(i)), filling::put);
    Arrays.sort(hashes);
    return IntStream.range(1, hashes.length).filter(i -> hashes[i] == hashes[i - 1]).count();
  }

  private static long[] hashes(List<ElementVector> columns, Range rows) {
    int width = columns.get(0).group().recordBytes();
    List<byte[]> records = columns.stream().map(column -> column.records(rows)).toList();
    MessageDigest digest = Sha256.newDigest();
    long[] hashes = new long[rows.size()];
    for (int row = 0; row < hashes.length; row++) {
      for (byte[] column : records) {
        digest.update(column, row * width, width);
      }
      hashes[row] = ByteBuffer.wrap(digest.digest()).getLong();
    }
    return hashes;
  }
}
