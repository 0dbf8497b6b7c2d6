package org.scrutineer.internal.algebra;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static org.scrutineer.internal.algebra.Edwards.D;
import static org.scrutineer.internal.algebra.Edwards.I;
import static org.scrutineer.internal.algebra.Edwards.P;
import static org.scrutineer.internal.algebra.Edwards.even;
import static org.scrutineer.internal.algebra.Edwards.times;

import java.math.BigInteger;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.bouncycastle.crypto.digests.SHA512Digest;
import org.bouncycastle.crypto.hash2curve.impl.XmdMessageExpansion;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.input.Tape;

/**
 * The group of RFC 9496, whose names the formulas here keep.
 *
 * <p>An element is a class of four points that differ by points of order dividing 4. It is held as
 * 4 times any of them, which is one point of prime order. So writing an element takes an
 * exponentiation by 1/4: a format that has an element's bytes should hash those.
 */
public final class Ristretto255 extends Group {
  /** RFC 9380's name for {@link #hashToGroup(List, byte[])}. */
  public static final String SUITE = "ristretto255_XMD:SHA-512_R255MAP_RO_";

  private static final BigInteger FOUR = BigInteger.valueOf(4);
  private static final BigInteger QUARTER = FOUR.modInverse(Edwards.Q);
  private static final BigInteger SQRT_AD_MINUS_ONE =
      new BigInteger(
          "25063068953384623474111414158702152701244531502492656460079210482610430750235");
  private static final BigInteger INVSQRT_A_MINUS_D =
      new BigInteger(
          "54469307008909316920995813868745141605393597292927456921205312896311721017578");

  private final Edwards curve;

  private Ristretto255(Edwards curve, Compute compute) {
    super(
        compute,
        curve.points,
        Edwards.Q,
        curve.points.powers(curve.records(List.of(Optional.of(Edwards.BASE))), FOUR),
        List.of(P, D));
    this.curve = curve;
  }

  public static Ristretto255 on(Compute compute) {
    return new Ristretto255(new Edwards(compute), compute);
  }

  @Override
  public String name() {
    return "ristretto255";
  }

  @Override
  public int strength() {
    return q().bitLength() / 2;
  }

  /** The RFC's 32 bytes. The neutral element is 32 zeros. */
  public Encoding encoding() {
    return encoding(true);
  }

  /** The same, where the neutral element cannot be read. */
  public Encoding encodingWithoutIdentity() {
    return encoding(false);
  }

  private Encoding encoding(boolean readsIdentity) {
    return new NumberEncoding(
        this, ByteOrder.LITTLE_ENDIAN, numbers -> decode(numbers, readsIdentity), this::encode);
  }

  /** Hashes each message under a domain tag. */
  public ElementVector hashToGroup(List<byte[]> messages, byte[] tag) {
    var expansion = new XmdMessageExpansion(new SHA512Digest(), 128);
    return hashToGroup()
        .from(
            messages.size(),
            messages.stream()
                    .map(message -> expansion.expandMessage(message, tag, 2 * Edwards.BYTES))
                    .iterator()
                ::next);
  }

  /** The RFC's element derivation. Each draw is its 64 uniform bytes. */
  public HashToGroup hashToGroup() {
    return (count, draws) -> {
      Tape halves = compute.spool().newTape(Edwards.BYTES);
      for (int i = 0; i < count; i++) {
        byte[] draw = draws.get();
        Sizes.requireEqual(2 * Edwards.BYTES, draw.length);
        halves.append(org.bouncycastle.util.Arrays.reverse(draw));
      }
      return computeRows(
          count,
          ElementVector.CHUNK_ROWS,
          rows -> {
            BigInteger[] t =
                FixedWidth.all(halves.read(2 * rows.from(), 2 * rows.to()), Edwards.BYTES);
            byte[] first =
                map(IntStream.range(0, rows.size()).mapToObj(i -> t[2 * i].clearBit(255)).toList());
            byte[] second =
                map(
                    IntStream.range(0, rows.size())
                        .mapToObj(i -> t[2 * i + 1].clearBit(255))
                        .toList());
            return arithmetic.powers(arithmetic.multiply(first, second), FOUR);
          });
    };
  }

