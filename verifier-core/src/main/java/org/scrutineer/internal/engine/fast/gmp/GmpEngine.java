package org.scrutineer.internal.engine.fast.gmp;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.engine.Curve;
import org.scrutineer.internal.engine.fast.CurveKernel;
import org.scrutineer.internal.engine.fast.FastEngine;
import org.scrutineer.internal.engine.fast.ModularKernel;
import org.scrutineer.internal.engine.fast.SelfTest;
import org.scrutineer.internal.engine.fast.Workspace;
import org.scrutineer.internal.engine.fast.java.JavaEngine;

/** Long residues through libgmp. Short ones, and so curves, stay on Java limbs. */
public final class GmpEngine extends FastEngine {
  /** Below this, a native call costs more than it saves. */
  private static final int LEAST_BITS = 600;

  private final FastEngine small = new JavaEngine();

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
  public ModularKernel kernel(BigInteger modulus) {
    return modulus.bitLength() < LEAST_BITS ? small.kernel(modulus) : new Residues(modulus);
  }

  @Override
  public CurveKernel kernel(Curve curve) {
    return small.kernel(curve);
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
