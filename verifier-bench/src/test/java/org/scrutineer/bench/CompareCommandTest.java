package org.scrutineer.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.scrutineer.bench.CompareCommand.Figures;
import org.scrutineer.bench.Stopwatch.Lap;
import org.scrutineer.bench.Stopwatch.Usage;

@DisabledOnOs(OS.WINDOWS)
class CompareCommandTest {
  private static final String RATIO = "other / Scrutineer";

  @TempDir Path folder;
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @Test
  void sidesTakeTurnsAndGetTheirArgumentsAsGiven() throws IOException {
    int status =
        compare(0, "--runs=2", "--with=--exact", "a b", "--", verifier("other", 0), "-v", "$x *");

    assertThat(status).isZero();
    assertThat(out.toString()).contains(RATIO);
    assertThat(Files.readAllLines(folder.resolve("log")))
        .containsExactly(
            "ours|--version|",
            "ours|verify|--exact|--|a b|",
            "other|-v|$x *|",
            "ours|verify|--exact|--|a b|",
            "other|-v|$x *|");
  }

  @Test
  void noRatioIfScrutineerFails() throws IOException {
    assertNoRatio(compare(3, "in", "--", verifier("other", 0)), "Scrutineer exited with 3");
  }

  @Test
  void noRatioIfTheOtherFails() throws IOException {
    assertNoRatio(compare(0, "in", "--", verifier("other", 7)), "exited with 7\nother ran");
  }

  @Test
  void noRatioIfTheOtherIsMissing() throws IOException {
    assertNoRatio(compare(0, "in", "--", folder.resolve("absent").toString()), "absent");
  }

  @Test
  void noRatioWithoutTheTextThatMeansSuccess() throws IOException {
    String other = verifier("other", 0);

    assertNoRatio(compare(0, "--must-print=done", "in", "--", other), "did not print \"done\"");
    assertThat(compare(0, "--must-print=other ran", "in", "--", other)).isZero();
  }

  @Test
  void theRatioIsOfMedians() {
    Figures ours = Figures.of(List.of(lap(9, 4, 10), lap(1, 4, 30), lap(2, 5, 20)));
    Figures theirs = Figures.of(List.of(lap(10, 6, 10), lap(30, 10, 10)));

    assertThat(theirs.over(ours)).isEqualTo(new Figures(10, 2, 0.5));
  }

  private static Lap lap(double wall, double cpu, double peak) {
    return new Lap(0, "", wall, Optional.of(new Usage(cpu, peak)));
  }

  private void assertNoRatio(int status, String reason) {
    assertThat(status).isEqualTo(1);
    assertThat(out.toString()).doesNotContain(RATIO);
    assertThat(err.toString()).contains(reason);
  }

  private int compare(int ourStatus, String... arguments) throws IOException {
    List<String> all =
        new ArrayList<>(List.of("compare", "--scrutineer", verifier("ours", ourStatus)));
    all.addAll(List.of(arguments));
    return Bench.commandLine()
        .setOut(new PrintWriter(out))
        .setErr(new PrintWriter(err))
        .execute(all.toArray(String[]::new));
  }

  /** A stand-in that logs its arguments. */
  private String verifier(String name, int status) throws IOException {
    String script =
        """
        #!/bin/sh
        { printf '%s|' NAME "$@"; echo; } >>"$(dirname "$0")/log"
        echo NAME ran
        [ "$1" = --version ] || exit STATUS
        """;
    Path file = folder.resolve(name);
    Files.writeString(file, script.replace("NAME", name).replace("STATUS", "" + status));
    return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"))
        .toString();
  }
}
