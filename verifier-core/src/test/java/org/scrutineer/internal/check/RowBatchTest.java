package org.scrutineer.internal.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.scrutineer.internal.proof.ShuffleCheck.TW_B;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.RowProduct;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.input.Spool;
import org.scrutineer.internal.run.Engines;
import org.scrutineer.report.CheckResult;
import org.scrutineer.report.Step;

/** An equation with an instance in each row, whose rows are tested together. */
class RowBatchTest {
  private static final int ROWS = 64;

  @AutoClose private final Workers workers = new Workers(1);
  @AutoClose private final Spool spool = new Spool();
  private final Group group =
      CurveGroup.named("P-256", new Compute(Engines.named(Engines.AUTO), workers, spool, false))
          .orElseThrow();
  private final Stage stage =
      new Audit(Observer.NONE).plan(Step.SHUFFLE, Sentence.verbatim("mix"), List.of(TW_B));

  /** In these rows g^1 and g^-1 by turns, so that the errors cancel without weights. Else g^0. */
  private RowProduct errorsIn(List<Integer> rows) {
    IntStream exponents =
        IntStream.range(0, ROWS)
            .map(row -> rows.contains(row) ? 1 - 2 * (rows.indexOf(row) % 2) : 0);
    return RowProduct.of(
        group.generator(),
        ScalarVector.of(group.scalars(), exponents.mapToObj(group.scalars()::of).toList()));
  }

  private CheckResult verify(List<Integer> falseRows) {
    boolean holds = stage.in("file").everyRow(TW_B, errorsIn(falseRows), errorsIn(List.of()));
    assertThat(holds).isEqualTo(falseRows.isEmpty()).isEqualTo(stage.passed());
    return stage.result().checks().get(0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "0", "63", "31 32", "0 1 2 3 40", "33 62"})
  void exactlyTheFalseRowsAreNamed(String rows) {
    List<Integer> falseRows = rows.replace(' ', '\n').lines().map(Integer::valueOf).toList();

    assertThat(verify(falseRows).findings())
        .extracting(finding -> (int) finding.row().orElseThrow())
        .isEqualTo(falseRows);
  }

  @ParameterizedTest
  @CsvSource({"0, 0", "0, 1", "0, 16", "0, 64", "15, 17", "16, 17", "20, 60", "63, 64"})
  void aSearchForAllFalseRowsFindsExactlyThose(int from, int to) {
    List<Integer> rows = IntStream.range(from, to).boxed().toList();

    assertThat(RowBatch.failingRows(errorsIn(rows), errorsIn(List.of()), ROWS).stream())
        .containsExactlyElementsOf(rows);
  }

  @Test
  void theSearchGoesFarEnoughToKnowThatThereAreMore() {
    List<Integer> rows =
        IntStream.concat(IntStream.range(0, Stage.LISTED), IntStream.of(ROWS - 1)).boxed().toList();
    CheckResult result = verify(rows);

    assertThat(result.findings()).hasSize(Stage.LISTED);
    assertThat(result.hasMoreFindings()).isTrue();
  }

  @Test
  void theSearchStopsWhenItHasEnough() {
    RowProduct left = errorsIn(IntStream.range(0, ROWS).boxed().toList());

    assertThat(RowBatch.failingRows(left, errorsIn(List.of()), 8).stream())
        .containsExactly(0, 1, 2, 3, 4, 5, 6, 7);
  }

  @Test
  void anExactRunReachesTheLastRowOfALongList() {
    var exact = new Compute(group.compute().engine(), workers, spool, true);
    Element g = CurveGroup.named("P-256", exact).orElseThrow().generator();
    ElementVector other = ElementVector.concat(List.of(g.repeat(20_000), g.inverse().asVector()));

    assertThat(
            RowBatch.failingRows(RowProduct.of(g.repeat(20_001)), RowProduct.of(other), 1).stream())
        .containsExactly(20_000);
  }

  @Test
  void sidesOfUnequalLengthAreOurFault() {
    RowProduct side = errorsIn(List.of());

    assertThatIllegalArgumentException()
        .isThrownBy(() -> RowBatch.failingRows(side.slice(0, 1), side, 1))
        .withMessage("sides of 1 and 64");
  }
}
