package org.scrutineer.internal.algebra;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.crypto.ec.CustomNamedCurves;
import org.bouncycastle.math.ec.ECCurve;
import org.bouncycastle.math.ec.ECPoint;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.engine.Curve;
import org.scrutineer.internal.engine.CurveEquation;
import org.scrutineer.internal.input.Tape;

/** The points of a named elliptic curve of prime order. */
public final class CurveGroup extends Group {
  /** Which of the two roots of x³ + ax + b a derived point takes for y. */
  public enum Root {
    SMALLER,
    /** The (p+1)/4-th power, for p = 3 modulo 4. */
    POWER
  }

  private final String name;
  private final Curve curve;
  private final CurveEquation equation;
  final SquareRoots roots;

  private CurveGroup(String name, Curve curve, X9ECParameters standard, Compute compute) {
    super(
        compute,
        compute.engine().points(curve),
        standard.getN(),
        record(standard.getG(), curve),
        List.of(curve.p(), curve.a(), curve.b()));
    this.name = name;
    this.curve = curve;
    this.equation = compute.engine().equation(curve);
    this.roots = new SquareRoots(curve, equation, standard.getCurve(), compute.engine());
  }

  /** The standard curve of this name, if it is over a prime field and has cofactor 1. */
  public static Optional<CurveGroup> named(String name, Compute compute) {
    X9ECParameters standard = CustomNamedCurves.getByName(name);
    if (standard == null) {
      standard = ECNamedCurveTable.getByName(name);
    }
    if (standard == null
        || !(standard.getCurve() instanceof ECCurve.AbstractFp law)
        || !BigInteger.ONE.equals(standard.getH())) {
      return Optional.empty();
    }
    BigInteger p = law.getField().getCharacteristic();
    var curve = new Curve(p, law.getA().toBigInteger(), law.getB().toBigInteger());
    return Optional.of(new CurveGroup(name, curve, standard, compute));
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
    return name;
  }

  @Override
  public int strength() {
    return q().bitLength() / 2;
  }

  /** Each draw modulo p is tried as an x, and skipped if no point has it. */
  public HashToGroup hashToGroup(Root root) {
    return (count, draws) -> pointsFrom(count, () -> new BigInteger(1, draws.get()), root);
  }

  /** An empty column for compressed points from a transcript. */
  public Candidates compressedCandidates() {
    return new Candidates(this, true);
  }

  /**
   * Hashes into the group: the first {@code count} points whose x is a draw modulo p. It may take
   * more draws than it uses.
   */
  public ElementVector pointsFrom(int count, Supplier<BigInteger> draws, Root root) {
    Workers workers = compute.workers();
    Tape points = newTape();
    while (points.size() < count) {
      // About every other draw gives a point.
      int each = (int) Math.min(16_384, 2L * (count - points.size()) / workers.threads() + 2);
      List<List<BigInteger>> wave =
          Stream.generate(() -> Stream.generate(draws).limit(each).toList())
              .limit(workers.threads())
              .toList();
      workers.stream(wave.size(), i -> roots.pointsAt(wave.get(i), root), points::append);
    }
    return ElementVector.on(this, points).slice(0, count);
  }

  @Override
  BitSet nonMembers(byte[] records) {
    return equation.offCurve(records);
  }
}
