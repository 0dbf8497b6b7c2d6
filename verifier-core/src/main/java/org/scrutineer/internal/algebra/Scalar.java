package org.scrutineer.internal.algebra;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.base.FixedWidth;

/** An exponent: an integer modulo the order of a group. */
public final class Scalar {
  private final Scalars field;
  private final BigInteger value;

  Scalar(Scalars field, BigInteger value) {
    this.field = field;
    this.value = value;
  }

  /** In 0..q-1. */
  public BigInteger value() {
    return value;
  }

  /** Big-endian, at the width of q. */
  public byte[] record() {
    return FixedWidth.of(field.bytes, value);
  }

  Scalars field() {
    return field;
  }

  public boolean isZero() {
    return value.signum() == 0;
  }

  public Scalar plus(Scalar other) {
    return field.reduce(value.add(field.valueOf(other)));
  }

  public Scalar minus(Scalar other) {
    return field.reduce(value.subtract(field.valueOf(other)));
  }

  public Scalar times(Scalar other) {
    return field.reduce(value.multiply(field.valueOf(other)));
  }

  public Scalar negate() {
    return field.reduce(value.negate());
  }

  /** The caller must have refused 0. */
  public Scalar inverse() {
    return field.reduce(value.modInverse(field.q));
  }

  public Scalar pow(int exponent) {
    return field.reduce(value.modPow(BigInteger.valueOf(exponent), field.q));
  }

  /** The vector (1, x, x², ...) of this many entries. */
  public ScalarVector powers(int count) {
    Scalars.Builder powers = field.builder();
    for (Scalar power = field.of(1); powers.size() < count; power = power.times(this)) {
      powers.add(power);
    }
    return powers.build();
  }

  /** The vector (0, x, 2x, ...) of this many entries. */
  public ScalarVector multiples(int count) {
    return ScalarVector.computed(
        field, count, row -> field.mod(value.multiply(BigInteger.valueOf(row))));
  }

  public ScalarVector repeat(int count) {
    return ScalarVector.computed(field, count, row -> value);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Scalar that && value.equals(that.value) && field.q.equals(that.field.q);
  }

  @Override
  public int hashCode() {
    return value.hashCode();
  }

  @Override
  public String toString() {
    return value.toString(16);
  }
}
