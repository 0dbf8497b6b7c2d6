package org.scrutineer.internal.engine.fast;

import java.math.BigInteger;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.engine.Curve;
import org.scrutineer.internal.engine.CurveArithmetic;
import org.scrutineer.internal.engine.Engine;
import org.scrutineer.internal.engine.ModularArithmetic;

/** An engine that schedules every whole operation as batches of products on its kernels. */
public abstract class FastEngine implements Engine {
  /** Multiplication modulo an odd number above 1. */
  public abstract ModularKernel kernel(BigInteger modulus);

  /** Addition of points. */
  public abstract CurveKernel kernel(Curve curve);

  @Override
  public final ModularArithmetic residues(BigInteger p, BigInteger q, Workers workers) {
    return new FastResidues(kernel(p), p, q, workers);
  }

  @Override
  public final CurveArithmetic points(Curve curve, Workers workers) {
    return new FastPoints(kernel(curve), curve, this, workers);
  }

  @Override
  public final boolean isPrime(BigInteger n, Workers workers) {
    return MillerRabin.isPrime(n, kernel(n), workers);
  }
}
