package org.scrutineer.testvectors.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.scrutineer.testvectors.Cli;
import org.scrutineer.testvectors.CommittedCase;
import org.scrutineer.testvectors.FileTrees;

/** Input as it arrives. */
class InputTest {
  @TempDir private Path work;

  @ParameterizedTest
  @MethodSource("org.scrutineer.testvectors.cli.Samples#oneOfEachFormat")
  void aZipOfAnyNameWithAnEnclosingFolderIsTheSameTranscript(Path sample) throws IOException {
    Path zip = Samples.zip(sample, "Wahl 2026/élection/", work.resolve("download.bin"));

    Cli zipped = Cli.verify(zip);

    assertThat(zipped.exit()).as(zipped.out()).isZero();
    assertThat(zipped.transcript().get("fingerprint"))
        .isEqualTo(Cli.verify(sample).transcript().get("fingerprint"));
  }

  @Test
  void aFalseTranscriptInAZipBesideAGoodOneIsNotPassedOver() throws IOException {
    Path box = work.resolve("box");
    FileTrees.copy(Samples.MIX, box.resolve("north"));
    Samples.zip(Samples.falseMix(work.resolve("south")), "", box.resolve("south.dat"));
    Samples.zip(Cli.ROOT.resolve("docs/formats"), "", box.resolve("letter.docx"));

    for (Path input : List.of(box, Samples.zip(box, "", work.resolve("all.zip")))) {
      Cli run = Cli.run("verify", input, "--quiet");

      assertThat(run.exit()).isEqualTo(1);
      assertThat(run.out().lines())
          .satisfiesExactly(
              line -> assertThat(line).isEqualTo("Summary"),
              line -> assertThat(line).startsWith("  valid").contains("north"),
              line -> assertThat(line).startsWith("  invalid").contains("south.dat", "TW.F failed"),
              line -> assertThat(line).isEmpty(),
              line -> assertThat(line).isEqualTo("INVALID: the worst of 2 transcripts"));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"swisspost/shuffle-one-row-1.4", "tripwire/mlkem768", "voteproof/one-choice"})
  void aTranscriptOfLooseFilesHidesNoneInItsSubfolders(String top) throws IOException {
    Samples.falseMix(CommittedCase.copy(top, work.resolve("top")).resolve("election"));

    Cli run = Cli.run("verify", work, "--quiet");

    assertThat(run.out()).contains("INVALID: the worst of 2 transcripts");
  }

  @Test
  void aBrokenZipBesideAGoodTranscriptIsReported() throws IOException {
    FileTrees.copy(Samples.MIX, work.resolve("north"));
    Files.writeString(work.resolve("south.zip"), "cut short");

    Cli run = Cli.run("verify", work);

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.out()).contains("VALID: shuffle", "cannot read the zip", "south.zip");
  }

  @Test
  void zipsNestOnlySoDeep() throws IOException {
    Samples.zip(Samples.MIX, "", work.resolve("1/a.zip"));
    Samples.zip(work.resolve("1"), "", work.resolve("2/b.zip"));

    Cli run = Cli.run("verify", Samples.zip(work.resolve("2"), "", work.resolve("c.zip")));

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.out()).contains("the depth of archives within archives");
  }

  @Test
  void whenNothingIsRecognisedTheReportSaysWhatIsThere() throws IOException {
    assertThat(Cli.run("verify", work).out()).contains("it holds no file");

    Files.writeString(work.resolve("proofs.pdf"), "");
    assertThat(Cli.run("verify", work).out()).contains("it holds 1 file: \"proofs.pdf\"");
    assertThat(Cli.run("verify", work.resolve("proofs.pdf")).out()).contains("name the folder");
    assertThat(Cli.run("verify", Samples.MIX.resolve("nizkp")).out())
        .contains("protInfo.xml is not above it");
    assertThat(Cli.run("verify", Samples.MIX.resolve("nizkp/default/Plaintexts.bt")).out())
        .startsWith("UNVERIFIABLE")
        .contains("it is a Verificatum proof directory");
  }
}
