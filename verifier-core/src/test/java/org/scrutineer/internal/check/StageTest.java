package org.scrutineer.internal.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.scrutineer.internal.proof.ShuffleCheck.TW_A;
import static org.scrutineer.internal.proof.ShuffleCheck.TW_B;
import static org.scrutineer.internal.proof.ShuffleCheck.TW_C;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.report.CheckResult;
import org.scrutineer.report.Status;
import org.scrutineer.report.Step;

class StageTest {
  private final Stage stage =
      new Audit(Observer.NONE)
          .plan(Step.SHUFFLE, Sentence.verbatim("shuffle"), List.of(TW_A, TW_B))
          .by("party 1");

  private CheckResult check(int index) {
    return stage.result().checks().get(index);
  }

  private Optional<Object> attemptThrowing(RuntimeException fault) {
    return stage.attempt(
        TW_A,
        () -> {
          throw fault;
        });
  }

  @Test
  void aStagePassesOnlyWhenAllItsChecksHave() {
    stage.finish(TW_A);
    assertThat(stage.result().status()).isEqualTo(Status.NOT_RUN);

    stage.finish(TW_B);
    assertThat(stage.result().status()).isEqualTo(Status.PASSED);
  }

  @Test
  void aFailureStandsWhateverComesBeforeOrAfter() {
    stage.finish(TW_A, TW_B);
    stage.fail(TW_A, new Fault("file", "false"));
    stage.finish(TW_A);

    assertThat(check(0).status()).isEqualTo(Status.FAILED);
    assertThat(stage.passed()).isFalse();
  }

  @Test
  void aCheckThatWasNotPlannedIsOurFault() {
    assertThatIllegalStateException().isThrownBy(() -> stage.finish(TW_C));
  }

  @Test
  void aReaderThatSucceedsPassesNothing() {
    assertThat(stage.attempt(TW_A, () -> "value")).contains("value");
    assertThat(check(0).status()).isEqualTo(Status.NOT_RUN);
  }

  @Test
  void aReadersComplaintBecomesAFindingOfTheRightCheckAndParty() {
    assertThat(attemptThrowing(new Malformed("a", "cut short"))).isEmpty();
    assertThat(attemptThrowing(new Rejection(TW_B, new Fault("b", 2, "false").by("party 2"))))
        .isEmpty();

    assertThat(check(0).findings()).containsExactly(new Fault("a", "cut short").by("party 1"));
    assertThat(check(1).findings()).containsExactly(new Fault("b", 2, "false").by("party 2"));
  }

  @Test
  void anUnreadableFileIsNoFinding() {
    assertThatThrownBy(() -> attemptThrowing(new Unverifiable("unreadable")))
        .isInstanceOf(Unverifiable.class);
    assertThat(stage.failed()).isFalse();
  }

  @Test
  void aReaderThatMeetsAnObstacleDoesNotComplete() {
    assertThat(stage.completes(TW_A, () -> {})).isTrue();
    assertThat(stage.sawAll()).isTrue();

    assertThat(
            stage.completes(
                TW_A,
                () -> {
                  throw new Unverifiable("unreadable");
                }))
        .isFalse();
    assertThat(stage.sawAll()).isFalse();
    assertThat(stage.obstacles()).containsExactly("unreadable");
    assertThat(check(0).status()).isEqualTo(Status.NOT_RUN);
  }

  @ParameterizedTest
  @CsvSource({
    "0, false, 0, false",
    "20, false, 20, false",
    "21, false, 20, true",
    "99, true, 99, false"
  })
  void findingsAreCutOffAndSaySo(int failing, boolean all, int listed, boolean more) {
    var rows = new BitSet();
    rows.set(0, failing);

    (all ? stage.listingAll() : stage).in("file").noRows(TW_A, rows, "false");

    assertThat(check(0).findings()).hasSize(listed);
    assertThat(check(0).hasMoreFindings()).isEqualTo(more);
  }
}
