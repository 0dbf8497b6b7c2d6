package org.scrutineer.testvectors.swisspost;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.MultiCiphertexts;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.format.swisspost.HashRule;
import org.scrutineer.internal.proof.bayergroth.BayerGrothCheck;
import org.scrutineer.internal.proof.bayergroth.CommitmentKey;
import org.scrutineer.testvectors.Workbench;

/** The argument in groups other than Swiss Post's, and the two ways to its long products. */
class BayerGrothTest {
  @ParameterizedTest
  @CsvSource({"1, 2, 1", "1, 7, 2", "2, 2, 1", "5, 3, 2", "4, 9, 1"})
  void anHonestShuffleOfAnyShapeHoldsOnACurve(int m, int n, int width) {
    try (var bench = new Workbench("shapes")) {
      assertThat(ProvedShuffle.of(bench, curve(bench), m, n, width).verify()).isEmpty();
    }
  }

  static List<Check> equations() {
    return BayerGrothCheck.CHAPTER.checks();
  }

  @ParameterizedTest
  @MethodSource("equations")
  void eachEquationAloneStopsItsCheatOnACurve(Check check) {
    Cheat cheat = Cheat.against(check);
    try (var bench = new Workbench("cheats")) {
      Coins coins = Coins.full(bench, curve(bench));
      CommitmentKey ck = ProvedShuffle.trapdoorKey(coins, 4);

      assertThat(ProvedShuffle.of(coins, HashRule.V1_5, ck, 3, 2, 2, cheat).verify())
          .containsExactly(check.id());
    }
  }

  /** A short x takes Horner's rule once the list is long enough, and a long x never does. */
  @ParameterizedTest
  @CsvSource({"1, 1, 8", "3, 11, 8", "8, 8, 8", "5, 13, 8", "7, 43, 8", "7, 43, 0", "7, 43, 256"})
  void productsOfPowersEqualTheirDefinitions(int m, int n, int bits) {
    try (var bench = new Workbench("powers")) {
      Group group = curve(bench);
      Scalar x = group.scalars().reduce(bench.bits(256).shiftRight(256 - bits));
      ScalarVector a = bench.scalars(group, n);
      List<ElementVector> columns =
          Stream.generate(() -> group.generator().pow(bench.scalars(group, m * n)))
              .limit(3)
              .toList();
      ScalarVector weights =
          ScalarVector.concat(
              IntStream.range(0, m).mapToObj(i -> a.times(x.pow(m - 1 - i))).toList());

      assertThat(MultiCiphertexts.of(columns).polynomial(x).toList())
          .isEqualTo(ElementVector.multiExp(columns, x.powers(m * n)).toList());
      assertThat(MultiCiphertexts.of(columns).matrixPower(x, a).toList())
          .isEqualTo(ElementVector.multiExp(columns, weights).toList());
    }
  }

  private static Group curve(Workbench bench) {
    return CurveGroup.named("P-256", bench.compute()).orElseThrow();
  }
}
