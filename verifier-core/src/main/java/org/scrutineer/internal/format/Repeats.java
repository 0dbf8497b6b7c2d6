package org.scrutineer.internal.format;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.engine.Range;
import org.scrutineer.internal.input.Sha256;

/** Counts equal rows, for a warning. Rows are compared by 64 bits of their hashes. */
public final class Repeats {
  private Repeats() {}

  /** How many rows of these columns equal an earlier row. */
  public static long among(List<ElementVector> columns) {
    ElementVector first = columns.get(0);
    int width = first.group().recordBytes();
    long[] hashes = new long[first.size()];
    MessageDigest digest = Sha256.newDigest();
    for (Range chunk : Range.chunks(first.size(), Math.max(1, 4096 / columns.size()))) {
      List<byte[]> records = columns.stream().map(column -> column.records(chunk)).toList();
      for (int row = 0; row < chunk.size(); row++) {
        for (byte[] column : records) {
          digest.update(column, row * width, width);
        }
        hashes[chunk.from() + row] = ByteBuffer.wrap(digest.digest()).getLong();
      }
    }
    Arrays.sort(hashes);
    return IntStream.range(1, hashes.length).filter(i -> hashes[i] == hashes[i - 1]).count();
  }
}
