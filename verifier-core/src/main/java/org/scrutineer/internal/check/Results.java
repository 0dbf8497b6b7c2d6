package org.scrutineer.internal.check;

import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import org.scrutineer.report.BallotFate;
import org.scrutineer.report.CheckResult;
import org.scrutineer.report.Contest;
import org.scrutineer.report.Finding;
import org.scrutineer.report.Need;
import org.scrutineer.report.OfficialCheck;
import org.scrutineer.report.PublishedMatch;
import org.scrutineer.report.Report;
import org.scrutineer.report.StageResult;
import org.scrutineer.report.Status;
import org.scrutineer.report.Step;
import org.scrutineer.report.Transcript;
import org.scrutineer.report.Verdict;

/** The records behind the public report. */
public final class Results {
  private Results() {}

  /** The report on one or more transcripts. */
  public static Report report(
      List<Path> paths, String engine, List<Transcript> transcripts, List<String> unread) {
    Verdict worst =
        transcripts.stream().map(Transcript::verdict).max(Enum::compareTo).orElseThrow();
    return new OfRun(
        List.copyOf(paths),
        LocalDate.now(ZoneId.systemDefault()),
        worst,
        engine,
        List.copyOf(transcripts),
        List.copyOf(unread));
  }

  /** What is unread shows only when every transcript of the run has been verified. */
  public static Transcript withUnread(Transcript transcript, List<String> unread) {
    var t = (OfTranscript) transcript;
    return new OfTranscript(
        t.path,
        t.format,
        t.verdict,
        t.wording,
        t.totals,
        t.files,
        List.copyOf(unread),
        t.fingerprint,
        t.identity,
        t.details,
        t.pins,
        t.takenOnTrust,
        t.published,
        t.ballots,
        t.blame,
        t.needs,
        t.officialChecks,
        t.stages);
  }

  static StageResult numbered(StageResult stage, Numbering numbering) {
    var s = (OfStage) stage;
    List<CheckResult> checks =
        s.checks.stream()
            .<CheckResult>map(
                c ->
                    new OfCheck(
                        c.id(),
                        c.stage(),
                        c.status(),
                        c.findings(),
                        c.hasMoreFindings(),
                        numbering.of(s, c.id())))
            .toList();
    return new OfStage(s.title, s.name, s.step, s.party, s.count, s.status, checks);
  }

  /** From checks that have their numbers. */
  static List<OfficialCheck> official(List<CheckResult> checks, Numbering numbering) {
    List<OfficialCheck> entries = new ArrayList<>();
    for (String number : numbering.numbers()) {
      List<CheckResult> own =
          checks.stream()
              .filter(check -> check.officialNumber().equals(Optional.of(number)))
              .toList();
      Set<Status> states = own.stream().map(CheckResult::status).collect(Collectors.toSet());
      Status status =
          states.contains(Status.FAILED)
              ? Status.FAILED
              : states.equals(Set.of(Status.PASSED)) && numbering.isPlanned(number)
                  ? Status.PASSED
                  : Status.NOT_RUN;
      entries.add(
          new OfOfficial(number, status, own.stream().map(CheckResult::id).distinct().toList()));
    }
    return List.copyOf(entries);
  }

  /** For a rendering in another language than English. */
  public static Wording wordingOf(Transcript transcript) {
    return ((OfTranscript) transcript).wording();
  }

  /** The real contests and then those of test boxes, likewise. */
  public static List<Totals> totalsOf(Transcript transcript) {
    return ((OfTranscript) transcript).totals();
  }

  /** What the user named. */
  public static List<Path> pathsOf(Report report) {
    return ((OfRun) report).paths();
  }

  /** The day on which the run ended. */
  public static LocalDate dateOf(Report report) {
    return ((OfRun) report).date();
  }

  /** The name of a stage, likewise. */
  public static Sentence titleOf(StageResult stage) {
    return ((OfStage) stage).title();
  }

  record OfRun(
      List<Path> paths,
      LocalDate date,
      Verdict verdict,
      String engine,
      List<Transcript> transcripts,
      List<String> unread)
      implements Report {}

  record OfTranscript(
      String path,
      String format,
      Verdict verdict,
      Wording wording,
      List<Totals> totals,
      Map<String, String> files,
      List<String> unread,
      String fingerprint,
      Map<String, Object> identity,
      Map<String, Object> details,
      Map<String, Status> pins,
      List<String> takenOnTrust,
      List<PublishedMatch> published,
      Map<String, BallotFate> ballots,
      List<String> blame,
      Set<Need> needs,
      List<OfficialCheck> officialChecks,
      List<StageResult> stages)
      implements Transcript {
    @Override
    public String summary() {
      return wording.summary().toString();
    }

    @Override
    public List<String> reasons() {
      return inEnglish(wording.reasons());
    }

    @Override
    public List<String> established() {
      return inEnglish(wording.established());
    }

    @Override
    public List<String> notChecked() {
      return inEnglish(wording.notChecked());
    }

    @Override
    public List<String> warnings() {
      return inEnglish(wording.warnings());
    }

    @Override
    public String title() {
      return wording.title().toString();
    }

    @Override
    public Optional<String> assurance() {
      return wording.assurance().map(Sentence::toString);
    }

    @Override
    public List<Contest> results() {
      return List.copyOf(totals.stream().filter(contest -> !contest.isTest()).toList());
    }

    @Override
    public List<Contest> testResults() {
      return List.copyOf(totals.stream().filter(Totals::isTest).toList());
    }

    private static List<String> inEnglish(List<Sentence> sentences) {
      return sentences.stream().map(Sentence::toString).toList();
    }
  }

  /** A match, as formats and pins build it. */
  public record OfMatch(String file, String matches, List<String> pins) implements PublishedMatch {}

  record OfStage(
      Sentence title,
      String name,
      Step step,
      Optional<String> party,
      OptionalLong count,
      Status status,
      List<CheckResult> checks)
      implements StageResult {}

  record OfCheck(
      String id,
      String stage,
      Status status,
      List<Finding> findings,
      boolean hasMoreFindings,
      Optional<String> officialNumber)
      implements CheckResult {
    OfCheck(
        String id, String stage, Status status, List<Finding> findings, boolean hasMoreFindings) {
      this(id, stage, status, findings, hasMoreFindings, Optional.empty());
    }
  }

  record OfOfficial(String number, Status status, List<String> checkIds) implements OfficialCheck {}
}
