package org.scrutineer.internal.engine.fast;

import java.util.BitSet;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.engine.Curve;
import org.scrutineer.internal.engine.CurveArithmetic;

/** Points on a kernel. */
final class FastPoints extends FastArithmetic implements CurveArithmetic {
  private final Curve curve;
  private final CurveEquation equation;
  private final SquareRoots roots;

  FastPoints(CurveKernel kernel, Curve curve, FastEngine engine, Workers workers) {
    super(kernel, curve.q(), workers);
    this.curve = curve;
    equation = kernel.equation();
    roots = new SquareRoots(curve, equation, engine.kernel(curve.p()));
  }

  @Override
  public BitSet nonMembers(byte[] records, boolean exact) {
    BitSet found = equation.offCurve(records);
    if (curve.cofactor() > 1) {
      byte[] points = withIdentityIn(found, records);
      var subsets =
          new Subsets(bulk, 2 * curve.coordinateBytes(), this::outsideSubgroup, 2 * Subsets.COUNT);
      found.or(exact ? outsideSubgroup(points) : subsets.outside(points));
    }
    return found;
  }

  private BitSet outsideSubgroup(byte[] points) {
    return otherThanIdentity(bulk.powers(points, q));
  }

  @Override
  public byte[] pointsAt(byte[] numbers, Root root) {
    return roots.pointsAt(numbers, root);
  }
}
