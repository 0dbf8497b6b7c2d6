package org.scrutineer.testvectors.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.scrutineer.testvectors.Cli;

/** Each ends in its verdict, with a short report. What they cost is measured, and not tested. */
class CostlyZipsTest {
  @ParameterizedTest
  @CsvSource({
    "HUGE_MODULUS, 1, prime",
    "HUGE_COMMENT, 1, 200 transcripts",
    "MANY_FOLDERS, 1, 4000 transcripts",
    "JUNK_LINES, 1, VP.BALLOT",
    "LONG_NAMES, 2, past the limit"
  })
  void aSmallZipGetsAShortAnswer(CostlyZips zip, int exit, String words, @TempDir Path work)
      throws IOException {
    Cli run = Cli.run("verify", zip.writeTo(work));

    assertThat(run.exit()).isEqualTo(exit);
    assertThat(run.out()).contains(words);
    assertThat(run.out().lines().count()).isLessThan(1_000);
  }
}
