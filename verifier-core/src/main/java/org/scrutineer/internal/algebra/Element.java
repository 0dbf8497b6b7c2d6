package org.scrutineer.internal.algebra;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.base.FixedWidth;

/** A member of a prime-order group. Holding one proves that it passed the membership test. */
public final class Element {
  private final Group group;
  private final byte[] record;

  Element(Group group, byte[] record) {
    this.group = group;
    this.record = record;
  }

  public Group group() {
    return group;
  }

  /** A residue, or x and then y with zeros for infinity, big-endian at the width of p. */
  public byte[] record() {
    return record.clone();
  }

  /** The residue, or the x of a point. */
  public BigInteger x() {
    return FixedWidth.get(record, 0, group.numberBytes());
  }

  /** The y of a point. */
  public BigInteger y() {
    return FixedWidth.get(record, 1, group.numberBytes());
  }

  /** The residue alone, or x and y, or nothing for infinity. */
  public List<BigInteger> numbers() {
    return FixedWidth.isZero(record, 0, record.length)
        ? List.of()
        : List.of(FixedWidth.all(record, group.numberBytes()));
  }

  public boolean isIdentity() {
    return equals(group.identity());
  }

  public Element times(Element other) {
    group.requireSame(other.group);
    return new Element(group, group.arithmetic.multiply(record, other.record));
  }

  public Element over(Element other) {
    return times(other.inverse());
  }

  public Element inverse() {
    return new Element(group, group.arithmetic.inverses(record));
  }

  public Element pow(Scalar exponent) {
    return new Element(group, group.arithmetic.powers(record, group.scalars().valueOf(exponent)));
  }

  /** This element to each of the exponents. */
  public ElementVector pow(ScalarVector exponents) {
    return RowProduct.of(this, exponents).evaluate();
  }

  public ElementVector repeat(int count) {
    return new ElementVector(group, count, rows -> FixedWidth.repeat(record, rows.size()));
  }

  public ElementVector asVector() {
    return repeat(1);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Element that
        && Arrays.equals(record, that.record)
        && group.equals(that.group);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(record);
  }

  @Override
  public String toString() {
    return HexFormat.of().formatHex(record);
  }
}
