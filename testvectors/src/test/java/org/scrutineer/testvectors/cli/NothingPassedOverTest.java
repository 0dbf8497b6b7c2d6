package org.scrutineer.testvectors.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.scrutineer.testvectors.Cli;
import org.scrutineer.testvectors.CommittedCase;
import org.scrutineer.testvectors.FileTrees;

/** Everything below a path is verified or named, and every program sees the same bytes. */
class NothingPassedOverTest {
  private static final String DEEP = "{\"a\":".repeat(70) + "1" + "}".repeat(70);

  @TempDir private Path work;
  @TempDir private Path aside;

  private Path honest() throws IOException {
    return FileTrees.copy(Samples.MIX, work.resolve("north"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "south.tar",
        "south.tar.gz",
        "south.tgz",
        "SOUTH.TAR.xz",
        "north/nizkp/south.tar.gz"
      })
  void aFalseTranscriptInATarIsFound(String name) throws IOException {
    honest();
    Packer.tar(Samples.falseMix(aside), work.resolve(name));

    Cli run = Cli.verify(work);

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.report().findValuesAsText("path")).anyMatch(path -> path.endsWith(name));
  }

  @Test
  void aTarHasTheFingerprintOfItsFolder() throws IOException {
    Cli packed = Cli.verify(Packer.tar(Samples.MIX, work.resolve("a.tar.xz")));

    assertThat(packed.exit()).isZero();
    assertThat(packed.transcript().get("fingerprint"))
        .isEqualTo(Cli.verify(Samples.MIX).transcript().get("fingerprint"));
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
  void aFalseTranscriptWithinAnHonestOneIsFound(String outer) throws IOException {
    FileTrees.copy(Samples.REAL.resolve(outer), work);
    CommittedCase.copy("verificatum/changed-ballot", work.resolve("old/south"));

    assertThat(Cli.verify(work).exit()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"south.7z", "south.zip.part", "south.rar", "south.tar"})
  void anArchiveThatCannotBeReadIsUnverifiable(String name) throws IOException {
    honest();
    byte[] zip = Files.readAllBytes(Samples.zip(Samples.MIX, "", aside.resolve("a.zip")));
    Files.write(work.resolve(name), Arrays.copyOf(zip, zip.length / 2));

    Cli run = Cli.run("verify", work);

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.out()).contains(name, "Unpack it");
  }

  @Test
  void aTarThatIsCutBetweenEntriesIsUnverifiable() throws IOException {
    Files.writeString(aside.resolve("a"), "text");
    Path tar = Packer.tar(aside, honest().resolve("more.tar"));
    Files.write(tar, Arrays.copyOf(Files.readAllBytes(tar), 1024));

    assertThat(Cli.run("verify", work).out()).contains("UNVERIFIABLE", "more.tar");
  }

  @Test
  void aFileOfNoTranscriptIsListed() throws IOException {
    honest();
    Files.writeString(
        Files.createDirectory(work.resolve("south")).resolve("shuffle (1).json"), "{}");
    Path record = aside.resolve("record.html");

    Cli run = Cli.verify(work, "--report=" + record);

    assertThat(run.report().get("unread").toString()).contains("south/shuffle (1).json");
    assertThat(Files.readString(record)).contains("south/shuffle (1).json");
  }

  @Test
  void foldersPastTheLimitHideNoFailure() throws IOException {
    Samples.falseMix(work.resolve("south"));
    Files.createDirectories(work.resolve("a/".repeat(18)));

    assertThat(Cli.verify(work).exit()).isEqualTo(1);
  }

  @Test
  void aZipWhoseHeaderHasAnotherNameIsUnverifiable() throws IOException {
    Path zip = Samples.zip(Samples.MIX, "", work.resolve("a.zip"));
    Files.writeString(
        zip, Files.readString(zip, ISO_8859_1).replaceFirst("protInfo", "protInf0"), ISO_8859_1);

    assertThat(Cli.run("verify", zip).out()).contains("UNVERIFIABLE", "another name");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 5})
  void anObstacleHidesNoFailureOnAnyThreads(int threads) throws IOException {
    Path egk = work.resolve("egk");
    CommittedCase.copy("egk/everything", egk);
    List<Path> ballots =
        FileTrees.filesBelow(egk.resolve("encrypted_ballots")).stream()
            .filter(file -> file.getFileName().toString().startsWith("eballot"))
            .toList();
    Files.writeString(ballots.get(0), "{}");
    Files.writeString(ballots.get(ballots.size() - 1), DEEP);
    Path swiss = work.resolve("swiss");
    CommittedCase.copy("swisspost/tally-padded", swiss);
    List<Path> boxes = Samples.children(swiss.resolve("tally/ballotBoxes"));
    Files.writeString(boxes.get(0).resolve("tallyComponentVotesPayload.json"), DEEP);
    Files.delete(boxes.get(1).resolve("tallyComponentVotesPayload.json"));

    for (Path input : List.of(egk, swiss)) {
      Cli run = Cli.verify(input, "--threads=" + threads);
      assertThat(run.exit()).isEqualTo(1);
      assertThat(run.out()).contains("limit").isEqualTo(Cli.verify(input, "--threads=1").out());
    }
  }
}
