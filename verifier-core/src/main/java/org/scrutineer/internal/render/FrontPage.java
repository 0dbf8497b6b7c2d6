package org.scrutineer.internal.render;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.scrutineer.internal.check.Results;
import org.scrutineer.report.Report;
import org.scrutineer.report.Verdict;

/**
 * The page that is signed. It has room for so much, and leaves the rest to the annex. The template
 * calls these methods by name.
 */
final class FrontPage {
  /** Lines of result, in two columns. */
  private static final int RESULT_LINES = 44;

  private static final int CONTESTS = 6;
  private static final int REMARKS = 4;
  private static final int TRANSCRIPTS = 12;

  private final Report report;
  private final Language language;
  private final List<HtmlSection> all;
  private final HtmlSection first;

  FrontPage(Report report, Language language, List<HtmlSection> all) {
    this.report = report;
    this.language = language;
    this.all = all;
    first = all.get(0);
  }

  String title() {
    List<String> titles =
        all.stream().filter(HtmlSection::wasRead).map(HtmlSection::election).distinct().toList();
    return titles.size() == 1
        ? titles.get(0)
        : all.size() == 1 ? first.title() : language.say("transcripts", all.size());
  }

  String date() {
    return language.say("record.date", language.date(Results.dateOf(report)));
  }

  String verdict() {
    return Words.of(report.verdict());
  }

  String word() {
    return language.word(report.verdict());
  }

  String summary() {
    return all.size() == 1 ? first.summary() : language.say("worst", all.size());
  }

  /** Of several valid transcripts, what each shows if that is the same. */
  String meaning() {
    List<String> meanings =
        all.stream().map(section -> section.telling().meaning()).distinct().toList();
    return meanings.size() == 1 ? meanings.get(0) : language.say("meaning." + verdict());
  }

  /** The table of several transcripts, unless it needs pages of its own. */
  List<HtmlSection> transcripts() {
    return all.size() > 1 && all.size() <= TRANSCRIPTS ? all : List.of();
  }

  String counts() {
    return all.stream()
        .collect(
            Collectors.groupingBy(
                section -> section.telling().transcript().verdict(),
                TreeMap::new,
                Collectors.counting()))
        .entrySet()
        .stream()
        .map(count -> language.word(count.getKey()) + ": " + language.number(count.getValue()))
        .collect(Collectors.joining(" · "));
  }

  private List<ContestView> real() {
    return all.size() > 1
        ? List.of()
        : first.contests().stream().filter(contest -> !contest.isTest()).toList();
  }

  private boolean fits() {
    return real().stream().mapToInt(ContestView::height).sum() <= RESULT_LINES;
  }

  List<ContestView> contests() {
    if (fits()) {
      return real();
    }
    List<ContestView> some = Capped.of(real(), CONTESTS).shown();
    return some.stream()
        .map(contest -> contest.leading(Math.max(3, RESULT_LINES / some.size() - 5), language))
        .toList();
  }

  boolean inColumns() {
    return contests().stream().mapToInt(ContestView::height).sum() > RESULT_LINES / 3;
  }

  /** Whether the annex has figures that this page lacks. */
  boolean resultGoesOn() {
    return !fits()
        || all.stream().mapToInt(section -> section.contests().size()).sum() > real().size();
  }

  String resultNote() {
    if (report.transcripts().stream().allMatch(each -> each.results().isEmpty())) {
      return language.say(resultGoesOn() ? "result.onlyTests" : "result.none");
    } else if (all.size() > 1 || !fits()) {
      return language.say(all.size() > 1 ? "result.each" : "result.goesOn");
    }
    return resultGoesOn() ? language.say("result.testsApart") : "";
  }

  List<HtmlSection.Remarks> remarks() {
    return HtmlSection.filled(
        language,
        REMARKS,
        "more.annex",
        new HtmlSection.Remarks(
            "heading.blame", gather(section -> section.telling().transcript().blame())),
        new HtmlSection.Remarks("heading.failures", gather(HtmlSection::failuresInBrief)),
        new HtmlSection.Remarks("heading.notEstablished", gather(HtmlSection::reasons)),
        new HtmlSection.Remarks("heading.compared", gather(HtmlSection::compared)),
        new HtmlSection.Remarks("heading.warnings", gather(HtmlSection::warnings)));
  }

  /** Only a valid verdict is worth tying to the election. */
  List<String> toCompare() {
    if (report.verdict() != Verdict.VALID) {
      return List.of();
    }
    List<String> lines = gather(section -> section.telling().toCompare());
    List<String> own =
        new ArrayList<>(
            all.size() > 1 && !lines.isEmpty() ? List.of(language.say("compare.each")) : lines);
    int unchecked = gather(section -> section.telling().notChecked()).size();
    if (unchecked > 0) {
      own.add(language.say("compare.unchecked", unchecked));
    }
    return own;
  }

  String fingerprint() {
    return all.size() == 1 && first.wasRead() ? first.fingerprint() : "";
  }

  String declaration() {
    return language.say("record.declaration", word());
  }

  private List<String> gather(Function<HtmlSection, List<String>> lines) {
    return all.stream().flatMap(section -> lines.apply(section).stream()).distinct().toList();
  }
}
