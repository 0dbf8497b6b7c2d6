package org.scrutineer.internal.read;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.scrutineer.report.Status.FAILED;
import static org.scrutineer.report.Status.NOT_RUN;
import static org.scrutineer.report.Status.PASSED;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Encoding;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Observer;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.Spool;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.run.Engines;
import org.scrutineer.report.CheckResult;
import org.scrutineer.report.Finding;
import org.scrutineer.report.Status;
import org.scrutineer.report.Step;
import org.scrutineer.report.Transcript;
import org.scrutineer.report.Verdict;

/** The checks on values pass only where every value was seen, and no bad value gets out. */
class ColumnsTest {
  private static final Rules RULES =
      new Rules(
          new Check("FORM", ""),
          new Check("LENGTH", ""),
          new Check("MEMBER", ""),
          "no member",
          new Check("RANGE", ""),
          "too large");

  @AutoClose private final Workers workers = new Workers(2);
  @AutoClose private final Spool spool = new Spool();
  private final Group group =
      CurveGroup.named("P-256", new Compute(Engines.named(Engines.AUTO), workers, spool, false))
          .orElseThrow();
  private final Audit audit = new Audit(Observer.NONE);
  private final Stage stage = audit.plan(Step.SHUFFLE, Sentence.verbatim("mix"), RULES.checks());
  private final Columns columns = new Columns(stage, RULES);
  private final ElementColumn points =
      columns.elements(Encoding.plain(group), Origin.in("file", "$.points[#]"));
  private final ScalarColumn replies = columns.scalars(group.scalars(), Origin.named("file", "s"));

  private void addRow(boolean member, boolean inRange) {
    points.add(member ? group.generator().record() : new byte[group.recordBytes()]);
    replies.add(inRange ? group.q().subtract(ONE) : group.q());
  }

  private List<Status> statuses() {
    return stage.result().checks().stream().map(CheckResult::status).toList();
  }

  private List<String> messages() {
    return stage.result().checks().stream()
        .flatMap(check -> check.findings().stream().map(Finding::message))
        .toList();
  }

  @Test
  void goodValuesPassEveryCheckOnlyOnceSettled() {
    addRow(true, true);
    assertThatNullPointerException().isThrownBy(points::all);
    assertThat(columns.admit()).isTrue();
    assertThat(statuses()).containsOnly(NOT_RUN);
    assertThat(columns.settle()).isTrue();
    assertThat(statuses()).containsOnly(PASSED);
    assertThat(points.only()).isEqualTo(group.generator());
    assertThat(replies.only()).isEqualTo(group.scalars().of(-1));
    assertThatIllegalStateException().isThrownBy(() -> addRow(true, true));
  }

  @Test
  void badRowsAreNamedAndTheGoodOnesCanStillBeHad() {
    addRow(true, true);
    addRow(false, true);
    addRow(true, false);
    addRow(true, true);
    assertThat(columns.settle()).isFalse();
    assertThat(statuses()).containsExactly(PASSED, PASSED, FAILED, FAILED);
    assertThat(messages()).containsExactly("$.points[1]: no member", "s is too large");
    assertThatIllegalStateException().isThrownBy(points::all);
    assertThatIllegalStateException().isThrownBy(replies::all);

    BitSet good = columns.goodRows(4);
    assertThat(good.stream()).containsExactly(0, 3);
    assertThat(points.select(good).toList()).containsExactly(group.generator(), group.generator());
    assertThat(replies.select(good).toList()).hasSize(2).containsOnly(group.scalars().of(-1));
    good.set(1, 3);
    assertThatIllegalStateException().isThrownBy(() -> points.select(good));
    assertThatIllegalStateException().isThrownBy(() -> replies.select(good));
  }

  @Test
  void aColumnOfAnotherLengthIsWithheld() {
    addRow(true, true);
    assertThat(points.requireSize(2)).isFalse();
    assertThat(columns.settle()).isFalse();
    assertThat(messages()).containsExactly("$.points: expected 2 entries, found 1");
    assertThatIllegalStateException().isThrownBy(points::all);
  }

  @Test
  void nothingPassesAfterAnyReaderOfTheStageStoppedShort() {
    addRow(true, true);
    stage.attempt(
        RULES.wellFormed(),
        () -> {
          throw new Malformed("other", "cut");
        });
    columns.settle();
    assertThat(statuses()).containsExactly(FAILED, NOT_RUN, NOT_RUN, NOT_RUN);
  }

  @Test
  void anObstacleEndsItsOwnFileAndHidesNoFinding() {
    boolean all =
        columns.readAll(
            workers,
            List.of("deep", "bad", "deeper"),
            name -> {
              if (name.startsWith("deep")) {
                throw new Unverifiable(name);
              }
              return name;
            },
            name -> addRow(false, true));
    assertThat(all || columns.settle()).isFalse();
    assertThat(statuses()).containsExactly(NOT_RUN, NOT_RUN, FAILED, NOT_RUN);
    Transcript report = audit.conclude("", "", Map.of());
    assertThat(report.verdict()).isEqualTo(Verdict.INVALID);
    assertThat(report.reasons()).containsExactly("deep", "deeper");
  }

  @Test
  void aListThatIsFalseThroughoutSaysThatThereAreMoreFindings() {
    for (int row = 0; row <= Stage.LISTED; row++) {
      addRow(false, true);
    }
    assertThat(columns.attempt(this::admitted)).isEmpty();
    CheckResult member = stage.result().checks().get(2);
    assertThat(member.findings()).hasSize(Stage.LISTED);
    assertThat(member.hasMoreFindings()).isTrue();
  }

  private ElementVector admitted() {
    columns.admitOrStop();
    return points.all();
  }
}
