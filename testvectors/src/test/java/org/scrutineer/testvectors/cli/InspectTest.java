package org.scrutineer.testvectors.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.scrutineer.internal.run.Request;
import org.scrutineer.internal.run.Run;
import org.scrutineer.report.Status;
import org.scrutineer.report.Transcript;
import org.scrutineer.report.Verdict;
import org.scrutineer.testvectors.Cli;
import org.scrutineer.testvectors.FileTrees;

class InspectTest {
  @TempDir private Path work;

  @Test
  void inspectingVerifiesNothingAndSaysSo() throws IOException {
    Cli run = Cli.run("inspect", Samples.falseMix(work));

    assertThat(run.exit()).isZero();
    assertThat(run.out())
        .contains(Samples.MIX_KEY, "ballotCount   2", "  nizkp/default/proofs/PoSReply01.bt\n")
        .doesNotContain("VALID", "passed", "TW.F")
        .endsWith("NOT VERIFIED: this is only what the files claim\n");
    assertThat(Cli.run("inspect", work, "--json").out()).doesNotContain("verdict");
  }

  @Test
  void everyFormatGivesTheValuesOfAVerificationWithoutItsEquations() {
    List<Path> samples = new ArrayList<>(Samples.oneOfEachFormat());
    samples.addAll(List.of(Samples.SHUFFLE, Samples.REAL.resolve("swisspost/tally-small")));
    List<Transcript> inspected = Run.inspect(samples, Request.defaults()).transcripts();
    List<Transcript> verified = Run.verify(samples, Request.defaults()).transcripts();

    assertThat(inspected)
        .zipSatisfy(
            verified,
            (claimed, checked) -> {
              assertThat(checked.verdict()).as(checked.path()).isEqualTo(Verdict.VALID);
              assertThat(claimed.verdict()).as(claimed.path()).isEqualTo(Verdict.INCONCLUSIVE);
              assertThat(claimed.identity()).isEqualTo(checked.identity());
              assertThat(claimed.files()).isEqualTo(checked.files());
              assertThat(claimed.established()).isEmpty();
              assertThat(claimed.checks())
                  .as(claimed.path())
                  .anyMatch(c -> c.status() == Status.NOT_RUN);
            });
  }

  @Test
  void whatCannotBeReadIsSaid() throws IOException {
    assertThat(Cli.run("inspect", work).exit()).isEqualTo(2);

    Files.delete(FileTrees.copy(Samples.MIX, work).resolve("nizkp/default/Plaintexts.bt"));
    Cli run = Cli.run("inspect", work);
    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out()).contains("Plaintexts.bt: the file is missing");
  }

  private Cli dump(String hex, String... options) throws IOException {
    Path tree = Files.write(work.resolve("tree"), HexFormat.of().parseHex(hex.replace(" ", "")));
    return Cli.run(Stream.concat(Stream.of("inspect", tree), Stream.of(options)).toArray());
  }

  @Test
  void aByteTreeIsShownWithItsOffsets() throws IOException {
    assertThat(dump("0000000002 0100000002 6869 0000000001 0100000001 1b").out())
        .isEqualTo(
            """
                   0  node of 2
                   5    [0] leaf of 2  6869  "hi"
                  12    [1] node of 1
                  17      [0] leaf of 1  1b
            """);
  }

  @Test
  void longListsAndLeavesAreShortenedUnlessAskedFor() throws IOException {
    String tree = "000000000a" + ("0100000064" + "ab".repeat(100)).repeat(10);

    assertThat(dump(tree).out()).contains("ab...\n", "... and 2 more").doesNotContain("[8]");
    assertThat(dump(tree, "--full").out()).contains("[9] leaf of 100  " + "ab".repeat(100) + "\n");
  }

  @ParameterizedTest
  @CsvSource({
    "007fffffff, at byte 0: 2147483647 children are announced",
    "01ffffffff, at byte 0: 4294967295 bytes are announced",
    "0000000001 0200000000, at byte 5: expected a node (tag 0)",
    "0100000000 00, at byte 5: the tree ends here"
  })
  void aBadTreeGetsItsPosition(String hex, String message) throws IOException {
    Cli run = dump(hex);

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.err()).contains(message);
  }

  @Test
  void aBottomlessTreeEndsAtALimit() throws IOException {
    assertThat(dump("0000000001".repeat(100_000)).err()).contains("the depth of the tree");
  }
}
