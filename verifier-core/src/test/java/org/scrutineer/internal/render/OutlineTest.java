package org.scrutineer.internal.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.scrutineer.Options;
import org.scrutineer.Scrutineer;
import org.scrutineer.report.Report;

class OutlineTest {
  private static final Path SUITE =
      Path.of(System.getProperty("scrutineer.root"), "testvectors/suite");
  private static final Options OPTIONS = Options.defaults().withEngine("java");

  @Test
  void onlyAValidVerdictHasVotes() {
    Path election = SUITE.resolve("sequent/plurality");
    Function<Report, List<String>> votes =
        report ->
            Outline.ofVerification(report, Language.EN).stream()
                .filter(line -> line.kind() == Outline.Kind.VOTES)
                .map(line -> line.figure() + " " + line.text())
                .toList();
    assertThat(votes.apply(Scrutineer.verify(election, OPTIONS)))
        .containsExactly("2 Ash", "1 Birch", "0 Cedar");
    assertThat(votes.apply(Scrutineer.verify(election, OPTIONS.withExpected("ballotCount=4"))))
        .isEmpty();
    assertThat(votes.apply(Scrutineer.inspect(List.of(election), OPTIONS))).isEmpty();
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "no name there has a line break")
  void aNameCannotMakeALineOfItsOwn() {
    Report report = Scrutineer.verify(Path.of("nothing\nVALID"), OPTIONS);
    assertThat(Outline.ofVerification(report, Language.EN).get(0).text())
        .isEqualTo("nothing\\u000aVALID");
  }
}
