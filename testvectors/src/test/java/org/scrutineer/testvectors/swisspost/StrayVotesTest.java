package org.scrutineer.testvectors.swisspost;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.scrutineer.testvectors.Cli;
import org.scrutineer.testvectors.FileTrees;

/** Votes and results that lie with a data set and are no part of it. */
class StrayVotesTest {
  private static final Path AUDIT = Cli.ROOT.resolve("testvectors/suite/swisspost/audit");
  private static final String RESULT = "tally/eCH-0222_v3-0.xml";

  @TempDir Path folder;

  private static String otherResult() throws IOException {
    return Files.readString(AUDIT.resolve(RESULT)).replaceFirst("castedVote>\\d<", "castedVote>9<");
  }

  @Test
  void aResultBesideTheHalvesMustBeTheVerifiedOne() throws IOException {
    FileTrees.copy(AUDIT.resolve("context"), folder.resolve("first/context"));
    FileTrees.copy(AUDIT.resolve("tally"), folder.resolve("second/tally"));
    Files.copy(AUDIT.resolve(RESULT), folder.resolve("imported.xml"));
    assertThat(Cli.verify(folder).exit()).isZero();
    Files.writeString(folder.resolve("second/final.xml"), otherResult());
    assertThat(Cli.verify(folder).transcript().get("summary").asText())
        .contains("no proof is about what stands in second/final.xml");
  }

  @Test
  void ballotBoxesInTheContextHideNoResult() throws IOException {
    FileTrees.copy(AUDIT.resolve("context"), folder.resolve("context"));
    Files.createDirectories(folder.resolve("context/ballotBoxes"));
    Files.writeString(folder.resolve("context/final.xml"), otherResult());
    assertThat(Cli.verify(folder).exit()).isEqualTo(3);
  }

  @Test
  void aSingleShuffleCannotMeetADemandForSignatures() {
    assertThat(
            Cli.verify(AUDIT.resolveSibling("shuffle"), "--trust=" + AUDIT.resolve("trust")).exit())
        .isEqualTo(2);
  }
}
