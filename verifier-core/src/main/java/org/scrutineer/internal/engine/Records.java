package org.scrutineer.internal.engine;

import java.util.Arrays;
import java.util.function.Function;
import org.scrutineer.internal.base.Range;

/**
 * A list of records of one width, which may be too long to hold in memory.
 *
 * @param reader gives some rows end to end in a fresh array, on any thread
 */
public record Records(int size, Function<Range, byte[]> reader) {
  public static Records of(byte[] records, int width) {
    return new Records(
        records.length / width,
        rows -> Arrays.copyOfRange(records, rows.from() * width, rows.to() * width));
  }

  public byte[] read(Range rows) {
    return reader.apply(rows);
  }

  public byte[] get(int row) {
    return read(new Range(row, row + 1));
  }
}
