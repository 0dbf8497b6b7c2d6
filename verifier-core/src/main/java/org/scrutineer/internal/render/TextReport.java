package org.scrutineer.internal.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.report.CheckResult;
import org.scrutineer.report.OfficialCheck;
import org.scrutineer.report.Report;
import org.scrutineer.report.StageResult;
import org.scrutineer.report.Status;
import org.scrutineer.report.Transcript;
import org.scrutineer.report.Verdict;

/**
 * The report as text. The verdict comes last, and no text from a transcript starts at the margin.
 */
public final class TextReport {
  /** How much is said. */
  public enum Extent {
    VERDICTS,
    USUAL,
    WITH_FILES
  }

  private static final int UNREAD_LISTED = 10;
  private static final int OPTIONS_LISTED = 25;

  private final StringBuilder text = new StringBuilder();
  private final Language language;
  private final Terminal terminal;
  private final Extent extent;

  private TextReport(Language language, Terminal terminal, Extent extent) {
    this.language = language;
    this.terminal = terminal;
    this.extent = extent;
  }

  public static String render(Report report, Language language, Terminal terminal, Extent extent) {
    var page = new TextReport(language, terminal, extent);
    List<Transcript> transcripts = report.transcripts();
    if (extent != Extent.VERDICTS) {
      page.section("heading.apart", report.unread());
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
  public static String inspection(Report report, Terminal terminal) {
    var page = new TextReport(Language.EN, terminal, Extent.WITH_FILES);
    for (Transcript transcript : report.transcripts()) {
      page.identity(transcript);
      page.line("");
      page.files(transcript);
      page.failures(transcript);
      page.section("heading.unreadable", Words.obstacles(transcript));
    }
    page.heading("NOT VERIFIED: this is only what the files claim");
    return page.finish();
  }

  private void transcript(Transcript transcript, String engine) {
    var telling = new Telling(transcript, language);
    boolean oneLine =
        transcript.verdict() == Verdict.UNVERIFIABLE && transcript.reasons().size() == 1;
    if (!oneLine) {
      identity(transcript);
      field("engine", engine, "");
      line("");
      stages(telling);
      official(transcript);
      files(transcript);
      section("heading.established", telling.established());
      section("heading.notChecked", telling.notChecked());
      section("heading.compared", telling.comparisons());
      if (!transcript.takenOnTrust().isEmpty()) {
        section("heading.trusted", List.of(language.say("trusted", transcript.takenOnTrust())));
      }
      section("heading.warnings", telling.warnings());
      failures(transcript);
      section("heading.blame", transcript.blame());
      section("heading.notEstablished", telling.reasons());
      result(telling);
    }
    verdictOf(transcript);
    line("");
  }

  private void identity(Transcript transcript) {
    heading(language.say("heading.transcript", Words.title(transcript)));
    field("format", transcript.format(), "");
    transcript.identity().forEach((name, value) -> field(name, value, pin(transcript, name)));
    Words.figures(transcript).forEach((name, value) -> field(name, value, ""));
    String files = " (" + language.say("files", transcript.files().size()) + ")";
    field(Audit.FINGERPRINT, transcript.fingerprint() + files, pin(transcript, Audit.FINGERPRINT));
  }

  private String pin(Transcript transcript, String name) {
    Status status = transcript.pins().get(name);
    return status == null
        ? ""
        : "  " + terminal.tint(status, "[" + language.say("pin." + Words.of(status)) + "]");
  }

  private void result(Telling telling) {
    if (telling.transcript().verdict() != Verdict.VALID) {
      return;
    }
    heading(language.say("heading.result"));
    line("  " + telling.meaning());
    Capped<ContestView> part = Capped.of(telling.contests(), Capped.SENTENCES);
    for (ContestView whole : part.shown()) {
      ContestView contest =
          extent == Extent.WITH_FILES ? whole : whole.leading(OPTIONS_LISTED, language);
      line("");
      line("  " + contest.title());
      for (ContestView.Row row :
          Stream.concat(contest.rows().stream(), contest.rest().stream()).toList()) {
        line(
            String.format(
                Locale.ROOT,
                "  %11s  %s%s",
                row.votes(),
                row.name(),
                row.list().isEmpty() ? "" : " (" + row.list() + ")"));
      }
      if (!contest.more().isEmpty()) {
        line("    " + contest.more());
      }
    }
    end(part);
  }

  private void stages(Telling telling) {
    List<StageResult> stages = telling.transcript().stages();
    if (stages.isEmpty()) {
      return;
    }
    heading(language.say("heading.stages"));
    int width = language.word(Status.NOT_RUN).length();
    Capped<StageResult> part = Capped.stages(stages, Capped.ROWS);
    for (StageResult stage : part.shown()) {
      String state = terminal.tint(stage.status(), padded(language.word(stage.status()), width));
      text.append("  ").append(state);
      line("  " + telling.nameOf(stage));
    }
    end(part);
  }

  private void official(Transcript transcript) {
    List<String> lines = new ArrayList<>();
    for (Status status : List.of(Status.PASSED, Status.FAILED, Status.NOT_RUN)) {
      List<String> numbers =
          transcript.officialChecks().stream()
              .filter(entry -> entry.status() == status)
              .map(OfficialCheck::number)
              .toList();
      if (!numbers.isEmpty()) {
        lines.add(language.word(status) + ": " + String.join(", ", numbers));
      }
    }
    wholeSection("heading.official", lines);
  }

  private void files(Transcript transcript) {
    if (extent == Extent.WITH_FILES) {
      wholeSection("heading.read", Words.checksums(transcript));
    }
    int most = extent == Extent.WITH_FILES ? Capped.ROWS : UNREAD_LISTED;
    wholeSection("heading.unread", Capped.lines(transcript.unread(), most, language));
  }

  private void failures(Transcript transcript) {
    var telling = new Telling(transcript, language);
    List<String> lines = new ArrayList<>();
    Capped<CheckResult> part = Capped.of(Words.failures(transcript), Capped.SENTENCES);
    for (CheckResult check : part.shown()) {
      lines.add(
          language.say(
              "failure", Words.name(check), telling.stageOf(check), Words.requirement(check)));
      Words.findings(check).forEach(f -> lines.add("  " + telling.place(f) + ": " + f.message()));
      String more = telling.moreFindings(check);
      if (!more.isEmpty()) {
        lines.add("  " + more);
      }
    }
    if (part.more() > 0) {
      lines.add(part.rest(language));
    }
    wholeSection("heading.failures", lines);
  }

  private void summary(Report report) {
    heading(language.say("heading.summary"));
    Capped<Transcript> part = Capped.transcripts(report.transcripts(), Capped.ROWS);
    for (Transcript transcript : part.shown()) {
      Verdict verdict = transcript.verdict();
      text.append("  ").append(terminal.tint(verdict, padded(language.word(verdict), 12)));
      String what = Words.title(transcript) + ": " + new Telling(transcript, language).summary();
      line("  " + padded(transcript.format(), 11) + "  " + what);
    }
    end(part);
    verdict(report.verdict(), language.say("worst", report.transcripts().size()));
  }

  private void verdictOf(Transcript transcript) {
    String where =
        transcript.verdict() == Verdict.UNVERIFIABLE ? Words.title(transcript) + ": " : "";
    verdict(transcript.verdict(), where + new Telling(transcript, language).summary());
  }

  private void verdict(Verdict verdict, String summary) {
    text.append(terminal.banner(verdict, language.word(verdict).toUpperCase(Locale.ROOT) + ":"))
        .append(' ');
    heading(summary);
  }

  private void field(String name, Object value, String note) {
    text.append(PlainText.line("  " + padded(name, 13) + " " + value)).append(note).append('\n');
  }

  private void end(Capped<?> list) {
    if (list.more() > 0) {
      line("  " + list.rest(language));
    }
    line("");
  }

  private void section(String key, List<String> items) {
    wholeSection(key, Capped.lines(items, Capped.SENTENCES, language));
  }

  private void wholeSection(String key, List<String> items) {
    if (!items.isEmpty()) {
      heading(language.say(key));
      items.forEach(item -> line("  " + item));
      line("");
    }
  }

  private void heading(String heading) {
    text.append(terminal.bold(PlainText.line(heading))).append('\n');
  }

  private void line(String line) {
    text.append(PlainText.line(line)).append('\n');
  }

  private static String padded(String word, int width) {
    return word + " ".repeat(Math.max(0, width - word.length()));
  }

  private String finish() {
    return text.toString().stripTrailing() + "\n";
  }
}
