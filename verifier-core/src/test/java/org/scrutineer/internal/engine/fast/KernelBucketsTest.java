package org.scrutineer.internal.engine.fast;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.bouncycastle.math.ec.ECPoint;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.engine.EngineUnderTest;

/** A kernel's own bucket method against the reference, bit by bit. */
class KernelBucketsTest {
  private final Random random = new Random(3);

  /**
   * On both sides of the lengths that are prepared, and with each number of sums in the registers.
   */
  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.MATCH_ALL, names = "SIMD.*")
  void residuesOfEveryNumberOfBlocks(EngineUnderTest tested) {
    FastEngine engine = tested.engine();
    assumeTrue(
        engine.kernel(ONE.setBit(3071)).buckets().isPresent(), "this form prepares no bases");
    assertThat(engine.kernel(ONE.setBit(804)).buckets()).isEmpty();
    assertThat(engine.kernel(ONE.setBit(6905)).buckets()).isEmpty();
    for (int limbs = 32; limbs <= 256; limbs += 8) {
      int longest = limbs * (limbs < 128 ? 28 : 27) - 7;
      BigInteger allOnes = ZERO.setBit(longest).subtract(ONE);
      for (BigInteger p : List.of(allOnes, new BigInteger(longest - 9, random).setBit(0))) {
        var group = new Oracle.Residues(p);
        List<BigInteger> pool =
            List.of(
                ONE, p.subtract(ONE), p.shiftRight(1), group.random(random), group.random(random));
        check(engine, group, pool, 1 + limbs % 13, 2, new Range(limbs % 3, 3 + limbs % 7));
      }
    }
    var group = new Oracle.Residues(ONE.setBit(805));
    check(
        engine,
        group,
        List.of(group.random(random), group.random(random)),
        40,
        10,
        new Range(0, 5));
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.MATCH_ALL, names = "SIMD.*")
  void pointsThatAreEqualOppositeAndInfinite(EngineUnderTest tested) {
    FastEngine engine = tested.engine();
    for (String name : List.of("P-192", "P-256", "secp256k1", "P-384", "P-521")) {
      var group = Oracle.Points.named(name);
      ECPoint p = group.random(random);
      List<ECPoint> pool =
          List.of(group.identity(), p, p.negate(), p.twice(), group.random(random));
      for (int count : new int[] {1, 2, 9, 100}) {
        check(engine, group, pool, count, 2 + count % 5, new Range(count % 2, 4));
      }
    }
    var group = Oracle.Points.named("P-256");
    ECPoint p = group.random(random);
    // More pairs than a batch holds, in few buckets and in several groups of windows.
    check(engine, group, List.of(p, p.negate(), group.random(random)), 5000, 2, new Range(0, 2));
    check(
        engine,
        group,
        List.of(p, group.random(random)),
        3000,
        KernelBuckets.MAX_WIDTH,
        new Range(0, 3));
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.MATCH_ALL, names = "SIMD.*")
  void countsPastTheBoundsNeverReachTheC(EngineUnderTest tested) {
    Kernel kernel = Oracle.Points.named("P-256").kernel(tested.engine());
    KernelBuckets buckets = kernel.buckets().orElseThrow();
    byte[] one = kernel.identity();
    var first = new Range(0, 1);
    int tooMany = KernelBuckets.MAX_BASES + 1;
    List<Runnable> calls =
        List.of(
            () -> buckets.productsByBit(new byte[0], new byte[1], 2, first),
            () ->
                buckets.productsByBit(FixedWidth.repeat(one, tooMany), new byte[tooMany], 2, first),
            () -> buckets.productsByBit(FixedWidth.repeat(one, 2), new byte[1], 2, first),
            () -> buckets.productsByBit(one, new byte[1], 1, first),
            () -> buckets.productsByBit(one, new byte[1], KernelBuckets.MAX_WIDTH + 1, first),
            () ->
                buckets.productsByBit(
                    one, new byte[1], 2, new Range(0, KernelBuckets.MAX_BUCKETS)));
    calls.forEach(
        call -> assertThatThrownBy(call::run).isInstanceOf(IndexOutOfBoundsException.class));
  }

  /** The exponents have three bytes, so the later windows lie past their end. */
  private <T> void check(
      FastEngine engine, Oracle<T> group, List<T> pool, int count, int width, Range windows) {
    Kernel kernel = group.kernel(engine);
    boolean signed = kernel instanceof CurveKernel;
    int[] picks = random.ints(count, 0, pool.size()).toArray();
    int[] exponents =
        IntStream.range(0, count)
            .map(i -> i % 7 == 3 ? 0xffffff : random.nextInt(1 << 24))
            .toArray();
    List<T> expected = new ArrayList<>();
    for (int window = windows.from(); window < windows.to(); window++) {
      for (int bit = 0; bit < width; bit++) {
        int[] times = new int[pool.size()];
        for (int i = 0; i < count; i++) {
          int digit = digit(exponents[i], window, width, signed);
          int label = signed ? (Math.abs(digit) - 1) | (1 << (width - 1)) : digit;
          times[picks[i]] += Integer.signum(digit) * ((label >> bit) & 1);
        }
        expected.add(
            IntStream.range(0, pool.size())
                .mapToObj(k -> group.pow(pool.get(k), BigInteger.valueOf(times[k])))
                .reduce(group.identity(), group::times));
      }
    }
    List<byte[]> records = pool.stream().map(group::record).toList();
    byte[] bases =
        org.bouncycastle.util.Arrays.concatenate(
            IntStream.of(picks).mapToObj(records::get).toArray(byte[][]::new));
    byte[] digits =
        FixedWidth.of(
            3, IntStream.of(exponents).mapToObj(BigInteger::valueOf).toArray(BigInteger[]::new));
    assertThat(kernel.buckets().orElseThrow().productsByBit(bases, digits, width, windows))
        .as("%d bases of %d bytes", count, records.get(0).length)
        .isEqualTo(group.records(expected));
  }

  private static int digit(long exponent, int window, int width, boolean signed) {
    int plain = (int) (exponent >> (window * width)) % (1 << width);
    int bitBelow = (int) ((2 * exponent) >> (window * width)) & 1;
    return signed ? plain + bitBelow - (plain >= 1 << (width - 1) ? 1 << width : 0) : plain;
  }
}
