package org.scrutineer.internal.engine.fast;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.engine.fast.java.JavaEngine;
import org.scrutineer.internal.engine.fast.java.Legendre;

class ArithmeticPropertiesTest {
  private static final List<BigInteger> PRIMES =
      List.of(
          BigInteger.valueOf(3),
          BigInteger.valueOf(23),
          BigInteger.probablePrime(60, new Random(1)),
          BigInteger.probablePrime(121, new Random(1)),
          Oracle.Points.named("P-224").curve().p(),
          Oracle.Points.named("P-256").curve().p(),
          Oracle.Points.named("P-384").curve().p(),
          Oracle.Points.named("P-521").curve().p());

  @Property(seed = "1", tries = 3000)
  void legendreAgreesWithEuler(
      @ForAll @IntRange(max = 7) int prime, @ForAll @Size(max = 70) byte[] bytes) {
    BigInteger p = PRIMES.get(prime);
    BigInteger x = new BigInteger(1, bytes).mod(p);

    boolean square = new Legendre(p).isSquare(FixedWidth.of(FixedWidth.bytesFor(p), x), 0);

    assertThat(square).isEqualTo(x.modPow(p.shiftRight(1), p).equals(ONE));
  }

  @Property(seed = "1", tries = 500)
  void powersAgreeWithBigInteger(
      @ForAll @IntRange(max = 7) int prime,
      @ForAll @Size(max = 70) byte[] base,
      @ForAll @Size(max = 70) byte[] exponent) {
    var group = new Oracle.Residues(PRIMES.get(prime));
    BigInteger x = new BigInteger(1, base).mod(group.p());
    BigInteger e = new BigInteger(1, exponent);

    assertThat(group.kernel(new JavaEngine()).powers(group.record(x), e))
        .isEqualTo(group.record(group.pow(x, e)));
  }

  @Property(seed = "1")
  void limbsHoldTheNumber(
      @ForAll @Size(max = 70) byte[] bytes, @ForAll @IntRange(min = 26, max = 60) int limbBits) {
    long[] limbs = new long[8 * bytes.length / limbBits + 1];
    byte[] back = new byte[bytes.length];

    FixedWidth.toLimbs(bytes, 0, bytes.length, limbs, 0, limbs.length, limbBits);
    FixedWidth.fromLimbs(limbs, 0, limbs.length, limbBits, back, 0, back.length);

    BigInteger sum = BigInteger.ZERO;
    for (int i = 0; i < limbs.length; i++) {
      sum = sum.add(BigInteger.valueOf(limbs[i]).shiftLeft(i * limbBits));
    }
    assertThat(sum).isEqualTo(new BigInteger(1, bytes));
    assertThat(back).isEqualTo(bytes);
  }
}
