package org.scrutineer.internal.read;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.algebra.Scalars;

/** Numbers that must lie in 0..q-1. */
public final class ScalarColumn extends Column {
  private final Scalars field;
  private final Scalars.Builder values;

  ScalarColumn(Columns owner, Scalars field, Origin origin) {
    super(owner, origin);
    this.field = field;
    this.values = field.builder();
  }

  public void add(BigInteger value) {
    if (!values.tryAdd(value)) {
      rejectNext();
    }
  }

  /** Adds an unsigned big-endian number of any length. */
  public void add(byte[] value) {
    if (!values.tryAdd(value)) {
      rejectNext();
    }
  }

  @Override
  public int size() {
    return values.size();
  }

  /** The whole column, which must have no finding. */
  public ScalarVector all() {
    requireSound();
    return values.build();
  }

  public Scalar only() {
    return all().get(0);
  }

  /** Some rows without a finding, for a format that judges rows one by one. */
  public ScalarVector select(BitSet rows) {
    if (badRows().intersects(rows)) {
      throw new IllegalStateException("a chosen row holds a number out of range");
    }
    List<Scalar> all = values.build().toList();
    return ScalarVector.of(field, rows.stream().mapToObj(all::get).toList());
  }

  private void rejectNext() {
    reject(owner.rules.range(), size(), owner.rules.outOfRange());
    values.add(field.of(0)); // Keeps the later rows in their places.
  }
}
