package org.scrutineer.internal.engine.fast.simd;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.engine.Curve;
import org.scrutineer.internal.engine.fast.CurveEquation;
import org.scrutineer.internal.engine.fast.CurveKernel;
import org.scrutineer.internal.engine.fast.FastEngine;
import org.scrutineer.internal.engine.fast.KernelBuckets;
import org.scrutineer.internal.engine.fast.ModularKernel;
import org.scrutineer.internal.engine.fast.SelfTest;
import org.scrutineer.internal.engine.fast.Workspace;
import org.scrutineer.internal.engine.fast.java.Legendre;

/** Several products at once, one in each lane of the CPU's vectors, through our own C library. */
public final class SimdEngine extends FastEngine {
  /**
   * The forms in which the kernel is compiled, slowest first, as {@code library.c} numbers them.
   */
  public enum Form {
    PLAIN(0),
    NEON(4),
    AVX2(1),
    AVX512(2),
    IFMA(3);

    private final int number;

    Form(int number) {
      this.number = number;
    }
  }

  private final Form form;
  private final long kernel;

  /** Throws {@link LinkageError} if this form cannot be used. */
  public SimdEngine(Form form) {
    LibLanes.bind();
    this.form = form;
    kernel = LibLanes.lanes_kernel(form.number);
    if (kernel == 0) {
      throw new UnsatisfiedLinkError("this CPU lacks " + form);
    }
    SelfTest.residues(this);
    SelfTest.shortResidues(this);
    SelfTest.points(this);
  }

  /** The forms that this CPU runs, slowest first. Throws {@link LinkageError} with no library. */
  public static List<Form> forms() {
    LibLanes.bind();
    return Arrays.stream(Form.values()).filter(f -> LibLanes.lanes_kernel(f.number) != 0).toList();
  }

  public Form form() {
    return form;
  }

  @Override
  public String name() {
    return "simd";
  }

  @Override
  public ModularKernel kernel(BigInteger modulus) {
    return new Residues(LaneField.residues(kernel, modulus), LibLanes.lanes_count(kernel));
  }

  @Override
  public CurveKernel kernel(Curve curve) {
    return new Points(LaneField.points(kernel, curve), new LaneEquation(kernel, curve));
  }

  private record LaneBuckets(LaneField field, int windowsInStep) implements KernelBuckets {
    @Override
    public byte[] productsByBit(byte[] bases, byte[] exponents, int width, Range windows) {
      try (var workspace = new LaneWorkspace(field)) {
        return workspace.productsByBit(bases, exponents, width, windows);
      }
    }
  }

  private record Residues(LaneField field, int lanes) implements ModularKernel {
    /** Without prepared bases, signed digits are quicker, and the C has none for residues. */
    @Override
    public Optional<KernelBuckets> buckets() {
      boolean prepared = LibLanes.lanes_prepares(field.kernel, field.modulus.bitLength()) != 0;
      return prepared ? Optional.of(new LaneBuckets(field, lanes)) : Optional.empty();
    }

    @Override
    public byte[] identity() {
      return FixedWidth.of(field.bytes, BigInteger.ONE);
    }

    @Override
    public BitSet nonSquares(byte[] records) {
      return new Legendre(field.modulus).nonSquares(records);
    }

    @Override
    public Workspace newWorkspace() {
      return new LaneWorkspace(field);
    }

    @Override
    public byte[] powers(byte[] bases, BigInteger exponent) {
      try (var workspace = new LaneWorkspace(field)) {
        return workspace.powers(bases, exponent);
      }
    }
  }

  private record Points(LaneField field, CurveEquation equation) implements CurveKernel {
    @Override
    public Optional<KernelBuckets> buckets() {
      return Optional.of(new LaneBuckets(field, 1));
    }

    @Override
    public byte[] identity() {
      return new byte[2 * field.bytes];
    }

    @Override
    public Workspace newWorkspace() {
      return new LaneWorkspace(field);
    }
  }
}
