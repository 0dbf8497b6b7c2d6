package org.scrutineer.internal.engine.fast;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.engine.EngineUnderTest;
import org.scrutineer.internal.engine.Records;

/** The whole-vector operations of each engine against the reference. */
class BulkTest {
  private static final Oracle.Points P256 = Oracle.Points.named("P-256");

  /** Modulo the Mersenne prime 2^607 - 1, which is long enough to reach GMP. */
  private static final Oracle.Residues MODP = new Oracle.Residues(ZERO.setBit(607).subtract(ONE));

  /** Long enough for its bases to be prepared. */
  private static final Oracle.Residues PREPARED =
      new Oracle.Residues(ZERO.setBit(1279).subtract(ONE));

  private static final int POOL = 7;

  private final Random random = new Random(2);
  @AutoClose private final Workers workers = new Workers(3);

  @ParameterizedTest
  @EnumSource
  void multiExpAroundEveryThreshold(EngineUnderTest tested) {
    FastEngine engine = tested.engine();
    for (int size : new int[] {0, 1, 2, 3, 8, 9, 31, 64, 100, 150, 257, 1025}) {
      checkMultiExp(engine, P256, size, size < 100 ? 3 : 1, 256);
      checkMultiExp(engine, MODP, size, 2, 70);
    }
    checkMultiExp(engine, P256, 300, 33, 9);
    checkMultiExp(engine, MODP, 200, 1, 607);
    for (int size : new int[] {30, 150, 301}) {
      checkMultiExp(engine, PREPARED, size, 2, size == 150 ? 1300 : 70);
    }
  }

  @ParameterizedTest
  @EnumSource
  void multiExpAcrossChunks(EngineUnderTest tested) {
    FastEngine engine = tested.engine();
    int chunk = new Bulk(P256.kernel(engine), workers).chunkRows();
    checkMultiExp(engine, P256, chunk + 1, 1, 14);
  }

  @ParameterizedTest
  @EnumSource
  void rowByRowOperations(EngineUnderTest tested) {
    for (int rows : new int[] {1, 2, 3, 4, 5, 8, 9, 33}) {
      checkRows(tested.engine(), P256, rows, rows < 5 ? 256 : 65);
      checkRows(tested.engine(), MODP, rows, rows == 3 ? 607 : 65);
    }
    checkRows(tested.engine(), MODP, 1025, 5);
    // Around the length from which bases get ladders, which the calls of one Bulk share.
    for (int bits : new int[] {766, 767, 768, 1279}) {
      checkRows(tested.engine(), PREPARED, 1 + bits % 3, bits);
    }
  }

  @ParameterizedTest
  @EnumSource
  void eachElementIsInAboutHalfOfTheSubsets(EngineUnderTest tested) {
    checkSubsets(tested.engine(), MODP);
    checkSubsets(tested.engine(), PREPARED);
  }

  private void checkSubsets(FastEngine engine, Oracle.Residues group) {
    var bulk = new Bulk(group.kernel(engine), workers);
    int width = FixedWidth.bytesFor(group.p());
    for (int place : new int[] {0, 150, 299}) {
      List<BigInteger> elements =
          IntStream.range(0, 300).mapToObj(i -> i == place ? BigInteger.TWO : ONE).toList();

      byte[] products = bulk.randomSubsetProducts(group.records(elements), 128, random);

      List<BigInteger> values =
          IntStream.range(0, products.length / width)
              .mapToObj(i -> FixedWidth.get(products, i, width))
              .toList();
      assertThat(values).hasSizeGreaterThanOrEqualTo(128).containsOnly(ONE, BigInteger.TWO);
      assertThat(values.stream().filter(ONE::equals).count()).isBetween(40L, 92L);
    }
  }