  /** Section 4.3.1. */
  private byte[] decode(List<BigInteger> numbers, boolean readsIdentity) {
    List<BigInteger> ss = numbers.stream().map(s -> times(s, s)).toList();
    List<BigInteger> v =
        ss.stream()
            .map(
                square ->
                    times(D, ONE.subtract(square).pow(2))
                        .add(ONE.add(square).pow(2))
                        .negate()
                        .mod(P))
            .toList();
    List<Edwards.Root> roots =
        curve.roots(ss.size(), i -> ONE, i -> times(v.get(i), ONE.add(ss.get(i)).pow(2)));
    List<Optional<Edwards.Point>> points = new ArrayList<>();
    var invalid = new BitSet();
    for (int i = 0; i < ss.size(); i++) {
      BigInteger s = numbers.get(i);
      BigInteger denX = times(roots.get(i).value(), ONE.add(ss.get(i)));
      BigInteger x = even(times(TWO, s, denX));
      BigInteger y = times(ONE.subtract(ss.get(i)), roots.get(i).value(), denX, v.get(i));
      boolean canonical = s.compareTo(P) < 0 && !s.testBit(0) && (readsIdentity || s.signum() != 0);
      invalid.set(
          i, !canonical || !roots.get(i).isSquare() || times(x, y).testBit(0) || y.signum() == 0);
      points.add(Optional.of(invalid.get(i) ? Edwards.BASE : new Edwards.Point(x, y)));
    }
    byte[] records = arithmetic.powers(curve.records(points), FOUR);
    invalid.stream()
        .forEach(
            i -> Arrays.fill(records, i * recordBytes(), (i + 1) * recordBytes(), (byte) 0xff));
    return records;
  }

  /** Section 4.3.2, with z = 1. */
  private List<BigInteger> encode(byte[] records) {
    List<Edwards.Point> points = curve.pointsOf(arithmetic.powers(records, QUARTER));
    List<BigInteger> u1 =
        points.stream().map(point -> times(ONE.add(point.y()), ONE.subtract(point.y()))).toList();
    List<BigInteger> u2 = points.stream().map(point -> times(point.x(), point.y())).toList();
    List<Edwards.Root> roots =
        curve.roots(points.size(), i -> ONE, i -> times(u1.get(i), u2.get(i), u2.get(i)));
    List<BigInteger> numbers = new ArrayList<>();
    for (int i = 0; i < points.size(); i++) {
      Edwards.Point point = points.get(i);
      BigInteger den1 = times(roots.get(i).value(), u1.get(i));
      BigInteger den2 = times(roots.get(i).value(), u2.get(i));
      boolean rotate = u2.get(i).testBit(0);
      BigInteger x = rotate ? times(I, point.y()) : point.x();
      BigInteger y = rotate ? times(I, point.x()) : point.y();
      BigInteger denInv = rotate ? times(den1, INVSQRT_A_MINUS_D) : den2;
      numbers.add(even(times(denInv, x.testBit(0) ? ONE.add(y) : ONE.subtract(y))));
    }
    return numbers;
  }

  /** The function MAP of section 4.3.4. It gives records of points on the whole curve. */
  private byte[] map(List<BigInteger> t) {
    List<BigInteger> r = t.stream().map(each -> times(I, each, each)).toList();
    List<BigInteger> v =
        r.stream().map(each -> times(times(each, D).add(ONE).negate(), each.add(D))).toList();
    List<Edwards.Root> roots =
        curve.roots(t.size(), i -> times(r.get(i).add(ONE), ONE.subtract(D.pow(2))), v::get);
    List<BigInteger> s = new ArrayList<>();
    List<BigInteger> w1 = new ArrayList<>();
    for (int i = 0; i < t.size(); i++) {
      Edwards.Root root = roots.get(i);
      BigInteger c = root.isSquare() ? ONE.negate() : r.get(i);
      s.add(root.isSquare() ? root.value() : even(times(root.value(), t.get(i))).negate());
      w1.add(
          times(
              times(c, r.get(i).subtract(ONE), D.subtract(ONE).pow(2)).subtract(v.get(i)),
              SQRT_AD_MINUS_ONE));
    }
    // x = w0 / w1 and y = w2 / w3, where w0 = 2sv, w2 = 1 - s² and w3 = 1 + s².
    BigInteger[] overW1 = curve.inverses(t.size(), w1::get);
    BigInteger[] overW3 = curve.inverses(t.size(), i -> ONE.add(s.get(i).pow(2)));
    return curve.records(
        IntStream.range(0, t.size())
            .mapToObj(
                i ->
                    Optional.of(
                        new Edwards.Point(
                            times(TWO, s.get(i), v.get(i), overW1[i]),
                            times(ONE.subtract(s.get(i).pow(2)), overW3[i]))))
            .toList());
  }
}
