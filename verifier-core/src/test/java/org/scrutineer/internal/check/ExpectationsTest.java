package org.scrutineer.internal.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.scrutineer.report.Status;
import org.scrutineer.report.Transcript;

class ExpectationsTest {
  private static final String DIGEST = "ab".repeat(32);

  private final Audit audit = new Audit(Observer.NONE);

  private Transcript conclude(Expectations pins) {
    audit.reach("a part");
    pins.check(audit, DIGEST);
    pins.weighBlame(audit);
    return audit.conclude("path", "format", Map.of(), List.of());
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
  @CsvSource({"setup, PASSED", "electionId, FAILED"})
  void caseIsIgnoredInADigestAndNotInAnId(String name, Status status) {
    audit.identify(name, DIGEST);

    assertThat(conclude(Expectations.NONE.withValue(name, "AB".repeat(32))).pins())
        .containsExactly(Map.entry(name, status));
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
