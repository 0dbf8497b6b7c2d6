package org.scrutineer.internal.algebra;

import java.nio.ByteBuffer;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Range;

/** A point as the parity of its y and then its x. */
final class CompressedEncoding implements Encoding {
  private static final byte EVEN = 2;
  private static final byte ODD = 3;

  private final CurveGroup curve;
  private final byte[] infinity;
  private final boolean readsInfinity;

  CompressedEncoding(CurveGroup curve, byte infinity, boolean readsInfinity) {
    this.curve = curve;
    this.infinity = FixedWidth.repeat(new byte[] {infinity}, 1 + curve.numberBytes());
    this.readsInfinity = readsInfinity;
  }

  @Override
  public Group group() {
    return curve;
  }

  @Override
  public int width() {
    return infinity.length;
  }

  @Override
  public Candidates candidates() {
    return curve.compressedCandidates();
  }

  @Override
  public boolean isWellFormed(byte[] source, int offset) {
    return source[offset] == EVEN || source[offset] == ODD || isInfinity(source, offset);
  }

  private boolean isInfinity(byte[] source, int offset) {
    return readsInfinity && FixedWidth.compare(source, offset, infinity) == 0;
  }

  @Override
  public void add(Candidates column, byte[] source, int offset) {
    if (source[offset] == EVEN || source[offset] == ODD) {
      column.addCompressed(source[offset] == ODD, source, offset + 1);
    } else if (isInfinity(source, offset)) {
      column.addIdentity();
    } else {
      column.addNonMember();
    }
  }

  @Override
  public byte[] encode(ElementVector column, Range rows) {
    curve.requireSame(column.group());
    byte[] records = column.records(rows);
    int length = curve.recordBytes();
    ByteBuffer written = ByteBuffer.allocate(rows.size() * width());
    for (int at = 0; at < records.length; at += length) {
      if (FixedWidth.isZero(records, at, length)) {
        written.put(infinity);
      } else {
        written.put((records[at + length - 1] & 1) == 0 ? EVEN : ODD).put(records, at, length / 2);
      }
    }
    return written.array();
  }
}
