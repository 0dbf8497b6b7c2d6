package org.scrutineer.internal.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.scrutineer.internal.proof.ShuffleCheck.TW_A;
import static org.scrutineer.internal.proof.ShuffleCheck.TW_B;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.Fingerprint;
import org.scrutineer.report.Status;
import org.scrutineer.report.Step;
import org.scrutineer.report.Transcript;
import org.scrutineer.report.Verdict;

/** The verdict rules of spec/conventions.md. */
class AuditTest {
  private final Audit audit = new Audit(Observer.NONE);

  private static Transcript conclude(Audit audit) {
    return audit.conclude("path", "format", Map.of());
  }

  @ParameterizedTest
  @CsvSource({
    "PASSED, false, false, VALID, shuffle only",
    "PASSED, true, false, INCONCLUSIVE, shuffle only; a doubt",
    "NOT_RUN, false, false, INCONCLUSIVE, shuffle only; TW.B did not run",
    "PASSED, true, true, UNVERIFIABLE, an obstacle",
    "NOT_RUN, false, true, UNVERIFIABLE, an obstacle",
    "FAILED, false, false, INVALID, TW.B failed",
    "FAILED, true, true, INVALID, TW.B failed"
  })
  void theFirstRuleThatAppliesDecides(
      Status second, boolean doubt, boolean obstacle, Verdict verdict, String summary) {
    Stage stage = audit.plan(Step.SHUFFLE, Sentence.verbatim("shuffle"), List.of(TW_A, TW_B));
    stage.finish(TW_A);
    if (second != Status.NOT_RUN) {
      stage.in("file").require(TW_B, second == Status.PASSED, "false");
    }
    if (doubt) {
      audit.doubt(Sentence.verbatim("a doubt"));
    }
    if (obstacle) {
      audit.obstacle("an obstacle");
    }
    audit.account().reach(Sentence.verbatim("shuffle only"));
    audit.account().warn(Sentence.verbatim("A warning changes nothing."));
    audit.account().notChecked(Sentence.verbatim("Nor does this."));

    assertThat(conclude(audit).verdict()).isEqualTo(verdict);
    assertThat(conclude(audit).summary()).isEqualTo(summary);
  }

  @Test
  void proofsThatCanBeForgedEstablishNothing() {
    audit.plan(Step.SHUFFLE, Sentence.verbatim("shuffle"), List.of(TW_A)).finish(TW_A);
    audit.forgeable(Sentence.verbatim("the group is tiny"));
    audit.account().establish(Sentence.verbatim("The output is a shuffle of the input."));

    assertThat(conclude(audit).verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    assertThat(conclude(audit).established()).isEmpty();
  }

  @Test
  void checkingNothingIsNeverValid() {
    audit.account().reach(Sentence.verbatim("everything"));

    assertThatIllegalStateException().isThrownBy(() -> conclude(audit));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> audit.plan(Step.TALLY, Sentence.verbatim("t"), List.of()));
  }

  @Test
  void aValidVerdictMustStateItsReach() {
    audit.plan(Step.SHUFFLE, Sentence.verbatim("shuffle"), List.of(TW_A)).finish(TW_A);

    assertThatIllegalStateException().isThrownBy(() -> conclude(audit));
  }

  @Test
  void theFindingsOfADiscardedStageBecomeWarnings() {
    audit.plan(Step.SHUFFLE, Sentence.verbatim("kept"), List.of(TW_A)).finish(TW_A);
    Stage skipped = audit.plan(Step.SHUFFLE, Sentence.verbatim("skipped"), List.of(TW_A, TW_B));
    skipped.fail(TW_B, new Fault("reply", 3, "false"));
    audit.discard(skipped, Sentence.verbatim("Skipped"));
    audit.account().reach(Sentence.verbatim("shuffle only"));

    assertThat(conclude(audit).verdict()).isEqualTo(Verdict.VALID);
    assertThat(conclude(audit).warnings()).containsExactly("Skipped: TW.B fails in reply, row 3");
  }

  @Test
  void severalTranscriptsHaveTheWorstVerdict() {
    audit.doubt(Sentence.verbatim("a doubt"));
    Transcript inconclusive = conclude(audit);
    audit.obstacle("an obstacle");
    Transcript unverifiable = conclude(audit);
    audit
        .plan(Step.SHUFFLE, Sentence.verbatim("shuffle"), List.of(TW_A))
        .fail(TW_A, new Fault("file", "false"));
    Transcript invalid = conclude(audit);

    assertThat(
            Results.report(List.of(), "java", List.of(unverifiable, inconclusive), List.of())
                .verdict())
        .isEqualTo(Verdict.UNVERIFIABLE);
    assertThat(
            Results.report(
                    List.of(), "java", List.of(inconclusive, invalid, unverifiable), List.of())
                .verdict())
        .isEqualTo(Verdict.INVALID);
  }

  @Test
  void theFingerprintIsOfTheLinesOfSha256sum() {
    String lines = "aa  a b\n\\bb  b\\nc\\\\d\n";

    assertThat(Fingerprint.of(new TreeMap<>(Map.of("a b", "aa", "b\nc\\d", "bb"))))
        .isEqualTo(HashFunction.SHA_256.hex(lines.getBytes(StandardCharsets.UTF_8)));
  }
}
