package org.scrutineer.internal.algebra;

import static java.math.BigInteger.ONE;
import static org.scrutineer.internal.algebra.Edwards.D;
import static org.scrutineer.internal.algebra.Edwards.P;
import static org.scrutineer.internal.algebra.Edwards.times;

import java.math.BigInteger;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.input.Tape;

/**
 * The subgroup of prime order on the curve of RFC 8032. The curve has eight times as many points,
 * so the membership test covers a point's order. An element's {@link Element#record} is its image
 * on a Weierstrass curve: write it with an {@link #encoding}.
 */
public final class Ed25519 extends Group {
  /** A point's number is its y, with the parity of its x in this bit. */
  private static final int SIGN = 255;

  private final Edwards curve;

  private Ed25519(Edwards curve, Compute compute) {
    super(
        compute,
        curve.points,
        Edwards.Q,
        curve.records(List.of(Optional.of(Edwards.BASE))),
        List.of(P, D));
    this.curve = curve;
  }

  public static Ed25519 on(Compute compute) {
    return new Ed25519(new Edwards(compute), compute);
  }

  @Override
  public String name() {
    return "Ed25519";
  }

  @Override
  public int strength() {
    return q().bitLength() / 2;
  }

  /**
   * A point as its number in 32 bytes, which RFC 8032 writes little-endian. Each member has one
   * spelling, and so has the neutral element.
   */
  public Encoding encoding(ByteOrder order) {
    return new NumberEncoding(
        this, order, numbers -> curve.records(decode(numbers)), this::numbersOf);
  }

  /**
   * Each draw t, below 2^254, gives 8 times the first point of the whole curve whose number is t or
   * more.
   */
  public HashToGroup hashToGroup() {
    return (count, draws) -> {
      Tape starts = compute.spool().newTape(Edwards.BYTES);
      for (int i = 0; i < count; i++) {
        starts.append(FixedWidth.of(Edwards.BYTES, new BigInteger(1, draws.get())));
      }
      return computeRows(
          count,
          ElementVector.CHUNK_ROWS,
          rows ->
              arithmetic.powers(
                  firstPointsFrom(
                      FixedWidth.all(starts.read(rows.from(), rows.to()), Edwards.BYTES)),
                  BigInteger.valueOf(Edwards.CURVE.cofactor())));
    };
  }

  private byte[] firstPointsFrom(BigInteger[] numbers) {
    if (Arrays.stream(numbers).anyMatch(number -> number.bitLength() >= SIGN)) {
      throw new IllegalArgumentException("a draw is not below 2^254");
    }
    List<Optional<Edwards.Point>> found =
        new ArrayList<>(Collections.nCopies(numbers.length, Optional.empty()));
    List<Integer> open = IntStream.range(0, numbers.length).boxed().toList();
    while (!open.isEmpty()) {
      Iterator<Optional<Edwards.Point>> tried =
          decode(open.stream().map(i -> numbers[i]).toList()).iterator();
      for (int i : open) {
        found.set(i, tried.next());
        numbers[i] = numbers[i].add(ONE);
      }
      open = open.stream().filter(i -> found.get(i).isEmpty()).toList();
    }
    return curve.records(found);
  }

  /** Section 5.1.3 of RFC 8032: x² = (y² - 1) / (d·y² + 1). */
  private List<Optional<Edwards.Point>> decode(List<BigInteger> numbers) {
    List<BigInteger> ys = numbers.stream().map(number -> number.clearBit(SIGN)).toList();
    List<Edwards.Root> roots =
        curve.roots(
            ys.size(),
            i -> ys.get(i).pow(2).subtract(ONE),
            i -> times(D, ys.get(i), ys.get(i)).add(ONE));
    List<Optional<Edwards.Point>> points = new ArrayList<>();
    for (int i = 0; i < ys.size(); i++) {
      BigInteger x = roots.get(i).value();
      boolean odd = numbers.get(i).testBit(SIGN);
      boolean valid =
          ys.get(i).compareTo(P) < 0 && roots.get(i).isSquare() && !(odd && x.signum() == 0);
      points.add(
          valid
              ? Optional.of(new Edwards.Point(odd ? P.subtract(x) : x, ys.get(i)))
              : Optional.empty());
    }
    return points;
  }

  private List<BigInteger> numbersOf(byte[] records) {
    return curve.pointsOf(records).stream()
        .map(point -> point.x().testBit(0) ? point.y().setBit(SIGN) : point.y())
        .toList();
  }
}
