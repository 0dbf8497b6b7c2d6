package org.scrutineer.internal.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.scrutineer.report.Status;
import org.scrutineer.report.Transcript;
import org.scrutineer.report.Verdict;

class ExpectationsTest {
  private static final String DIGEST = "ab".repeat(32);

  private final Audit audit = new Audit(Observer.NONE);

  private Transcript conclude(Expectations pins) {
    audit.account().reach(Sentence.verbatim("a part"));
    pins.check(audit, DIGEST);
    pins.weighBlame(audit);
    return audit.conclude("path", "format", Map.of());
  }

  @ParameterizedTest
  @CsvSource({"fingerprint, abab", "ballotCount, 01", "electionId, ''"})
  void aValueThatCouldMatchNothingIsASlip(String name, String value) {
    assertThatIllegalArgumentException().isThrownBy(() -> Expectations.NONE.withValue(name, value));
  }

  @ParameterizedTest
  @CsvSource({"ab, PASSED", "CD, PASSED", "ef, FAILED"})
  void aPinMayHaveTheAuthoritysOwnSpelling(String pair, Status status) {
    audit.identify("inputList", DIGEST);
    audit.alsoPinnedAs("inputList", "cd".repeat(32));
    audit.alsoPinnedAs("publicKey", "ef".repeat(32));

    assertThat(conclude(Expectations.NONE.withValue("inputList", pair.repeat(32))).pins())
        .containsExactly(Map.entry("inputList", status));
  }

  @Test
  void aNameHasOneValue() {
    Expectations pins = Expectations.NONE.withValue("group", "a").withValue("group", "a");

    assertThatIllegalArgumentException().isThrownBy(() -> pins.withValue("group", "b"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          00112233445566778899aabbccddeeff | 00112233 44556677 8899AABB CCDDEEFF    | PASSED
          00112233445566778899AABBCCDDEEFF | 00112233-4455-6677-8899-aabbccddeeff   | PASSED
          00112233445566778899aabbccddeeff | 0x00112233445566778899aabbccddeeff # a | PASSED
          00112233445566778899aabbccddeeff | 00112233445566778899aabbccddee00       | FAILED
          00112233445566778899aabbccddeeff | 00112233                               | NOT_RUN
          Vote                             | "Vote"                                 | PASSED
          Vote                             | 'Vote'  # from the gazette             | PASSED
          Vote                             | « Vote »                               | PASSED
          Vote                             | Vote #3                                | NOT_RUN
          Vote                             | "Vote #3"                              | FAILED
          Vote                             | vote                                   | FAILED
          Vote #3                          | Vote #3                                | PASSED
          Vote #3                          | Vote #4                                | FAILED
          "Vote"                           | "Vote"                                 | PASSED
          Élection                         | E\u0301lection                         | PASSED
          """)
  void anIdIsComparedAsPeopleCopyIt(String id, String pinned, Status status) {
    audit.identify(Audit.ELECTION_ID, id);
    Transcript result = conclude(Expectations.NONE.withValue(Audit.ELECTION_ID, pinned));
    assertThat(result.pins()).containsExactly(Map.entry(Audit.ELECTION_ID, status));
    assertThat(result.verdict() == Verdict.UNVERIFIABLE).isEqualTo(status == Status.NOT_RUN);
  }

  @ParameterizedTest
  @CsvSource({"2 # of 3, PASSED", "3, FAILED", "two, NOT_RUN"})
  void aNumberIsComparedWithANumber(String pinned, Status status) {
    audit.identify("rounds", 2);
    assertThat(conclude(Expectations.NONE.withValue("rounds", pinned)).pins())
        .containsEntry("rounds", status);
  }

  @Test
  void anotherFingerprintMayBeThatOfAnotherVersion() {
    Transcript result = conclude(Expectations.NONE.withValue("fingerprint", "cd".repeat(32)));
    assertThat(result.checks().get(0).findings().get(0).message())
        .contains("Another version of Scrutineer may have read other files");
  }

  @Test
  void aMatchingFingerprintLeavesNothingOnTrust() {
    audit.identify("group", "P-256");

    assertThat(conclude(Expectations.NONE.withValue("fingerprint", DIGEST)).takenOnTrust())
        .isEmpty();
  }

  @Test
  void aPinThatHasFailedIsNotMendedByAnotherComparison() {
    audit.identify("group", "P-256");
    audit.pin("group", Status.FAILED);

    assertThat(conclude(Expectations.NONE.withValue("group", "P-256")).pins())
        .containsEntry("group", Status.FAILED);
  }

  @Test
  void aPinThatHasPassedCanStillFail() {
    audit.identify("group", "P-256");
    audit.pin("group", Status.PASSED);

    assertThat(conclude(Expectations.NONE.withValue("group", "P-384")).pins())
        .containsEntry("group", Status.FAILED);
  }

  @Test
  void blameStandsUnderThePinnedSetup() {
    audit.identify(Audit.SETUP, DIGEST);
    audit.blame("mixer");

    assertThat(conclude(Expectations.NONE.withValue(Audit.SETUP, DIGEST)).blame())
        .containsExactly("mixer");
  }
}
