package org.scrutineer.internal.render;

import java.util.ArrayList;
import java.util.List;
import org.scrutineer.internal.check.Results;
import org.scrutineer.report.Report;
import org.scrutineer.report.Transcript;
import org.scrutineer.report.Verdict;

/** A report as the lines of a window. No line can break or turn text around. */
public final class Outline {

  public enum Kind {
    TITLE,
    HEADING,
    SUBHEADING,
    TEXT,
    ITEM,
    TASK,
    VOTES
  }

  /** Only a line of votes has a figure. */
  public record Line(Kind kind, String figure, String text) {}

  /** The verdict as the record's first page states it. */
  public record Banner(Verdict verdict, String word, String meaning, String summary) {}

  private final List<Line> lines = new ArrayList<>();

  private Outline() {}

  public static Banner banner(Report report, Language language) {
    FrontPage page = frontPage(report, language);
    return new Banner(
        report.verdict(),
        page.word(),
        PlainText.line(page.meaning()),
        PlainText.line(page.summary()));
  }

  /** What the record's first page has between the verdict and the signatures. */
  public static List<Line> ofVerification(Report report, Language language) {
    FrontPage page = frontPage(report, language);
    var outline = new Outline();
    outline.add(Kind.TITLE, page.title());
    if (report.transcripts().size() > 1) {
      outline.add(Kind.TEXT, page.counts());
    }
    for (HtmlSection each : page.transcripts()) {
      outline.add(Kind.ITEM, each.word() + ": " + each.title() + ": " + each.summary());
    }
    outline.add(Kind.HEADING, language.say("heading.result"));
    page.contests().forEach(outline::add);
    outline.add(Kind.TEXT, page.resultNote());
    page.remarks().forEach(remarks -> outline.add(remarks.heading(), Kind.ITEM, remarks.items()));
    outline.add(language.say("heading.toCompare"), Kind.TASK, page.toCompare());
    return List.copyOf(outline.lines);
  }

  /** What the files say of themselves, with no verdict. */
  public static List<Line> ofInspection(Report report, Language language) {
    var outline = new Outline();
    Capped<HtmlSection> part = Capped.of(sections(report, language), Capped.ROWS);
    for (HtmlSection section : part.shown()) {
      Transcript transcript = section.telling().transcript();
      outline.add(Kind.TITLE, section.election());
      if (section.wasRead()) {
        outline.add(
            Kind.TEXT, section.title() + " · " + section.format() + " · " + section.fileCounts());
      }
      transcript
          .identity()
          .forEach(
              (name, value) ->
                  outline.add(Kind.ITEM, section.telling().label(name) + ": " + value));
      outline.add(language.say("heading.unreadable"), Kind.ITEM, Words.obstacles(transcript));
    }
    outline.add(Kind.TEXT, part.more() == 0 ? "" : language.say("more"));
    return List.copyOf(outline.lines);
  }

  private static FrontPage frontPage(Report report, Language language) {
    return new FrontPage(report, language, sections(report, language));
  }

  private static List<HtmlSection> sections(Report report, Language language) {
    var folders = new PrivateFolders(Results.pathsOf(report));
    return report.transcripts().stream()
        .map(each -> new HtmlSection(new Telling(each, language), folders))
        .toList();
  }

  private void add(ContestView contest) {
    add(Kind.SUBHEADING, contest.title());
    contest.rows().forEach(this::add);
    add(Kind.TEXT, contest.more());
    contest.rest().forEach(this::add);
  }

  private void add(ContestView.Row row) {
    String list = row.list().isEmpty() ? "" : " (" + row.list() + ")";
    lines.add(new Line(Kind.VOTES, row.votes(), PlainText.line(row.name() + list)));
  }

  private void add(String heading, Kind kind, List<String> items) {
    if (!items.isEmpty()) {
      add(Kind.HEADING, heading);
      items.forEach(item -> add(kind, item));
    }
  }

  private void add(Kind kind, String text) {
    if (!text.isEmpty()) {
      lines.add(new Line(kind, "", PlainText.line(text)));
    }
  }
}
