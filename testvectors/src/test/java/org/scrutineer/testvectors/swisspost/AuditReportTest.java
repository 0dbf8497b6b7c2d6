package org.scrutineer.testvectors.swisspost;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.scrutineer.Options;
import org.scrutineer.Scrutineer;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.run.Request;
import org.scrutineer.internal.run.Run;
import org.scrutineer.report.Need;
import org.scrutineer.report.OfficialCheck;
import org.scrutineer.report.Report;
import org.scrutineer.report.Status;
import org.scrutineer.report.Transcript;
import org.scrutineer.report.Verdict;
import org.scrutineer.testvectors.Case;
import org.scrutineer.testvectors.CommittedCase;
import org.scrutineer.testvectors.FileTrees;

/**
 * What the report of a whole verification tells an auditor, and how the halves may be handed over.
 */
class AuditReportTest {
  private static final Path WHOLE = CommittedCase.SUITE.resolve("swisspost/audit");
  private static final Options TRUSTING = Options.defaults().withTrust(WHOLE.resolve("trust"));
  private static final Report SIGNED = Scrutineer.verify(WHOLE, TRUSTING);

  @TempDir Path work;

  @Test
  void everyOfficialNumberPassesButTheManualOne() {
    Transcript transcript = only(SIGNED);
    assertThat(numbers(transcript, Status.NOT_RUN)).containsExactly("0.01");
    assertThat(numbers(transcript, Status.PASSED)).hasSize(43);
    assertThat(transcript.checks()).allMatch(check -> check.officialNumber().isPresent());
    assertThat(transcript.needs()).isEmpty();
    assertThat(Scrutineer.toHtml(SIGNED, "de")).contains("<th>7.05</th>", "Zertifikat von canton");
  }

  @Test
  void withoutCertificatesTheSignaturesDoNotReadAsPassed() {
    Transcript transcript = only(Scrutineer.verify(WHOLE, Options.defaults()));
    assertThat(transcript.summary()).contains("signatures not checked");
    assertThat(numbers(transcript, Status.NOT_RUN))
        .hasSize(11)
        .allMatch(number -> number.matches("[027]\\..*"));
    assertThat(transcript.needs()).containsExactly(Need.CERTIFICATES);
    assertThat(only(Run.inspect(List.of(WHOLE), Request.defaults())).needs())
        .containsExactly(Need.CERTIFICATES);
  }

  @Test
  void aNumberDoesNotPassWhileSomeOfItsChecksWereNeverPlanned() throws IOException {
    Case.valid(
            "swisspost/edited",
            "",
            Edits.edit(
                (folder, bench) -> FileTrees.copy(WHOLE, folder),
                "electionEventContextPayload",
                "/encryptionGroup/g",
                Edits.to("AQ==")))
        .writeTo(work);
    Transcript transcript = only(Scrutineer.verify(work, Options.defaults()));
    assertThat(numbers(transcript, Status.FAILED)).containsExactly("5.01");
    assertThat(numbers(transcript, Status.PASSED)).isEmpty();
  }

  @Test
  void theContextAloneHasTheFingerprintOfTheLaterRun() {
    Transcript setup = only(Scrutineer.verify(WHOLE.resolve("context"), TRUSTING));
    assertThat(setup.verdict()).isEqualTo(Verdict.VALID);
    assertThat(setup.summary()).startsWith("setup only");
    assertThat(setup.fingerprint())
        .isEqualTo(setup.identity().get("contextFingerprint"))
        .isEqualTo(only(SIGNED).identity().get("contextFingerprint"));
  }

  @Test
  void theFingerprintOfTheFilesDoesNotSettleTheCertificates() throws IOException {
    String canton = HashFunction.SHA_256.hex(Files.readAllBytes(WHOLE.resolve("trust/canton.cer")));
    Options pinned =
        TRUSTING
            .withExpected(
                "fingerprint", only(SIGNED).identity().get("contextFingerprint").toString())
            .withExpected("certificate.canton", canton);
    Transcript setup = only(Scrutineer.verify(WHOLE.resolve("context"), pinned));
    assertThat(setup.verdict()).isEqualTo(Verdict.VALID);
    assertThat(setup.takenOnTrust())
        .hasSize(6)
        .allMatch(name -> name.startsWith("certificate."))
        .doesNotContain("certificate.canton");
  }

  @Test
  void theResultHasTheConfigurationsNamesInTheReadersLanguage() {
    Report report =
        Scrutineer.verify(
            CommittedCase.SUITE.resolve("swisspost/audit-elections"), Options.defaults());
    assertThat(Scrutineer.toText(report, "fr"))
        .contains("Objet 0?", "Oui", "Conseil", "Rouges", "Anna Muster");
    assertThat(Scrutineer.toText(report, "et")).contains("Vorlage 0?", "Rote");
    assertThat(only(report).needs()).as("its files have no signatures").isEmpty();
  }

  @Test
  void aContextDoesNotStandAloneBesideAnotherHalfOfItsElection() throws IOException {
    FileTrees.copy(WHOLE.resolve("context"), work.resolve("first"));
    FileTrees.copy(WHOLE.resolve("context"), work.resolve("second"));
    FileTrees.copy(WHOLE.resolve("tally"), work.resolve("third"));
    assertThat(Scrutineer.verify(work, Options.defaults()).transcripts())
        .hasSize(3)
        .allMatch(each -> each.verdict() == Verdict.UNVERIFIABLE);
  }

  @Test
  void norBesideAResultThatHasNoBallotBoxes() throws IOException {
    FileTrees.copy(WHOLE.resolve("context"), work.resolve("first"));
    Files.copy(
        WHOLE.resolve(Canton.RESULT),
        Files.createDirectory(work.resolve("second")).resolve("eCH-0222.xml"));
    assertThat(Scrutineer.verify(work, Options.defaults()).transcripts())
        .map(Transcript::verdict)
        .containsExactly(Verdict.INCONCLUSIVE);
  }

  @Test
  void norWithinItsOwnDataSet() throws IOException {
    FileTrees.copy(WHOLE.resolve("context"), FileTrees.copy(WHOLE, work).resolve("again"));
    assertThat(Scrutineer.verify(work, Options.defaults()).transcripts())
        .map(Transcript::verdict)
        .containsExactly(Verdict.VALID, Verdict.UNVERIFIABLE);
  }

  private static Transcript only(Report report) {
    assertThat(report.transcripts()).hasSize(1);
    return report.transcripts().get(0);
  }

  private static List<String> numbers(Transcript transcript, Status status) {
    return transcript.officialChecks().stream()
        .filter(entry -> entry.status() == status)
        .map(OfficialCheck::number)
        .toList();
  }
}
