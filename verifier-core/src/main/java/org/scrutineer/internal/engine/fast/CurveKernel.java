package org.scrutineer.internal.engine.fast;

/** A kernel for the points of a curve. */
public interface CurveKernel extends Kernel {
  CurveEquation equation();
}