  /** Bases repeat from a pool, so buckets meet equal and opposite elements all the time. */
  private <T> void checkMultiExp(
      FastEngine engine, Oracle<T> group, int size, int columns, int bits) {
    List<T> pool = pool(group);
    List<byte[]> records = pool.stream().map(group::record).toList();
    BigInteger[] exponents = exponents(size, bits);
    List<Records> readers = new ArrayList<>();
    List<T> expected = new ArrayList<>();
    for (int column = 0; column < columns; column++) {
      int[] picks = random.ints(size, 0, POOL).toArray();
      readers.add(
          new Records(
              size,
              rows ->
                  org.bouncycastle.util.Arrays.concatenate(
                      IntStream.range(rows.from(), rows.to())
                          .mapToObj(i -> records.get(picks[i]))
                          .toArray(byte[][]::new))));
      BigInteger[] sums = Stream.generate(() -> ZERO).limit(POOL).toArray(BigInteger[]::new);
      for (int i = 0; i < size; i++) {
        sums[picks[i]] = sums[picks[i]].add(exponents[i]);
      }
      expected.add(powerProduct(group, pool, Arrays.asList(sums)));
    }

    byte[] found =
        new Bulk(group.kernel(engine), workers)
            .multiExp(
                readers,
                rows -> Exponents.of(Arrays.copyOfRange(exponents, rows.from(), rows.to())),
                size);

    assertThat(found).as("%d rows of %d bits", size, bits).isEqualTo(group.records(expected));
  }

  private <T> void checkRows(FastEngine engine, Oracle<T> group, int rows, int bits) {
    var bulk = new Bulk(group.kernel(engine), workers);
    List<T> pool = pool(group);
    for (int terms : new int[] {1, 3}) {
      List<T> bases = random.ints((long) rows * terms, 0, POOL).mapToObj(pool::get).toList();
      BigInteger[] exponents = exponents(bases.size(), bits);
      List<T> powers = new ArrayList<>();
      List<T> products = new ArrayList<>();
      for (int from = 0; from < bases.size(); from += terms) {
        List<T> row = bases.subList(from, from + terms);
        powers.add(powerProduct(group, row, Arrays.asList(exponents).subList(from, from + terms)));
        products.add(row.stream().reduce(group.identity(), group::times));
      }
      byte[] records = group.records(bases);
      assertThat(bulk.rowProducts(records, exponents, terms)).isEqualTo(group.records(powers));
      assertThat(bulk.products(records, terms)).isEqualTo(group.records(products));
      BigInteger shared = exponents[0];
      assertThat(bulk.powers(records, shared))
          .isEqualTo(group.records(bases.stream().map(x -> group.pow(x, shared)).toList()));
      assertThat(bulk.inverses(records))
          .isEqualTo(group.records(bases.stream().map(group::inverse).toList()));
    }
    List<T> shared = random.ints(rows, 0, POOL).mapToObj(pool::get).toList();
    List<BigInteger[]> lists =
        Stream.of(bits, 1, bits - 1)
            .map(
                length ->
                    Arrays.stream(exponents(rows, length))
                        .map(BigInteger::abs)
                        .toArray(BigInteger[]::new))
            .toList();
    assertThat(
            bulk.sharedBasePowers(
                group.records(shared), lists.stream().map(Exponents::of).toList()))
        .containsExactlyElementsOf(
            lists.stream()
                .map(
                    list ->
                        group.records(
                            IntStream.range(0, rows)
                                .mapToObj(i -> group.pow(shared.get(i), list[i]))
                                .toList()))
                .toList());
    T base = pool.get(1);
    BigInteger[] exponents =
        Arrays.stream(exponents(rows, bits)).map(BigInteger::abs).toArray(BigInteger[]::new);
    assertThat(bulk.fixedBasePowers(group.record(base), Exponents.of(exponents)))
        .isEqualTo(group.records(Arrays.stream(exponents).map(e -> group.pow(base, e)).toList()));
  }

  private <T> List<T> pool(Oracle<T> group) {
    T x = group.random(random);
    return List.of(
        group.identity(),
        x,
        group.inverse(x),
        group.times(x, x),
        group.random(random),
        group.random(random),
        group.random(random));
  }

  /** Of either sign, with zero, all ones and a lone top bit among them. */
  private BigInteger[] exponents(int count, int bits) {
    List<BigInteger> edges =
        List.of(ZERO, ONE, ZERO.setBit(bits).subtract(ONE), ZERO.setBit(bits - 1));
    return Stream.generate(
            () ->
                random.nextInt(4) == 0
                    ? edges.get(random.nextInt(4))
                    : new BigInteger(bits, random))
        .map(e -> random.nextBoolean() ? e : e.negate())
        .limit(count)
        .toArray(BigInteger[]::new);
  }

  private static <T> T powerProduct(Oracle<T> group, List<T> bases, List<BigInteger> exponents) {
    return IntStream.range(0, bases.size())
        .mapToObj(i -> group.pow(bases.get(i), exponents.get(i)))
        .reduce(group.identity(), group::times);
  }
}
