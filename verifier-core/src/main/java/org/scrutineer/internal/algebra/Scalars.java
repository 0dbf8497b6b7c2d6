package org.scrutineer.internal.algebra;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.input.Tape;

/** The field of exponents of a group: the integers modulo its prime order q. */
public final class Scalars {

  final BigInteger q;
  final Compute compute;

  /** The width of a stored scalar. */
  final int bytes;

  private final byte[] order;

  Scalars(BigInteger q, Compute compute) {
    this.q = q;
    this.compute = compute;

    this.bytes = FixedWidth.bytesFor(q);
    this.order = FixedWidth.of(bytes, q);
  }

  /** A value from a transcript, which must already lie in 0..q-1. */
  public Optional<Scalar> decode(BigInteger value) {
    return inRange(value) ? Optional.of(new Scalar(this, value)) : Optional.empty();
  }

  /** A value of the verifier's own, such as a challenge. Never use this on a prover's reply. */
  public Scalar reduce(BigInteger value) {
    return new Scalar(this, mod(value));
  }

  public Scalar of(long value) {
    return reduce(BigInteger.valueOf(value));
  }

  /** The next {@code count} values of the verifier's own, each reduced. */
  public ScalarVector reduce(int count, Supplier<BigInteger> values) {
    Builder builder = builder();
    for (int i = 0; i < count; i++) {
      builder.append(mod(values.get()));
    }
    return builder.build();
  }

  public ScalarVector reduce(List<BigInteger> values) {
    return reduce(values.size(), values.iterator()::next);
  }

  /** The same, for values that are given as big-endian bytes. */
  public ScalarVector reduceBytes(int count, Supplier<byte[]> values) {
    Builder builder = builder();
    for (int i = 0; i < count; i++) {
      byte[] value = values.get();
      if (!builder.tryAdd(value)) {
        builder.append(mod(new BigInteger(1, value)));
      }
    }
    return builder.build();
  }

  public Builder builder() {
    return new Builder();
  }

  /** The value of a scalar, which must belong to this field. */
  BigInteger valueOf(Scalar scalar) {
    requireSame(scalar.field());
    return scalar.value();
  }

  void requireSame(Scalars other) {
    if (!q.equals(other.q)) {
      throw new IllegalArgumentException("scalars of two groups of different order");
    }
  }

  BigInteger mod(BigInteger value) {
    if (inRange(value)) {
      return value;
    }
    // A sum or a difference of scalars needs no division.
    if (value.bitLength() <= q.bitLength() + 1) {
      BigInteger nearer = value.signum() < 0 ? value.add(q) : value.subtract(q);
      if (inRange(nearer)) {
        return nearer;
      }
    }
    return value.mod(q);
  }

  private boolean inRange(BigInteger value) {
    return value.signum() >= 0 && value.compareTo(q) < 0;
  }

  /** Collects a vector in the spool. */
  public final class Builder {
    private final Tape tape = compute.spool().newTape(bytes);

    private Builder() {}

    /** Adds a value from a transcript, or returns false if it does not lie in 0..q-1. */
    public boolean tryAdd(BigInteger value) {
      if (!inRange(value)) {
        return false;
      }
      append(value);
      return true;
    }

    /** The same for an unsigned big-endian number of any length. */
    public boolean tryAdd(byte[] value) {
      int surplus = Math.max(0, value.length - bytes);
      int length = value.length - surplus;
      byte[] record = new byte[bytes];
      System.arraycopy(value, surplus, record, bytes - length, length);
      if (!FixedWidth.isZero(value, 0, surplus) || FixedWidth.compare(record, 0, order) >= 0) {
        return false;
      }
      tape.append(record);
      return true;
    }

    public void add(Scalar scalar) {
      append(valueOf(scalar));
    }

    private void append(BigInteger value) {
      tape.append(FixedWidth.of(bytes, value));
    }

    public int size() {
      return tape.size();
    }

    public ScalarVector build() {
      return ScalarVector.on(Scalars.this, tape);
    }
  }
}
