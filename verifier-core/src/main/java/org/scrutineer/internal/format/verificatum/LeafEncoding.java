package org.scrutineer.internal.format.verificatum;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Candidates;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Encoding;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Range;

/**
 * The contents of an element's leaves, end to end: each number in two's complement, and -1 for both
 * of infinity.
 */
record LeafEncoding(Group group) implements Encoding {
  int leafBytes() {
    return TreeWriter.leafBytes(group.p());
  }

  @Override
  public int width() {
    return group.numbers() * leafBytes();
  }

  @Override
  public Candidates candidates() {
    return group.candidates();
  }

  @Override
  public void add(Candidates column, byte[] source, int offset) {
    int length = leafBytes();
    int width = group.numberBytes();
    byte[] record = new byte[group.recordBytes()];
    boolean fits = true;
    for (int i = 0; i * width < record.length; i++) {
      // Without a sign byte, a negative number reads as one above p and fails membership.
      fits &= FixedWidth.isZero(source, offset + i * length, length - width);
      System.arraycopy(source, offset + (i + 1) * length - width, record, i * width, width);
    }
    if (source[offset] == -1
        && group.numbers() > 1
        && IntStream.range(0, width()).allMatch(i -> source[offset + i] == -1)) {
      column.addIdentity();
    } else if (fits) {
      column.add(record, 0);
    } else {
      column.addNonMember();
    }
  }

  @Override
  public byte[] encode(ElementVector column, Range rows) {
    byte[] records = column.records(rows);
    int length = leafBytes();
    int width = group.numberBytes();
    int numbers = group.numbers();
    byte[] leaves = new byte[rows.size() * numbers * length];
    for (int i = 0; i < rows.size() * numbers; i++) {
      if (FixedWidth.isZero(records, i / numbers * numbers * width, numbers * width)) {
        Arrays.fill(leaves, i * length, (i + 1) * length, (byte) -1);
      } else {
        System.arraycopy(records, i * width, leaves, (i + 1) * length - width, width);
      }
    }
    return leaves;
  }
}
