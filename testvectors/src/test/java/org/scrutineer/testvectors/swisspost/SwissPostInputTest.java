package org.scrutineer.testvectors.swisspost;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.scrutineer.internal.run.Request;
import org.scrutineer.internal.run.Run;
import org.scrutineer.report.CheckResult;
import org.scrutineer.report.StageResult;
import org.scrutineer.report.Status;
import org.scrutineer.report.Transcript;
import org.scrutineer.testvectors.Case;
import org.scrutineer.testvectors.Cli;
import org.scrutineer.testvectors.CommittedCase;

/** Files as users save and name them, and what the report says of them. */
class SwissPostInputTest {
  private static final Case.Writer TALLY =
      (target, bench) -> CommittedCase.copy("swisspost/tally", target);

  private static final Path REAL = Cli.ROOT.resolve("testvectors/real/swisspost");

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(strings = {"shuffle", "tally"})
  void resavingChangesNothing(String name) throws IOException {
    write(name);
    Cli clean = Cli.verify(folder);
    // Sorted members put the group after the lists that need it.
    var mapper = new ObjectMapper().configure(JsonNodeFeature.WRITE_PROPERTIES_SORTED, true);
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        String text =
            mapper
                .writerWithDefaultPrettyPrinter()
                .writeValueAsString(mapper.readTree(file.toFile()));
        Files.writeString(file, "\uFEFF" + text.replace("\n", "\r\n"));
        Files.writeString(file.resolveSibling(".DS_Store"), "");
      }
    }
    Cli resaved = Cli.verify(folder);

    assertThat(resaved.exit()).isZero();
    assertThat(resaved.transcript().required("identity"))
        .isEqualTo(clean.transcript().required("identity"));
  }

  @Test
  void aNamedShuffleIsKnownByItsContents() throws IOException {
    write("shuffle");
    Path renamed = Files.move(folder.resolve("shuffle.json"), folder.resolve("my mix.json"));

    assertThat(Cli.verify(renamed).exit()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"context", "tally"})
  void halfADataSetIsUnverifiable(String half) {
    Cli run = Cli.verify(REAL.resolve("tally-small").resolve(half));

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.out()).contains("it is the " + half + " half");
  }

  @Test
  void aFailureNamesTheBoxAndTheComponent() throws IOException {
    write("tally-wrong-place");
    Transcript transcript = transcript();

    List<StageResult> failed =
        transcript.stages().stream().filter(stage -> stage.status() == Status.FAILED).toList();
    assertThat(failed).hasSize(1);
    assertThat(failed.get(0).name()).matches("box [0-9A-F]{32}, decryption by control component 3");
    assertThat(transcript.established()).isEmpty();
    assertThat(String.join(" ", transcript.notChecked()))
        .contains("Signatures", "setup phase", "voting client", "eCH-0222");
  }

  @Test
  void aCardThatVotesTwiceIsFound() throws IOException {
    Case.Writer twice =
        Edits.edit(
            TALLY,
            "controlComponentBallotBoxPayload_\\d",
            "/confirmedEncryptedVotes",
            list -> ((ArrayNode) list.deepCopy()).addAll((ArrayNode) list));
    Case.valid("swisspost/twice", "", twice).writeTo(folder);

    assertThat(Cli.verify(folder).failed()).startsWith("SWP.CARDS").doesNotContain("SWP.VIEWS");
  }

  @Test
  void aVoteListedTwiceIsFound() throws IOException {
    writeEdited("tallyComponentVotesPayload", "/decryptedVotes", Edits::repeatLast);

    assertThat(Cli.verify(folder).failed()).containsExactly("SWP.VOTES.LISTED");
  }

  @Test
  void aBoxThatTheContextLacksIsFound() throws IOException {
    write("tally");
    Path stray = Files.createDirectory(folder.resolve("tally/ballotBoxes/" + "A".repeat(32)));
    Files.writeString(stray.resolve("tallyComponentVotesPayload.json"), "{}");

    assertThat(Cli.verify(folder).failed()).containsExactly("SWP.BOXES");
  }

  @Test
  void aFreeGeneratorEstablishesNothing() throws IOException {
    write("shuffle-free-generator");

    assertThat(transcript().established()).isEmpty();
  }

  @Test
  void membershipIsNotPassedForRowsThatWereNotDecoded() throws IOException {
    write("shuffle-ragged");

    assertThat(membershipInFailedStages()).containsExactly(Status.NOT_RUN);
  }

  @ParameterizedTest
  @CsvSource({
    "controlComponentBallotBoxPayload_2, /confirmedEncryptedVotes/0/encryptedVote/phis",
    "controlComponentShufflePayload_1, /verifiableShuffle/shuffledCiphertexts/0/phis",
    "tallyComponentShufflePayload, /verifiablePlaintextDecryption/decryptedVotes/0/message"
  })
  void norIsItInATally(String file, String row) throws IOException {
    writeEdited(file, row, Edits::repeatLast);

    assertThat(membershipInFailedStages()).containsExactly(Status.NOT_RUN);
  }

  private List<Status> membershipInFailedStages() {
    return transcript().stages().stream()
        .filter(stage -> stage.status() == Status.FAILED)
        .flatMap(stage -> stage.checks().stream())
        .filter(check -> check.id().equals("SWP.MEMBER"))
        .map(CheckResult::status)
        .toList();
  }

  private Transcript transcript() {
    return Run.verify(List.of(folder), Request.defaults()).transcripts().get(0);
  }

  private void writeEdited(String files, String pointer, UnaryOperator<JsonNode> change)
      throws IOException {
    Case.valid("swisspost/edited", "", Edits.edit(TALLY, files, pointer, change)).writeTo(folder);
  }

  private void write(String name) throws IOException {
    CommittedCase.copy("swisspost/" + name, folder);
  }
}
