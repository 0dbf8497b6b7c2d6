package org.scrutineer.internal.engine.fast;

import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.function.IntFunction;
import org.scrutineer.internal.base.Range;

/**
 * Pippenger's method on a kernel that fills and folds its own buckets.
 *
 * @param signed true for points. Residues are prepared as matrices, and a negative digit would need
 *     a second one
 */
record WholePippenger(KernelBuckets buckets, int recordBytes, int width, boolean signed)
    implements BucketMethod {
  /** About the most that the buckets of one call hold. */
  private static final int BUCKET_BYTES = 16 << 20;

  // For residues, in tenths of a plain product.
  private static final int PREPARING = 20;
  private static final int FILLING = 3;
  private static final int FOLDING = 23;

  static WholePippenger best(Kernel kernel, KernelBuckets buckets, int bases, int bits) {
    IntFunction<WholePippenger> method =
        width ->
            new WholePippenger(
                buckets, kernel.identity().length, width, kernel instanceof CurveKernel);
    return method.apply(
        Widths.cheapest(2, KernelBuckets.MAX_WIDTH, w -> method.apply(w).cost(bases, bits)));
  }

  @Override
  public long cost(int bases, int bits) {
    if (signed) {
      return new Pippenger(width, true).cost(bases, bits);
    }
    long windows = (long) steps(bits) * buckets.windowsInStep();
    long preparations = Range.partsOf((int) windows, windowsAtOnce());
    long eachWindow = (long) FILLING * bases + (FOLDING << width);
    return (preparations * PREPARING * bases + windows * eachWindow) / 10 + windows * width;
  }

  @Override
  public List<Range> shares(int bits, int parts) {
    int step = buckets.windowsInStep();
    return Range.split(steps(bits), parts).stream()
        .map(share -> new Range(share.from() * step, share.to() * step))
        .toList();
  }

  private int steps(int bits) {
    return Range.partsOf(new Pippenger(width, signed).windows(bits), buckets.windowsInStep());
  }

  private int windowsAtOnce() {
    int step = buckets.windowsInStep();
    int most = signed ? KernelBuckets.MAX_BUCKETS : BUCKET_BYTES / recordBytes;
    return Math.max(1, (most >> width) / step) * step;
  }

  @Override
  public int[] windowProducts(Circuit circuit, byte[] records, Exponents exponents, Range windows) {
    int[] products =
        circuit.load(
            productsByBit(exponents.withSigns(circuit, records), exponents.magnitudes(), windows));
    int[][] byBit = new int[width][windows.size()];
    for (int i = 0; i < products.length; i++) {
      byBit[i % width][i / width] = products[i];
    }
    return Buckets.weigh(circuit, byBit, signed ? width - 1 : width, signed);
  }

  /** {@link KernelBuckets#productsByBit}, for any number of windows. */
  byte[] productsByBit(byte[] bases, byte[] exponents, Range windows) {
    var products = new ByteArrayOutputStream();
    for (int from = windows.from(); from < windows.to(); from += windowsAtOnce()) {
      var some = new Range(from, Math.min(windows.to(), from + windowsAtOnce()));
      products.writeBytes(buckets.productsByBit(bases, exponents, width, some));
    }
    return products.toByteArray();
  }
}
