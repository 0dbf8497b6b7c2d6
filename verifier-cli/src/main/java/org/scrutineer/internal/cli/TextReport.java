package org.scrutineer.internal.cli;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.scrutineer.internal.check.Catalogue;
import org.scrutineer.internal.check.Check;
import org.scrutineer.report.CheckResult;
import org.scrutineer.report.Finding;
import org.scrutineer.report.Report;
import org.scrutineer.report.StageResult;
import org.scrutineer.report.Status;
import org.scrutineer.report.Transcript;
import org.scrutineer.report.Verdict;

/**
 * The report for a terminal. The verdict comes last, and only verdict lines start at the margin.
 */
final class TextReport {
  private static final int UNREAD_LISTED = 10;

  private final StringBuilder text = new StringBuilder();

  private TextReport() {}

  static String render(Report report) {
    var page = new TextReport();
    for (Transcript transcript : report.transcripts()) {
      page.transcript(transcript, report.engine());
    }
    if (report.transcripts().size() > 1) {
      page.line("Summary");
      for (Transcript transcript : report.transcripts()) {
        page.line(
            String.format(
                Locale.ROOT, "  %-12s  %s", Words.of(transcript.verdict()), title(transcript)));
      }
      page.line("");
      page.line(
          report.verdict() + ": the worst of " + report.transcripts().size() + " transcripts");
    }
    return page.text.toString().stripTrailing() + "\n";
  }

  private static String title(Transcript transcript) {
    Object directory = transcript.details().get("directory");
    return transcript.path()
        + (directory == null || directory.equals(".") ? "" : " (" + directory + ")");
  }

  private void transcript(Transcript transcript, String engine) {
    if (transcript.verdict() == Verdict.UNVERIFIABLE && transcript.reasons().size() == 1) {
      line(transcript.verdict() + ": " + title(transcript) + ": " + transcript.summary());
      line("");
      return;
    }
    line("Transcript " + title(transcript));
    field("format", transcript.format());
    transcript.identity().forEach(this::field);
    transcript.details().forEach(this::field);
    field("fingerprint", transcript.fingerprint() + " (" + transcript.files().size() + " files)");
    field("engine", engine);
    line("");
    section("Stages", transcript.stages().stream().map(TextReport::stage).toList());
    section("Established", transcript.established());
    section("Not checked", transcript.notChecked());
    section("Files not read", shortened(transcript.unread()));
    section("Warnings", transcript.warnings());
    failures(
        transcript.checks().stream().filter(check -> check.status() == Status.FAILED).toList());
    section("At fault, by what they signed", transcript.blame());
    section("Not established", transcript.reasons());
    line(transcript.verdict() + ": " + transcript.summary());
    line("");
  }

  private static String stage(StageResult stage) {
    return String.format(Locale.ROOT, "%-7s  %s", Words.of(stage.status()), stage.name());
  }

  private static List<String> shortened(List<String> files) {
    if (files.size() <= UNREAD_LISTED) {
      return files;
    }
    return List.of(
        String.join(", ", files.subList(0, UNREAD_LISTED)),
        "and " + (files.size() - UNREAD_LISTED) + " more");
  }

  private void failures(List<CheckResult> failed) {
    if (failed.isEmpty()) {
      return;
    }
    line("Failures");
    for (CheckResult check : failed) {
      String sentence = Catalogue.find(check.id()).map(Check::sentence).orElseThrow();
      line("  " + check.id() + " in " + check.stage() + ". It requires: " + sentence);
      check.findings().forEach(finding -> line("    " + place(finding) + ": " + finding.message()));
      if (check.hasMoreFindings()) {
        line("    and more");
      }
    }
    line("");
  }

  static String place(Finding finding) {
    return finding.party().map(party -> party + ", ").orElse("")
        + finding.file()
        + (finding.row().isPresent() ? ", row " + finding.row().getAsLong() : "");
  }

  private void field(String name, Object value) {
    if (!(value instanceof Map || value instanceof List)) {
      line(String.format(Locale.ROOT, "  %-13s %s", name, value));
    }
  }

  private void section(String heading, List<String> items) {
    if (!items.isEmpty()) {
      line(heading);
      items.forEach(item -> line("  " + item));
      line("");
    }
  }

  private void line(String line) {
    text.append(PlainText.of(line)).append('\n');
  }
}
