package org.scrutineer.internal.algebra;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.scrutineer.internal.base.Range;

/**
 * How one format writes the elements of one group, at a fixed width. A format picks it where it
 * builds the group, so nothing later asks what kind of group that is. Safe for several threads.
 */
public interface Encoding {
  Group group();

  /** The length of one written element. */
  int width();

  /** An empty column, to be filled by {@link #add} and tested by {@link Group#admit}. */
  Candidates candidates();

  /** Whether these bytes have an element's outward form. They may still be no member. */
  default boolean isWellFormed(byte[] source, int offset) {
    return true;
  }

  /** Adds the {@link #width} bytes at this offset. If ill-formed, they count as a non-member. */
  void add(Candidates column, byte[] source, int offset);

  /** The written forms of these rows, end to end. */
  byte[] encode(ElementVector column, Range rows);

  default byte[] encode(Element element) {
    return encode(element.asVector(), new Range(0, 1));
  }

  /** For values of the verifier's own, which cannot fail the membership test. */
  default ElementVector decodeOwn(List<byte[]> written) {
    Candidates column = candidates();
    written.forEach(value -> add(column, value, 0));
    return group().admit(List.of(column)).column(0);
  }

  /** Hands over the written forms in each row of these columns, which are of one length. */
  default void forEachRow(List<ElementVector> columns, Consumer<List<byte[]>> action) {
    int atOnce = Math.max(1, 2 * ElementVector.CHUNK_ROWS / columns.size());
    for (Range rows : Range.chunks(columns.get(0).size(), atOnce)) {
      List<byte[]> written = columns.stream().map(column -> encode(column, rows)).toList();
      for (int row = 0; row < rows.size(); row++) {
        int at = row * width();
        action.accept(written.stream().map(w -> Arrays.copyOfRange(w, at, at + width())).toList());
      }
    }
  }

  /** A residue, or x and then y, big-endian at the width of p. Infinity cannot be read. */
  static Encoding plain(Group group) {
    return new PlainEncoding(group, new byte[0]);
  }

  /** SEC 1: the byte 04, then x and y. Infinity cannot be read. */
  static Encoding uncompressed(CurveGroup curve) {
    return new PlainEncoding(curve, new byte[] {4});
  }

  /** SEC 1: the byte 02 for an even y or 03 for an odd one, then x. Infinity cannot be read. */
  static Encoding compressed(CurveGroup curve) {
    return new CompressedEncoding(curve, (byte) 0, false);
  }

  /** The same, where infinity is this byte repeated to the width of a point. */
  static Encoding compressed(CurveGroup curve, byte infinity) {
    return new CompressedEncoding(curve, infinity, true);
  }
}
