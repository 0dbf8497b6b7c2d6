package org.scrutineer.internal.engine.fast.simd;

import java.util.Arrays;
import java.util.BitSet;
import org.scrutineer.internal.engine.Curve;
import org.scrutineer.internal.engine.fast.CurveEquation;

/** The sides of a curve's equation in the C kernel. They are compared here. */
final class LaneEquation extends CurveEquation {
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

  private void evaluate(byte[] records) {
    try (var workspace = new LaneWorkspace(field)) {
      workspace.sides(records);
    }
  }
}
