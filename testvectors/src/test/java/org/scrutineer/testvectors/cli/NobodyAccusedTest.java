package org.scrutineer.testvectors.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.scrutineer.Options;
import org.scrutineer.Scrutineer;
import org.scrutineer.report.Verdict;
import org.scrutineer.testvectors.Cli;
import org.scrutineer.testvectors.CommittedCase;
import org.scrutineer.testvectors.FileTrees;

/**
 * Invalid is never the answer to another version, letter case or a harmless copy. No voter is
 * named.
 */
class NobodyAccusedTest {
  @TempDir private Path work;

  private Path copyOf(String sample) throws IOException {
    return FileTrees.copy(Samples.REAL.resolve(sample), work.resolve("in"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "verificatum/mix-p256-n2",
        "egk/p256-w4-1mix",
        "ivxv/p384-2025",
        "swisspost/tally-small",
        "tripwire/honest"
      })
  void theCaseOfNamesDoesNotMatter(String sample) throws IOException {
    Path input = copyOf(sample);
    for (Path file : FileTrees.filesBelow(input)) {
      Files.move(file, file.resolveSibling(file.getFileName().toString().toUpperCase(Locale.ROOT)));
    }

    assertThat(Cli.verify(input).exit()).isZero();
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void twoNamesThatDifferOnlyInCaseAreUnverifiable() throws IOException {
    Path input = copyOf("egk/p256-w4-1mix");
    Files.writeString(input.resolve("Manifest.json"), "{}");

    assertThat(Cli.run("verify", input).out()).contains("UNVERIFIABLE", "only in the case");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "verificatum/mixing",
        "egk/everything",
        "ivxv/2025",
        "swisspost/tally",
        "tripwire/mlkem768",
        "voteproof/one-choice"
      })
  void copiesDesktopFilesAndDeadLinksChangeNoVerdict(String id) throws IOException {
    CommittedCase.copy(id, work);
    for (Path file : FileTrees.filesBelow(work)) {
      Files.copy(
          file,
          file.resolveSibling(
              file.getFileName().toString().replaceFirst("(\\.[^.]*)?$", " (1)$1")));
      Files.createDirectories(file.getParent().resolve("@eaDir"));
    }
    Files.createSymbolicLink(work.resolve("auditor"), Path.of("../build/auditor"));

    Cli run = Cli.run("verify", work, "--files");

    assertThat(run.exit()).as(run.out()).isZero();
    assertThat(run.out()).contains("auditor");
  }

  @Test
  void proofsOfAnotherSessionSaySoOnce() throws IOException {
    Path input = copyOf("verificatum/mix-p256-2of3");
    Files.writeString(input.resolve("nizkp/default/auxsid"), "other");

    Cli run = Cli.run("verify", input);

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out()).containsOnlyOnce("of another session");
  }

  @ParameterizedTest
  @CsvSource({"100001, 0, 0", "0, 201, 2"})
  void theLimitsOfXmlAreOurOwn(int entities, int attributes, int exit) throws IOException {
    Path info = copyOf("verificatum/mix-p256-n2").resolve("protInfo.xml");
    String more =
        IntStream.range(0, attributes)
            .mapToObj(i -> " a" + i + "=''")
            .collect(Collectors.joining());
    Files.writeString(
        info,
        Files.readString(info)
            .replaceFirst("<descr>", "<descr" + more + ">" + "&amp;".repeat(entities)));

    assertThat(Cli.verify(info).exit()).isEqualTo(exit);
  }

  @Test
  void electionGuardTwoIsAnotherVersion() throws IOException {
    Path input = copyOf("egk/p256-w4-1mix");
    Files.writeString(
        input.resolve("constants.json"), "{\"name\":\"production\",\"large_prime\":\"FF\"}");
    Path config = input.resolve("election_config.json");
    Files.writeString(
        config,
        Files.readString(config).replaceFirst("(\"config_version\":\\s*\")[^\"]*", "$1v2.0.0"));

    assertThat(Cli.run("verify", input).out()).contains("UNVERIFIABLE", "ElectionGuard 2.0");
  }

  @Test
  void aBraidIsAnotherFormat() throws IOException {
    CommittedCase.copy("verificatum/shuffleproofs", work);
    Files.writeString(work.resolve("DecryptionInv.bt"), "");
    FileTrees.delete(work.resolve("nizkp"));

    assertThat(Cli.run("verify", work).out()).contains("UNVERIFIABLE", "braid");
  }

  @Test
  void aTallyUnderAnotherNameIsInconclusive() throws IOException {
    CommittedCase.copy("ivxv/2025", work);
    Files.writeString(
        work.resolve("final.json"),
        Files.readString(work.resolve("decout/TEST.question-1.tally")) + " ");

    assertThat(Cli.run("verify", work).out()).contains("INCONCLUSIVE", "final.json");
  }

  @Test
  void noReportNamesAVoter() throws IOException {
    Path input = copyOf("ivxv/p384-2025");
    Map<String, String> votes =
        Map.of("votes/38001085718/1.ballot", "", "votes/49002010965/1.ballot", "");
    Packer.zip(votes, input.resolve("votes.zip"));
    Packer.zip(votes, input.resolve("collected.zip"));
    Files.writeString(
        Files.createDirectories(input.resolve("votes/38001085718")).resolve("1.ballot"), "");
    Path record = work.resolve("record.html");

    Cli run = Cli.verify(input, "--report=" + record);

    assertThat(run.exit()).isZero();
    assertThat(List.of(run.out(), Files.readString(record)))
        .allSatisfy(
            text -> assertThat(text).containsOnlyOnce("votes.zip").doesNotContain("38001085718"));
  }

  @Test
  void theProtocolInfoMayLieElsewhere() {
    Options options = Options.defaults().withProtocolInfo(Samples.MIX.resolve("protInfo.xml"));

    assertThat(Scrutineer.verify(Samples.MIX.resolve("nizkp/default"), options).verdict())
        .isEqualTo(Verdict.VALID);
  }
}
