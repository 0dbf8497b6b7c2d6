package org.scrutineer.internal.engine;

import java.math.BigInteger;
import org.scrutineer.internal.base.FixedWidth;

/** The curve y² = x³ + ax + b over the prime field of p. Its order must be an odd prime. */
public record Curve(BigInteger p, BigInteger a, BigInteger b) {
  public int coordinateBytes() {
    return FixedWidth.bytesFor(p);
  }
}
