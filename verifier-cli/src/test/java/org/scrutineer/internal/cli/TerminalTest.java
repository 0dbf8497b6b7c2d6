package org.scrutineer.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.scrutineer.internal.render.Terminal;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

class TerminalTest {
  private static final Path ROOT = Path.of(System.getProperty("scrutineer.root"));
  private static final String SAMPLE =
      ROOT.resolve("testvectors/real/verificatum/mix-p256-n2").toString();
  private static final Terminal COLOUR = Terminal.of(true, Map.of());

  private static String run(Terminal terminal, String... args) {
    var out = new StringWriter();
    assertThat(Main.run(args, new PrintWriter(out), new PrintWriter(out), terminal)).isZero();
    return out.toString();
  }

  @Test
  void colourNeedsATerminalAndNoObjection() {
    assertThat(Terminal.of(true, Map.of("NO_COLOR", ""))).isEqualTo(new Terminal(true, true));
    assertThat(Terminal.of(true, Map.of("NO_COLOR", "1"))).isEqualTo(new Terminal(true, false));
    assertThat(Terminal.of(true, Map.of("TERM", "dumb"))).isEqualTo(Terminal.NONE);
    assertThat(Terminal.of(false, Map.of())).isEqualTo(Terminal.NONE);
  }

  @Test
  void theVerdictComesLastAndIsColouredOnlyOnATerminal() {
    String verdict = "VALID: shuffle and decryption, 2 ciphertexts\n";

    assertThat(run(Terminal.NONE, "verify", SAMPLE))
        .endsWith("\n\n" + verdict)
        .doesNotContain("\033");
    assertThat(run(Terminal.NONE, "verify", SAMPLE, "--quiet")).isEqualTo(verdict);
    assertThat(run(COLOUR, "verify", SAMPLE, "-q")).startsWith("\033[1;7;32m VALID: \033[0m");
    assertThat(run(COLOUR, "verify", SAMPLE, "-q", "--json"))
        .startsWith("{")
        .doesNotContain("\033");
  }

  @Test
  void theBarKeepsToOneLineAndIsWipedAtTheEnd() {
    var err = new StringWriter();
    try (var view = new ProgressView(new PrintWriter(err), false)) {
      view.progress("", 5, 20);
      view.draw();
    }

    assertThat(err.toString().split("\r", -1))
        .satisfiesExactly(
            before -> assertThat(before).isEmpty(),
            bar ->
                assertThat(bar)
                    .startsWith("[#####...............] 5/20 checks")
                    .hasSizeLessThan(80)
                    .doesNotContain("\n"),
            wipe -> assertThat(wipe).isBlank().hasSizeGreaterThan(68),
            after -> assertThat(after).isEmpty());
  }

  @Test
  void theTimeLeftFollowsThePace() {
    assertThat(ProgressView.time(Duration.ofSeconds(30), 2, 6)).isEqualTo("about 1:31 left");
    assertThat(ProgressView.time(Duration.ofSeconds(30), 0, 6)).isEqualTo("0:30 so far");
  }

  @Test
  void completionKnowsCommandsOptionsAndValues() {
    assertThat(run(Terminal.NONE, "completion"))
        .contains(
            "inspect", "--expect-file", "\"shuffle\" \"decryption\" \"tally\"", "\"verificatum\"");
  }

  @Test
  void theManualNamesEveryOptionOfVerifyAndInspect() throws IOException {
    var manual = new StringBuilder();
    try (Stream<Path> pages = Files.walk(ROOT.resolve("docs"))) {
      for (Path page : pages.filter(file -> file.toString().endsWith(".md")).toList()) {
        manual.append(Files.readString(page));
      }
    }

    for (Class<?> command : List.of(VerifyCommand.class, InspectCommand.class)) {
      for (OptionSpec option : new CommandLine(command).getCommandSpec().options()) {
        assertThat(manual.indexOf(option.longestName())).as(option.longestName()).isPositive();
      }
    }
  }
}
