package org.scrutineer.internal.algebra;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.base.Workers;

/** Elements that are each written as one number of 32 bytes, and are converted many at a time. */
final class NumberEncoding implements Encoding {
  /** The last byte of an entry that holds a number, and not yet a point. */
  private static final byte WRITTEN = 1;

  private final Group group;
  private final ByteOrder order;
  private final Function<byte[], List<BigInteger>> encoder;
  private final Optional<UnaryOperator<byte[]>> recovery;

  /** The decoder gives a record for each number, which is no member if the number is invalid. */
  NumberEncoding(
      Group group,
      ByteOrder order,
      Function<List<BigInteger>, byte[]> decoder,
      Function<byte[], List<BigInteger>> encoder) {
    this.group = group;
    this.order = order;
    this.encoder = encoder;
    this.recovery = Optional.of(entries -> recover(entries, decoder));
  }

  @Override
  public Group group() {
    return group;
  }

  @Override
  public int width() {
    return Edwards.BYTES;
  }

  @Override
  public Candidates candidates() {
    return new Candidates(group, recovery);
  }

  @Override
  public void add(Candidates column, byte[] source, int offset) {
    byte[] entry =
        Arrays.copyOf(
            inOrder(Arrays.copyOfRange(source, offset, offset + width())), group.recordBytes());
    entry[entry.length - 1] = WRITTEN;
    column.addShort(entry);
  }

  @Override
  public byte[] encode(ElementVector column, Range rows) {
    group.requireSame(column.group());
    ByteBuffer written = ByteBuffer.allocate(rows.size() * width());
    for (byte[] part : inParts(column, rows)) {
      written.put(part);
    }
    return written.array();
  }

  private List<byte[]> inParts(ElementVector column, Range rows) {
    Workers workers = group.compute().workers();
    List<Range> parts = workers.split(rows.size(), ElementVector.CHUNK_ROWS);
    return workers.map(
        parts.size(),
        i -> {
          var written = new ByteArrayOutputStream();
          encoder
              .apply(column.records(parts.get(i).plus(rows.from())))
              .forEach(number -> written.writeBytes(inOrder(FixedWidth.of(width(), number))));
          return written.toByteArray();
        });
  }

  /** Entries for the neutral element and for plain non-members stay as they are. */
  private byte[] recover(byte[] entries, Function<List<BigInteger>, byte[]> decoder) {
    int length = group.recordBytes();
    int count = entries.length / length;
    byte[] records =
        decoder.apply(
            IntStream.range(0, count)
                .mapToObj(i -> FixedWidth.get(entries, 2 * i, width()))
                .toList());
    for (int at = 0; at < entries.length; at += length) {
      if (entries[at + length - 1] == WRITTEN) {
        System.arraycopy(records, at, entries, at, length);
      }
    }
    return entries;
  }

  private byte[] inOrder(byte[] number) {
    return order.equals(ByteOrder.BIG_ENDIAN)
        ? number
        : org.bouncycastle.util.Arrays.reverse(number);
  }
}
