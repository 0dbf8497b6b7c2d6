package org.scrutineer.internal.cli.vmnv;

import java.io.PrintWriter;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.scrutineer.internal.render.PlainText;
import org.scrutineer.report.CheckResult;
import org.scrutineer.report.StageResult;
import org.scrutineer.report.Step;
import org.scrutineer.report.Transcript;
import org.scrutineer.report.Verdict;

/** Puts a report into the words of {@code vmnv}. */
final class VmnvOutput {
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("yyMMdd HH:mm:ss ", Locale.ROOT);

  private VmnvOutput() {}

  /** There are none only if the transcript is valid. */
  static Stream<String> errors(Transcript result) {
    if (result.verdict() == Verdict.VALID) {
      return Stream.empty();
    }
    Stream<String> findings = result.checks().stream().flatMap(VmnvOutput::errors);
    List<String> errors = Stream.concat(findings, result.reasons().stream()).toList();
    return errors.isEmpty() ? Stream.of(result.summary()) : errors.stream();
  }

  private static Stream<String> errors(CheckResult check) {
    return check.findings().stream()
        .map(
            finding -> {
              String row = finding.row().isPresent() ? ", row " + finding.row().getAsLong() : "";
              return check.id() + " in " + finding.file() + row + ": " + finding.message();
            });
  }

  static void printSteps(Transcript result, PrintWriter out) {
    for (StageResult stage : result.stages()) {
      String outcome =
          switch (stage.status()) {
            case PASSED -> "done.";
            case FAILED -> "failed.";
            case NOT_RUN -> "not run.";
          };
      String stamp = STAMP.format(LocalDateTime.now(ZoneId.systemDefault()));
      out.println(stamp + step(stage) + "... " + outcome);
    }
    result.warnings().forEach(warning -> out.println("--> " + PlainText.of(warning)));
  }

  private static String step(StageResult stage) {
    return stage.step() == Step.SHUFFLE && stage.party().isPresent()
        ? "Party " + TestVectors.partyOf(stage.name()) + ": Verify proof of shuffle"
        : "Verify " + stage.name();
  }
}
