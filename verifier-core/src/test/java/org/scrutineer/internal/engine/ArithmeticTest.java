package org.scrutineer.internal.engine;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.engine.reference.ReferenceEngine;

/** Each whole operation of each engine against the engine {@code reference}. */
class ArithmeticTest {
  private static final Engine REFERENCE = new ReferenceEngine();
  private static final List<String> CURVES =
      List.of(
          "P-192",
          "P-224",
          "secp224k1",
          "prime239v1",
          "P-256",
          "secp256k1",
          "brainpoolp256r1",
          "brainpoolp320r1",
          "P-384",
          "brainpoolp512r1",
          "P-521");

  private final Random random = new Random(4);
  @AutoClose private final Workers workers = new Workers(2);

  /** One group on both engines, and some members: the identity, and equal and opposite ones. */
  private record Pair(
      String name, Arithmetic fast, Arithmetic plain, BigInteger q, List<byte[]> pool) {
    void agree(Function<Arithmetic, Object> operation) {
      assertThat(operation.apply(fast)).as(name).isEqualTo(operation.apply(plain));
    }
  }

  @ParameterizedTest
  @EnumSource
  void everyOperationInEveryKindOfGroup(EngineUnderTest tested) {
    for (Pair pair :
        List.of(
            points(tested, "P-256"),
            points(tested, "P-521"),
            residues(tested, 700, 200),
            residues(tested, 1100, 1090))) {
      for (int rows : new int[] {1, 2, 9}) {
        byte[] a = members(pair, rows);
        byte[] b = members(pair, rows);
        BigInteger x = scalar(pair);
        pair.agree(it -> it.multiply(a, b));
        pair.agree(it -> it.inverses(a));
        pair.agree(it -> it.product(a));
        pair.agree(it -> it.powers(a, x));
        checkRowProducts(pair, rows);
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void rowsThatShareTablesAndSquarings(EngineUnderTest tested) {
    checkRowProducts(points(tested, "P-256"), 33);
    checkRowProducts(residues(tested, 700, 200), 33);
  }

  private void checkRowProducts(Pair pair, int rows) {
    byte[] g = pair.pool.get(1);
    byte[] alpha = members(pair, rows);
    byte[] ones = FixedWidth.repeat(FixedWidth.of(FixedWidth.bytesFor(pair.q), ONE), rows);
    Function<byte[], Arithmetic.Power> power =
        bases -> new Arithmetic.Power(bases, scalars(pair, rows));
    var products =
        List.of(
            List.of(power.apply(g), power.apply(alpha)),
            List.of(
                power.apply(g),
                power.apply(alpha),
                new Arithmetic.Power(members(pair, rows), ones)),
            List.of(power.apply(members(pair, rows)), power.apply(members(pair, rows))));
    pair.agree(it -> it.rowProducts(products));
  }

  @ParameterizedTest
  @EnumSource
  void powersOfAShortAndOfALongX(EngineUnderTest tested) {
    Pair pair = residues(tested, 700, 690);
    for (int size : new int[] {1, 33, 70}) {
      List<Records> columns = List.of(column(pair, size), column(pair, size));
      for (BigInteger x : List.of(ZERO, BigInteger.valueOf(0xbeef), new BigInteger(680, random))) {
        Records a = Records.of(scalars(pair, size == 70 ? 7 : size), FixedWidth.bytesFor(pair.q));
        pair.agree(it -> it.polynomials(columns, x));
        pair.agree(it -> it.matrixPowers(columns, x, a));
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void pointsAtAnXOnEveryCurve(EngineUnderTest tested) {
    for (String name : CURVES) {
      Pair pair = points(tested, name);
      BigInteger p = Curve.named(name).orElseThrow().p();
      int width = 2 * FixedWidth.bytesFor(p);
      Stream<BigInteger> edges =
          Stream.of(
              ZERO, ONE, p.subtract(ONE), p, p.add(ONE), ONE.shiftLeft(8 * width).subtract(ONE));
      byte[] numbers =
          FixedWidth.of(
              width,
              Stream.concat(
                      edges, Stream.generate(() -> new BigInteger(8 * width, random)).limit(13))
                  .toArray(BigInteger[]::new));
      for (CurveArithmetic.Root root : CurveArithmetic.Root.values()) {
        if (root != CurveArithmetic.Root.POWER || p.testBit(1)) {
          pair.agree(it -> ((CurveArithmetic) it).pointsAt(numbers, root));
        }
      }
      byte[] mixed = ((CurveArithmetic) pair.plain).pointsAt(numbers, CurveArithmetic.Root.EVEN);
      pair.agree(it -> it.nonMembers(mixed, false));
      pair.agree(it -> it.nonMembers(numbers, true));
    }
  }

  private Pair points(EngineUnderTest tested, String name) {
    Curve curve = Curve.named(name).orElseThrow();
    byte[] g = Curve.standard(name).orElseThrow().getG().getEncoded(false);
    return pair(
        name,
        tested.engine().points(curve, workers),
        REFERENCE.points(curve, workers),
        curve.q(),
        Arrays.copyOfRange(g, 1, g.length));
  }

  /**
   * The operations do not need primes: any modulus serves, if q is a multiple of each member's
   * order. Modulo 2^k - 1, 2 has order k.
   */
  private Pair residues(EngineUnderTest tested, int bits, int orderBits) {
    BigInteger p = ONE.shiftLeft(bits).subtract(ONE);
    BigInteger k = BigInteger.valueOf(bits);
    BigInteger q = new BigInteger(orderBits, random).setBit(orderBits - 1).divide(k).multiply(k);
    return pair(
        bits + " bits",
        tested.engine().residues(p, q, workers),
        REFERENCE.residues(p, q, workers),
        q,
        FixedWidth.of(FixedWidth.bytesFor(p), BigInteger.TWO));
  }

  private Pair pair(String name, Arithmetic fast, Arithmetic plain, BigInteger q, byte[] g) {
    List<byte[]> pool =
        new ArrayList<>(List.of(plain.identity(), g, plain.inverses(g), plain.multiply(g, g)));
    Stream.generate(() -> plain.powers(g, new BigInteger(40, random))).limit(4).forEach(pool::add);
    return new Pair(name, fast, plain, q, pool);
  }

  private byte[] members(Pair pair, int count) {
    var records = new ByteArrayOutputStream();
    random.ints(count, 0, pair.pool.size()).forEach(i -> records.writeBytes(pair.pool.get(i)));
    return records.toByteArray();
  }

  private Records column(Pair pair, int size) {
    return Records.of(members(pair, size), pair.pool.get(0).length);
  }

  /** With 0, short ones and short ones negated among them. */
  private BigInteger scalar(Pair pair) {
    return switch (random.nextInt(8)) {
      case 0 -> ZERO;
      case 1 -> new BigInteger(70, random);
      case 2 -> pair.q.subtract(new BigInteger(70, random).add(ONE));
      default -> new BigInteger(pair.q.bitLength() + 8, random).mod(pair.q);
    };
  }

  private byte[] scalars(Pair pair, int count) {
    return FixedWidth.of(
        FixedWidth.bytesFor(pair.q),
        Stream.generate(() -> scalar(pair)).limit(count).toArray(BigInteger[]::new));
  }
}
