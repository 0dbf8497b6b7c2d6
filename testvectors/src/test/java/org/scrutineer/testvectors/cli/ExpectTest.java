package org.scrutineer.testvectors.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.scrutineer.Options;
import org.scrutineer.Scrutineer;
import org.scrutineer.report.Status;
import org.scrutineer.report.Step;
import org.scrutineer.report.Transcript;
import org.scrutineer.report.Verdict;
import org.scrutineer.testvectors.Cli;
import org.scrutineer.testvectors.FileTrees;

/** Pinned values and required stages, beyond the cases of the suite. */
class ExpectTest {
  @TempDir private Path work;

  @ParameterizedTest
  @MethodSource("org.scrutineer.testvectors.cli.Samples#oneOfEachFormat")
  void everyValueThatInspectShowsCanBePinned(Path sample) throws IOException {
    JsonNode claimed = Cli.run("inspect", sample, "--json").transcript();
    List<String> lines =
        new ArrayList<>(List.of("fingerprint=" + claimed.get("fingerprint").asText()));
    claimed.get("identity").forEachEntry((name, value) -> lines.add(name + "=" + value.asText()));
    Path pins = Files.write(work.resolve("pins"), lines);

    Cli run = Cli.verify(sample, "--expect-file=" + pins);

    assertThat(run.exit()).as(run.err() + run.out()).isZero();
    assertThat(run.transcript().get("pins"))
        .hasSameSizeAs(lines)
        .allMatch(s -> s.asText().equals("passed"));
    assertThat(run.transcript().get("takenOnTrust")).isEmpty();
    assertThat(run.transcript().get("identity")).isEqualTo(claimed.get("identity"));
  }

  @Test
  void aFileOfPinsMayBeSavedAsPeopleSaveFiles() throws IOException {
    String grouped = Samples.MIX_KEY.toUpperCase(Locale.ROOT).replaceAll("(.{4})", "$1 ");
    String text = "\uFEFF# From the gazette\r\n\r\n  publicKey = " + grouped + "\r\nballotCount=2";
    Path pins = Files.writeString(work.resolve("pins.txt"), text);

    Cli run = Cli.run("verify", Samples.MIX, "--expect-file", pins);

    assertThat(run.exit()).isZero();
    assertThat(run.out())
        .contains(
            Samples.MIX_KEY + "  [pinned]", "group, electionId, inputList, parties, threshold")
        .contains("Compare inputList")
        .doesNotContain("Compare publicKey");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ballotCount = 2 # from the gazette",
        "ballotCount = \"2\"",
        "'ballotCount=2'",
        "\"group\" = \"P-256\" # from the gazette",
        "publicKey = '" + Samples.MIX_KEY + "' # from the gazette"
      })
  void aPinMayStandInQuotesOrBeforeAComment(String line) throws IOException {
    Cli run =
        Cli.verify(Samples.MIX, "--expect-file=" + Files.writeString(work.resolve("pins"), line));
    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(run.transcript().get("pins")).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ballotCount                   | line 1: "ballotCount" is not NAME=VALUE
          ballotCount=1,200             | line 1: ballotCount must be a number
          publicKey=6a3a8315            | line 1: publicKey must be a whole digest
          electionId=                   | line 1: electionId must be given a value
          ballotCount=2;ballotCount=3   | line 2: ballotCount is given two different values
          ;# nothing                    | pins nothing
          """)
  void aSlipIsWrongUsageAndNoVerdict(String lines, String message) throws IOException {
    Path pins = Files.writeString(work.resolve("pins"), lines.replace(';', '\n'));

    Cli run = Cli.run("verify", Samples.MIX, "--expect-file", pins);

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains(message);
    assertThat(run.out()).isEmpty();
  }

  @Test
  void everyTranscriptOfARunMustMeetTheExpectations() {
    Cli run = Cli.run("verify", Samples.MIX, Samples.SHUFFLE, "--require=shuffle,decryption");

    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.out()).contains("the decryption stage is required, but the transcript has none");
    assertThat(Cli.run("verify", Samples.MIX, "--require=ballots").exit()).isEqualTo(2);
  }

  @Test
  void aTallyThatIsStillEncryptedDoesNotMeetTheRequirement() throws IOException {
    FileTrees.copy(Samples.REAL.resolve("egk/int4096-w4-2mix-everything"), work);
    for (Path file : FileTrees.filesBelow(work)) {
      if (file.endsWith("tally.json")) {
        Files.delete(file);
      }
    }

    Cli run = Cli.run("verify", work, "--require=tally");

    assertThat(run.exit()).isEqualTo(3);
    assertThat(run.out()).contains("the tally stage is required, but no tally is decrypted");
  }

  @Test
  void whatCannotBeReadIsNotHeldAgainstAPin() {
    assertThat(Cli.run("verify", work, "--expect=fingerprint=" + Samples.MIX_KEY).exit())
        .isEqualTo(2);
  }

  @Test
  void theLibraryPinsAsTheCommandDoes() {
    Options right = Options.defaults().withExpected("publicKey", Samples.MIX_KEY);

    Transcript wrong =
        Scrutineer.verify(Samples.MIX, right.withExpected("ballotCount", "3")).transcripts().get(0);

    assertThat(wrong.verdict()).isEqualTo(Verdict.INVALID);
    assertThat(wrong.pins())
        .isEqualTo(Map.of("publicKey", Status.PASSED, "ballotCount", Status.FAILED));
    assertThat(Scrutineer.verify(Samples.MIX, right).verdict()).isEqualTo(Verdict.VALID);
    assertThat(Scrutineer.verify(Samples.MIX, right.withRequired(Step.TALLY)).verdict())
        .isEqualTo(Verdict.INCONCLUSIVE);
  }
}
