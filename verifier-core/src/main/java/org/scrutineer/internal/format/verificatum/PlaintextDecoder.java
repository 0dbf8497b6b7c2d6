package org.scrutineer.internal.format.verificatum;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Named;
import org.scrutineer.internal.check.Votes;
import org.scrutineer.internal.format.Frequencies;
import org.scrutineer.internal.hash.HashFunction;

/** Reads the bytes that Verificatum's encodings hide in an element, as in spec/verificatum.md. */
record PlaintextDecoder(Marshalled.NamedGroup named) {
  private static final byte[] NOTHING = {};

  /** A vote for each row: its columns' bytes end to end, as text and in hex. */
  Votes votes(List<ElementVector> columns) {
    return user -> {
      for (int row = 0; row < columns.get(0).size(); row++) {
        byte[] bytes = decode(ElementVector.row(columns, row));
        user.accept(
            Named.of(
                "row",
                row,
                "text",
                new String(bytes, UTF_8),
                "hex",
                HexFormat.of().formatHex(bytes)));
      }
    };
  }

  /** What each row is counted as. Rows that hide no bytes may still differ. */
  Iterator<String> ids(List<ElementVector> columns) {
    return IntStream.range(0, columns.get(0).size())
        .mapToObj(i -> ElementVector.row(columns, i))
        .map(
            row -> {
              byte[] bytes = decode(row);
              return bytes.length == 0 ? Frequencies.idOf(row) : Frequencies.idOf(bytes);
            })
        .iterator();
  }

  byte[] decode(List<Element> row) {
    var bytes = new ByteArrayOutputStream();
    row.forEach(element -> bytes.writeBytes(decode(element)));
    return bytes.toByteArray();
  }

  private byte[] decode(Element element) {
    Group group = named.group();
    BigInteger p = group.p();
    BigInteger x = element.x();

    return switch (named.encoding()) {
      case Marshalled.ON_CURVE -> beforeLength(x, (p.bitLength() - 1) / 8 - 3);
      case 1 -> afterLength(x.min(p.subtract(x)), (p.bitLength() - 2) / 8 - 4);
      case 2 -> {
        int counterBytes = FixedWidth.bytesFor(p.divide(group.q())) + 1;
        yield afterLength(x, p.bitLength() / 8 - counterBytes - 4);
      }
      default -> hashed(element);
    };
  }

  /** The number ends in the message, two bytes for its length, and one for a counter. */
  private static byte[] beforeLength(BigInteger x, int room) {
    byte[] bytes = lastBytes(x, room + 3);
    int n = ByteBuffer.wrap(bytes).getChar(room);
    return n <= room ? Arrays.copyOfRange(bytes, room - n, room) : NOTHING;
  }

  /** The number ends in four bytes for the length, the message, and padding. */
  private static byte[] afterLength(BigInteger z, int room) {
    byte[] bytes = lastBytes(z, room + 4);
    int n = ByteBuffer.wrap(bytes).getInt();
    return 0 <= n && n <= room ? Arrays.copyOfRange(bytes, 4, 4 + n) : NOTHING;
  }

  private static byte[] hashed(Element element) {
    byte[] d = HashFunction.SHA_256.of(TreeWriter.bytesOf(tree -> tree.element(element)));
    return (d[0] & 3) == 0 ? NOTHING : new byte[] {d[1]};
  }

  private static byte[] lastBytes(BigInteger number, int count) {
    return FixedWidth.of(count, number.mod(BigInteger.ONE.shiftLeft(8 * count)));
  }
}
