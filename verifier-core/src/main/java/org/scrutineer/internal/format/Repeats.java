package org.scrutineer.internal.format;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.check.Account;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.hash.HashFunction;

/** Finds equal rows. */
public final class Repeats {
  private Repeats() {}

  /** A row, and the first one that is equal to it. */
  public record Repeat(int row, int first) {}

  /** How many rows of these columns equal an earlier row, by 64 bits of their hashes. */
  public static long among(List<ElementVector> columns) {
    return repeated(hashes(columns)).count();
  }

  /** Exactly the entries that equal an earlier one, found as they are asked for. */
  public static Stream<Repeat> in(ElementVector column) {
    long[] hashes = hashes(List.of(column));
    long[] suspects = repeated(hashes.clone()).toArray();
    Map<String, Integer> firsts = new HashMap<>();
    return IntStream.range(0, hashes.length)
        .filter(row -> Arrays.binarySearch(suspects, hashes[row]) >= 0)
        .mapToObj(
            row ->
                new Repeat(
                    row,
                    firsts.computeIfAbsent(
                        HashFunction.SHA_256.hex(column.get(row).record()), unseen -> row)))
        .filter(repeat -> repeat.row != repeat.first);
  }

  /** Warns of the rows of a list that equal an earlier row. */
  public static void warn(Account account, Sentence list, List<ElementVector> columns) {
    long repeats = among(columns);
    if (repeats > 0) {
      account.warn(Sentence.Book.beside(Repeats.class).say("repeats", list, repeats));
    }
  }

  private static LongStream repeated(long[] hashes) {
    Arrays.sort(hashes);
    return IntStream.range(1, hashes.length)
        .filter(i -> hashes[i] == hashes[i - 1])
        .mapToLong(i -> hashes[i]);
  }

  private static long[] hashes(List<ElementVector> columns) {
    ElementVector first = columns.get(0);
    LongBuffer hashes = LongBuffer.allocate(first.size());
    List<Range> chunks = Range.chunks(first.size(), Math.max(1, 4096 / columns.size()));
    first.group().workers().stream(chunks.size(), i -> hashes(columns, chunks.get(i)), hashes::put);
    return hashes.array();
  }

  private static long[] hashes(List<ElementVector> columns, Range rows) {
    int width = columns.get(0).group().recordBytes();
    List<byte[]> records = columns.stream().map(column -> column.records(rows)).toList();
    MessageDigest digest = HashFunction.SHA_256.newDigest();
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
