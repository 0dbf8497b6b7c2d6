package org.scrutineer.internal.algebra;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bouncycastle.math.ec.ECPoint;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.engine.Curve;
import org.scrutineer.internal.engine.CurveArithmetic;
import org.scrutineer.internal.engine.Records;
import org.scrutineer.internal.input.Tape;

/** The points of a named elliptic curve of prime order. */
public final class CurveGroup extends Group {
  /** Which of the two roots of x³ + ax + b a derived point takes for y. */
  public enum Root {
    SMALLER,
    /** The (p+1)/4-th power, for p = 3 modulo 4. */
    POWER
  }

  private static final int MOST_DRAWS = 16_384;

  // The last byte of a compressed record, whose y is still to be found.
  static final byte EVEN = 2;
  static final byte ODD = 3;

  private final Curve curve;
  private final CurveArithmetic points;
  private final Optional<UnaryOperator<byte[]>> decompression = Optional.of(this::decompress);

  private CurveGroup(Curve curve, CurveArithmetic points, Compute compute) {
    super(
        compute,
        points,
        curve.q(),
        record(Curve.standard(curve.name()).orElseThrow().getG(), curve),
        List.of(curve.p(), curve.a(), curve.b()));
    this.curve = curve;
    this.points = points;
  }

  /** The standard curve of this name, if it is over a prime field and has cofactor 1. */
  public static Optional<CurveGroup> named(String name, Compute compute) {
    return Curve.named(name)
        .map(
            curve ->
                new CurveGroup(curve, compute.engine().points(curve, compute.workers()), compute));
  }

  private static byte[] record(ECPoint point, Curve curve) {
    ECPoint affine = point.normalize();
    return FixedWidth.of(
        curve.coordinateBytes(),
        affine.getAffineXCoord().toBigInteger(),
        affine.getAffineYCoord().toBigInteger());
  }

  public Curve curve() {
    return curve;
  }

  @Override
  public String name() {
    return curve.name();
  }

  @Override
  public int strength() {
    return q().bitLength() / 2;
  }

  /** Each draw modulo p is tried as an x, and skipped if no point has it. */
  public HashToGroup hashToGroup(Root root) {
    return (count, draws) -> derive(count, draws, root);
  }

  /** An empty column for compressed points from a transcript. */
  public Candidates compressedCandidates() {
    return new Candidates(this, decompression);
  }

  /**
   * Hashes into the group: the first {@code count} points whose x is a draw modulo p. It may take
   * more draws than it uses.
   */
  public ElementVector pointsFrom(int count, Supplier<BigInteger> draws, Root root) {
    return derive(count, () -> draws.get().mod(p()).toByteArray(), root);
  }

  /** For each x below p, the point that has it, if one does. */
  public List<Optional<Element>> pointsAt(List<BigInteger> xs, Root root) {
    byte[] records =
        points.pointsAt(FixedWidth.of(recordBytes(), xs.toArray(BigInteger[]::new)), rootOf(root));
    byte[] none = FixedWidth.allOnes(recordBytes());
    var all = Records.of(records, recordBytes());
    return IntStream.range(0, xs.size())
        .mapToObj(
            i ->
                Optional.of(all.get(i))
                    .filter(record -> !Arrays.equals(record, none))
                    .map(record -> new Element(this, record)))
        .toList();
  }

  private static CurveArithmetic.Root rootOf(Root root) {
    return root == Root.SMALLER ? CurveArithmetic.Root.SMALLER : CurveArithmetic.Root.POWER;
  }

  private ElementVector derive(int count, Supplier<byte[]> draws, Root root) {
    Workers workers = compute.workers();
    var wanted = rootOf(root);
    byte[] none = FixedWidth.allOnes(recordBytes());
    Tape found = newTape();
    while (found.size() < count) {
      // About every other draw gives a point.
      int each = (int) Math.min(MOST_DRAWS, 2L * (count - found.size()) / workers.threads() + 2);
      List<byte[]> wave =
          Stream.generate(() -> take(each, draws)).limit(workers.threads()).toList();
      for (byte[] records : workers.map(wave.size(), i -> points.pointsAt(wave.get(i), wanted))) {
        for (int at = 0; at < records.length; at += none.length) {
          if (FixedWidth.compare(records, at, none) != 0) {
            found.append(records, at, none.length);
          }
        }
      }
    }
    return ElementVector.on(this, found).slice(0, count);
  }

  /** So many draws, each at twice the width of p. */
  private byte[] take(int count, Supplier<byte[]> draws) {
    int width = recordBytes();
    byte[] numbers = new byte[count * width];
    for (int i = 0; i < count; i++) {
      byte[] draw = draws.get();
      if (draw.length > width) {
        FixedWidth.put(numbers, i, width, new BigInteger(1, draw).mod(p()));
      } else {
        System.arraycopy(draw, 0, numbers, (i + 1) * width - draw.length, draw.length);
      }
    }
    return numbers;
  }

  /** Fills in each y. A record with none, or with an x that is not below p, stays a non-member. */
  private byte[] decompress(byte[] records) {
    int width = numberBytes();
    byte[] modulus = FixedWidth.of(width, p());
    byte[] xs = new byte[records.length];
    for (int at = 0; at < records.length; at += 2 * width) {
      System.arraycopy(records, at, xs, at + width, width);
    }
    byte[] even = points.pointsAt(xs, CurveArithmetic.Root.EVEN);
    for (int at = 0; at < records.length; at += 2 * width) {
      byte parity = records[at + 2 * width - 1];
      if ((parity == EVEN || parity == ODD) && FixedWidth.compare(records, at, modulus) < 0) {
        if (parity == ODD) {
          FixedWidth.subtractFrom(modulus, even, at + width);
        }
        System.arraycopy(even, at, records, at, 2 * width);
      }
    }
    return records;
  }
}
