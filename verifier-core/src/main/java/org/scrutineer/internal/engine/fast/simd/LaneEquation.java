package org.scrutineer.internal.engine.fast.simd;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import org.scrutineer.internal.engine.Curve;
import org.scrutineer.internal.engine.fast.CurveEquation;

/** The sides of a curve's equation in the C kernel. They are compared here. */
final class LaneEquation extends CurveEquation {
  /** Up to so many bytes, a root costs little more than a Legendre symbol. */
  private static final int LONGEST_LIFTED = 48;

  private final LaneField field;

  LaneEquation(long kernel, Curve curve) {
    super(curve);
    field = LaneField.points(kernel, curve);
  }

  @Override
  protected BitSet unequalSides(byte[] records) {
    evaluate(records);
    var unequal = new BitSet();
    for (int i = 0, at = 0; at < records.length; i++, at += 2 * width) {
      if (!Arrays.equals(records, at, at + width, records, at + width, at + 2 * width)) {
        unequal.set(i);
      }
    }
    return unequal;
  }

  @Override
  public byte[] rightSides(byte[] xs) {
    byte[] records = new byte[2 * xs.length];
    for (int at = 0; at < xs.length; at += width) {
      System.arraycopy(xs, at, records, 2 * at, width);
    }
    evaluate(records);
    byte[] sides = new byte[xs.length];
    for (int at = 0; at < xs.length; at += width) {
      System.arraycopy(records, 2 * at, sides, at, width);
    }
    return sides;
  }

  @Override
  public Optional<byte[]> lift(byte[] numbers, BigInteger exponent) {
    if (width > LONGEST_LIFTED) {
      return Optional.empty();
    }
    try (var workspace = new LaneWorkspace(field)) {
      return Optional.of(workspace.lift(numbers, exponent));
    }
  }

  private void evaluate(byte[] records) {
    try (var workspace = new LaneWorkspace(field)) {
      workspace.sides(records);
    }
  }
}
