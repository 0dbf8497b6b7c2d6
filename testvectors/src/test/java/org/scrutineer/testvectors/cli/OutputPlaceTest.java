package org.scrutineer.testvectors.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.testvectors.Cli;
import org.scrutineer.testvectors.FileTrees;

/** No output replaces an input, or lands in a transcript's folder. */
class OutputPlaceTest {
  @TempDir private Path work;

  private void assertRefused(String message, Object... words) throws IOException {
    Map<Path, String> before = contents();
    Cli run = Cli.run(words);
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains(message);
    assertThat(run.out()).isEmpty();
    assertThat(contents()).isEqualTo(before);
  }

  private Map<Path, String> contents() throws IOException {
    Map<Path, String> digests = new HashMap<>();
    for (Path file : FileTrees.filesBelow(work)) {
      digests.put(file, HashFunction.SHA_256.hex(Files.readAllBytes(file)));
    }
    return digests;
  }

  @ParameterizedTest
  @ValueSource(strings = {"--ciphertexts", "--public-key", "--protinfo", "--expect-file"})
  void aFileThatAnOptionNamesIsAnInput(String option) throws IOException {
    Path file = Files.writeString(work.resolve("box.json"), "ballotCount=2");
    for (String output : List.of("--plaintexts", "--report", "--trace")) {
      assertRefused("would replace the input", "verify", Samples.MIX, option, file, output, file);
    }
  }

  @Test
  void aLinkIsAnotherNameOfTheSameFile() throws IOException {
    Path box = Files.writeString(work.resolve("box.json"), "published");
    Path soft = Files.createSymbolicLink(work.resolve("soft.json"), box);
    Path hard = Files.createLink(work.resolve("hard.json"), box);
    for (Path link : List.of(soft, hard)) {
      assertRefused("would replace", "verify", Samples.MIX, "--ciphertexts", link, "--trace", box);
      assertRefused("would replace", "verify", Samples.MIX, "--ciphertexts", box, "--trace", link);
    }
    Path input = FileTrees.copy(Samples.MIX, work.resolve("in"));
    Path door = Files.createSymbolicLink(work.resolve("door"), input.resolve("nizkp"));
    assertRefused("written into the input", "verify", input, "--trace", door.resolve("t.json"));
  }

  @ParameterizedTest
  @CsvSource({
    "board.json, submissions-1.json",
    "board.json, record.html",
    "submissions-1.json, board.json"
  })
  void aTranscriptThatIsNamedByAFileTakesUpItsFolder(String named, String report)
      throws IOException {
    Path board = FileTrees.copy(Samples.REAL.resolve("tripwire/honest"), work);
    assertRefused(
        "written into the input",
        "verify",
        board.resolve(named),
        "--report",
        board.resolve(report));
  }

  @Test
  void twoOutputsDifferInMoreThanLetterCase() throws IOException {
    assertRefused(
        "named twice",
        "verify",
        Samples.MIX,
        "--report",
        work.resolve("a.json"),
        "--trace",
        work.resolve("A.JSON"));
  }

  @Test
  void aReportMayLieBesideAnArchive() throws IOException {
    Path zip = Samples.zip(Samples.MIX, "", work.resolve("election.zip"));
    assertThat(Cli.run("verify", zip, "--report", work.resolve("record.html")).exit()).isZero();
    assertThat(work.resolve("record.html")).isNotEmptyFile();
  }
}
