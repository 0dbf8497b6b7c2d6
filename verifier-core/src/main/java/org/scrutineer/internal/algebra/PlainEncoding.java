package org.scrutineer.internal.algebra;

import java.nio.ByteBuffer;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Range;

/** An element's {@link Element#record} after a fixed prefix. */
final class PlainEncoding implements Encoding {
  private final Group group;
  private final byte[] prefix;

  PlainEncoding(Group group, byte[] prefix) {
    this.group = group;
    this.prefix = prefix;
  }

  @Override
  public Group group() {
    return group;
  }

  @Override
  public int width() {
    return prefix.length + group.recordBytes();
  }

  @Override
  public Candidates candidates() {
    return group.candidates();
  }

  @Override
  public boolean isWellFormed(byte[] source, int offset) {
    return FixedWidth.compare(source, offset, prefix) == 0;
  }

  @Override
  public void add(Candidates column, byte[] source, int offset) {
    if (isWellFormed(source, offset)) {
      column.add(source, offset + prefix.length);
    } else {
      column.addNonMember();
    }
  }

  @Override
  public byte[] encode(ElementVector column, Range rows) {
    group.requireSame(column.group());
    byte[] records = column.records(rows);
    if (prefix.length == 0) {
      return records;
    }
    ByteBuffer written = ByteBuffer.allocate(rows.size() * width());
    for (int at = 0; at < records.length; at += group.recordBytes()) {
      written.put(prefix).put(records, at, group.recordBytes());
    }
    return written.array();
  }
}
