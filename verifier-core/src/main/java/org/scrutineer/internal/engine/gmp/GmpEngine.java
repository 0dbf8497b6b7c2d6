package org.scrutineer.internal.engine.gmp;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.engine.Curve;
import org.scrutineer.internal.engine.CurveEquation;
import org.scrutineer.internal.engine.Engine;
import org.scrutineer.internal.engine.Kernel;
import org.scrutineer.internal.engine.ModularKernel;
import org.scrutineer.internal.engine.SelfTest;
import org.scrutineer.internal.engine.Workspace;
import org.scrutineer.internal.engine.java.JavaEngine;

/** Long residues through the system's libgmp. Short ones, and so curves, stay on Java limbs. */
public final class GmpEngine implements Engine {
  /** Below this, a native call costs more than it saves. */
  private static final int LEAST_BITS = 600;

  private final Engine small = new JavaEngine();

  /** Throws {@link LinkageError} if the library cannot be used. */
  public GmpEngine() {
    LibGmp.bind();
    SelfTest.residues(this);
  }

  @Override
  public String name() {
    return "gmp";
  }

  @Override
  public ModularKernel residues(BigInteger modulus) {
    return modulus.bitLength() < LEAST_BITS ? small.residues(modulus) : new Residues(modulus);
  }

  @Override
  public CurveEquation equation(Curve curve) {
    return small.equation(curve);
  }

  @Override
  public Kernel points(Curve curve) {
    return small.points(curve);
  }

  private record Residues(BigInteger modulus) implements ModularKernel {
    @Override
    public byte[] identity() {
      return FixedWidth.of(FixedWidth.bytesFor(modulus), BigInteger.ONE);
    }

    @Override
    public BitSet nonSquares(byte[] records) {
      try (var workspace = new GmpWorkspace(modulus)) {
        return workspace.nonSquares(records);
      }
    }

    @Override
    public Workspace newWorkspace() {
      return new GmpWorkspace(modulus);
    }

    @Override
    public byte[] powers(byte[] bases, BigInteger exponent) {
      int count = bases.length / FixedWidth.bytesFor(modulus);
      try (var workspace = new GmpWorkspace(modulus)) {
        workspace.reserve(count);
        workspace.load(bases, 0);
        workspace.raise(count, exponent);
        return workspace.store(IntStream.range(0, count).toArray());
      }
    }
  }
}
