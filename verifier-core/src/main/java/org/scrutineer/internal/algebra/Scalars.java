package org.scrutineer.internal.algebra;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Supplier;
import org.scrutineer.internal.engine.FixedWidth;
import org.scrutineer.internal.input.Tape;

/** The field of exponents of a group: the integers modulo its prime order q. */
public final class Scalars {
  /** A scalar this much shorter when negated is handed to the engine as a negative number. */
  private static final int WORTH_INVERTING_BITS = 32;

  final BigInteger q;
  final Compute compute;
  private final BigInteger nearOrder;

  Scalars(BigInteger q, Compute compute) {
    this.q = q;
    this.compute = compute;
    this.nearOrder = q.subtract(q.shiftRight(WORTH_INVERTING_BITS));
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

  public Builder builder() {
    return new Builder();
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

  /** Keeps a short exponent short when it has been negated modulo a long q. */
  BigInteger signed(BigInteger value) {
    return value.compareTo(nearOrder) > 0 ? value.subtract(q) : value;
  }

  private boolean inRange(BigInteger value) {
    return value.signum() >= 0 && value.compareTo(q) < 0;
  }

  /** Collects a vector in the spool. */
  public final class Builder {
    private final int width = FixedWidth.bytesFor(q);
    private final Tape tape = compute.spool().newTape(width);

    private Builder() {}

    /** Adds a value from a transcript, or returns false if it does not lie in 0..q-1. */
    public boolean tryAdd(BigInteger value) {
      if (!inRange(value)) {
        return false;
      }
      append(value);
      return true;
    }

    public void add(Scalar scalar) {
      append(scalar.value());
    }

    private void append(BigInteger value) {
      tape.append(FixedWidth.of(width, value));
    }

    public int size() {
      return tape.size();
    }

    public ScalarVector build() {
      return new ScalarVector(
          Scalars.this,
          tape.size(),
          range -> {
            byte[] records = tape.read(range.from(), range.to());
            BigInteger[] values = new BigInteger[range.size()];
            for (int i = 0; i < values.length; i++) {
              values[i] = FixedWidth.get(records, i, width);
            }
            return values;
          });
    }
  }
}
