package org.scrutineer.internal.cli;

import java.util.ArrayList;
import java.util.List;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.format.Count;
import org.scrutineer.report.CheckResult;
import org.scrutineer.report.Report;
import org.scrutineer.report.StageResult;
import org.scrutineer.report.Status;
import org.scrutineer.report.Transcript;
import org.scrutineer.report.Verdict;

/**
 * The report as text. The verdict comes last, and no text from a transcript starts at the margin.
 */
final class TextReport {
  /** How much is said. */
  enum Extent {
    VERDICTS,
    USUAL,
    WITH_FILES
  }

  private static final int UNREAD_LISTED = 10;
  private static final int LONGEST_LINE = 2_000;

  private final StringBuilder text = new StringBuilder();
  private final Terminal terminal;
  private final Extent extent;

  private TextReport(Terminal terminal, Extent extent) {
    this.terminal = terminal;
    this.extent = extent;
  }

  static String render(Report report, Terminal terminal, Extent extent) {
    var page = new TextReport(terminal, extent);
    List<Transcript> transcripts = report.transcripts();
    if (extent != Extent.VERDICTS) {
      page.section("Not read, and part of no transcript", report.unread());
      int most = extent == Extent.WITH_FILES ? transcripts.size() : Capped.SENTENCES;
      Capped.transcripts(transcripts, most)
          .shown()
          .forEach(transcript -> page.transcript(transcript, report.engine()));
    } else if (transcripts.size() == 1) {
      page.verdictOf(transcripts.get(0));
    }
    if (transcripts.size() > 1) {
      page.summary(report);
    }
    return page.finish();
  }

  /** What the transcripts say of themselves, with no verdict. */
  static String inspection(Report report, Terminal terminal) {
    var page = new TextReport(terminal, Extent.WITH_FILES);
    for (Transcript transcript : report.transcripts()) {
      page.identity(transcript);
      page.line("");
      page.files(transcript);
      page.failures(transcript);
      page.section("Cannot be read", Words.obstacles(transcript));
    }
    page.heading("NOT VERIFIED: this is only what the files claim");
    return page.finish();
  }

  private void transcript(Transcript transcript, String engine) {
    boolean oneLine =
        transcript.verdict() == Verdict.UNVERIFIABLE && transcript.reasons().size() == 1;
    if (!oneLine) {
      identity(transcript);
      field("engine", engine, "");
      line("");
      stages(transcript.stages());
      files(transcript);
      section("Established", transcript.established());
      section("Not checked", transcript.notChecked());
      if (!transcript.takenOnTrust().isEmpty()) {
        String names = String.join(", ", transcript.takenOnTrust());
        section("Taken on trust", List.of(names + ". Pin with --expect NAME=VALUE."));
      }
      section("Warnings", transcript.warnings());
      failures(transcript);
      section("At fault, by what they signed", transcript.blame());
      section("Not established", transcript.reasons());
    }
    verdictOf(transcript);
    line("");
  }

  private void identity(Transcript transcript) {
    heading("Transcript " + Words.title(transcript));
    field("format", transcript.format(), "");
    transcript.identity().forEach((name, value) -> field(name, value, pin(transcript, name)));
    Words.figures(transcript).forEach((name, value) -> field(name, value, ""));
    String files = " (" + Count.of(transcript.files().size(), "file") + ")";
    field(Audit.FINGERPRINT, transcript.fingerprint() + files, pin(transcript, Audit.FINGERPRINT));
  }

  private String pin(Transcript transcript, String name) {
    Status status = transcript.pins().get(name);
    return status == null ? "" : "  " + terminal.tint(status, "[" + Words.pin(status) + "]");
  }

  private void stages(List<StageResult> stages) {
    if (stages.isEmpty()) {
      return;
    }
    heading("Stages");
    Capped<StageResult> part = Capped.stages(stages, Capped.ROWS);
    for (StageResult stage : part.shown()) {
      String state = terminal.tint(stage.status(), padded(Words.of(stage.status()), 7));
      text.append("  ").append(state);
      line("  " + stage.name());
    }
    end(part);
  }

  private void files(Transcript transcript) {
    if (extent == Extent.WITH_FILES) {
      wholeSection("Files read", Words.checksums(transcript));
    }
    int most = extent == Extent.WITH_FILES ? Capped.ROWS : UNREAD_LISTED;
    wholeSection("Files not read", Capped.lines(transcript.unread(), most));
  }

  private void failures(Transcript transcript) {
    List<String> lines = new ArrayList<>();
    Capped<CheckResult> part = Capped.of(Words.failures(transcript), Capped.SENTENCES);
    for (CheckResult check : part.shown()) {
      lines.add(check.id() + " in " + check.stage() + ". It requires: " + Words.requirement(check));
      Words.findings(check).forEach(f -> lines.add("  " + Words.place(f) + ": " + f.message()));
      String more = Words.moreFindings(check);
      if (!more.isEmpty()) {
        lines.add("  " + more);
      }
    }
    if (part.more() > 0) {
      lines.add(part.rest());
    }
    wholeSection("Failures", lines);
  }

  private void summary(Report report) {
    heading("Summary");
    Capped<Transcript> part = Capped.transcripts(report.transcripts(), Capped.ROWS);
    for (Transcript transcript : part.shown()) {
      Verdict verdict = transcript.verdict();
      text.append("  ").append(terminal.tint(verdict, padded(Words.of(verdict), 12)));
      String what = Words.title(transcript) + ": " + transcript.summary();
      line("  " + padded(transcript.format(), 11) + "  " + what);
    }
    end(part);
    verdict(report.verdict(), "the worst of " + report.transcripts().size() + " transcripts");
  }

  private void verdictOf(Transcript transcript) {
    String where =
        transcript.verdict() == Verdict.UNVERIFIABLE ? Words.title(transcript) + ": " : "";
    verdict(transcript.verdict(), where + transcript.summary());
  }

  private void verdict(Verdict verdict, String summary) {
    text.append(terminal.banner(verdict, verdict + ":")).append(' ');
    heading(summary);
  }

  private void field(String name, Object value, String note) {
    text.append(plain("  " + padded(name, 13) + " " + value)).append(note).append('\n');
  }

  private void end(Capped<?> list) {
    if (list.more() > 0) {
      line("  " + list.rest());
    }
    line("");
  }

  private void section(String heading, List<String> items) {
    wholeSection(heading, Capped.lines(items, Capped.SENTENCES));
  }

  private void wholeSection(String heading, List<String> items) {
    if (!items.isEmpty()) {
      heading(heading);
      items.forEach(item -> line("  " + item));
      line("");
    }
  }

  private void heading(String heading) {
    text.append(terminal.bold(plain(heading))).append('\n');
  }

  private void line(String line) {
    text.append(plain(line)).append('\n');
  }

  /** A name from a transcript can be megabytes long, and would push the rest off the screen. */
  private static String plain(String line) {
    return PlainText.of(
        line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "..." : line);
  }

  private static String padded(String word, int width) {
    return word + " ".repeat(Math.max(0, width - word.length()));
  }

  private String finish() {
    return text.toString().stripTrailing() + "\n";
  }
}
