package org.scrutineer.internal.engine.fast.java;

import java.math.BigInteger;
import org.scrutineer.internal.engine.Curve;
import org.scrutineer.internal.engine.fast.CurveEquation;
import org.scrutineer.internal.engine.fast.CurveKernel;
import org.scrutineer.internal.engine.fast.FastEngine;
import org.scrutineer.internal.engine.fast.ModularKernel;
import org.scrutineer.internal.engine.fast.Workspace;

/** The engine that needs nothing but the JVM. */
public final class JavaEngine extends FastEngine {
  @Override
  public String name() {
    return "java";
  }

  @Override
  public ModularKernel kernel(BigInteger modulus) {
    return new ResidueKernel(Field.of(modulus));
  }

  @Override
  public CurveKernel kernel(Curve curve) {
    Field field = Field.of(curve.p());
    long[] a = field.valueOf(curve.a());
    return new CurveKernel() {
      @Override
      public CurveEquation equation() {
        return new LimbEquation(curve);
      }

      @Override
      public byte[] identity() {
        return new byte[2 * field.bytes];
      }

      @Override
      public Workspace newWorkspace() {
        return new PointWorkspace(field, a);
      }
    };
  }
}
