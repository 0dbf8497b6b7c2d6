package org.scrutineer.bench.parts;

import org.openjdk.jmh.annotations.Param;
import org.scrutineer.bench.Groups;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.engine.fast.Kernel;

/** Affine additions that share one inversion. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class PointAddition extends Multiplication {
  @Param({"P-256", "P-384", "P-521"})
  public String group;

  @Override
  String groupName() {
    return group;
  }

  @Override
  Kernel kernel(Group opened) {
    return fastEngine().kernel(((CurveGroup) opened).curve());
  }

  @Override
  byte[] records(Group opened, int count) {
    return Groups.generators(opened, count).records(new Range(0, count));
  }
}
