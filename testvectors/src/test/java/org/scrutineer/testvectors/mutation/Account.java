package org.scrutineer.testvectors.mutation;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.scrutineer.report.CheckResult;
import org.scrutineer.report.Contest;
import org.scrutineer.report.Finding;
import org.scrutineer.report.StageResult;
import org.scrutineer.report.Status;
import org.scrutineer.report.Transcript;
import org.scrutineer.report.Verdict;

/** What a run told the auditor, as lines to be read and compared. */
final class Account {
  private final List<String> lines = new ArrayList<>();

  private Account() {}

  static List<String> of(Verification run, Path folder) {
    var account = new Account();
    run.report.transcripts().forEach(account::add);
    account.add("vote", run.votes);
    account.lines.add("checks ended: " + run.progress);
    return account.lines.stream()
        .map(
            line ->
                line.replace(folder.toString(), "{}")
                    .replace("{}\\", "{}/")
                    .replace("\n", "\\n")
                    .stripTrailing())
        .toList();
  }

  private void add(Transcript transcript) {
    lines.add(transcript.verdict() + ": " + transcript.summary());
    add(
        "reason",
        transcript.reasons().stream().filter(r -> !transcript.summary().endsWith(r)).toList());
    transcript.checks().forEach(this::add);
    add("warning", transcript.warnings());
    add("blame", transcript.blame());
    transcript.pins().forEach((name, status) -> lines.add("pin: " + name + " " + status));
    lines.add("stages: " + transcript.stages().stream().map(Account::stage).collect(joining("; ")));
    if (transcript.verdict() == Verdict.INVALID || transcript.verdict() == Verdict.UNVERIFIABLE) {
      // The sentences themselves stand under the honest cases.
      lines.add(
          "established: "
              + transcript.established().size()
              + ", not checked: "
              + transcript.notChecked().size());
    } else {
      add("assurance", transcript.assurance().stream().toList());
      Stream.concat(transcript.results().stream(), transcript.testResults().stream())
          .forEach(this::add);
      transcript
          .published()
          .forEach(
              match ->
                  lines.add(
                      "published: "
                          + match.file()
                          + " is "
                          + match.matches()
                          + ", pins "
                          + match.pins()));
      transcript.ballots().forEach((code, fate) -> lines.add("ballot: " + code + " " + fate));
      add("established", transcript.established());
      add("not checked", transcript.notChecked());
      add("unread", transcript.unread());
      lines.add("identity: " + Verification.json(transcript.identity(), Integer.MAX_VALUE));
      lines.add("on trust: " + transcript.takenOnTrust());
      lines.add("details: " + Verification.json(transcript.details(), Integer.MAX_VALUE));
    }
  }

  private void add(Contest contest) {
    String options =
        contest.options().stream()
            .map(o -> o.id() + " (" + o.name() + ") " + o.votes())
            .collect(joining(", "));
    lines.add(
        "result: "
            + contest.id()
            + " ("
            + contest.title()
            + "): "
            + options
            + "; blank "
            + contest.blank()
            + ", invalid "
            + contest.invalid());
  }

  private void add(CheckResult check) {
    for (Finding finding : check.findings()) {
      String row = finding.row().isPresent() ? ", row " + finding.row().getAsLong() : "";
      String party = finding.party().map(name -> ", by " + name).orElse("");
      lines.add(check.id() + " in " + finding.file() + row + party + ": " + finding.message());
    }
    if (check.hasMoreFindings()) {
      lines.add(check.id() + " has more");
    }
  }

  private void add(String kind, List<String> sentences) {
    sentences.forEach(sentence -> lines.add(kind + ": " + sentence));
  }

  /** Its name, party and count, and how many of its checks passed. */
  private static String stage(StageResult stage) {
    long passed = stage.checks().stream().filter(check -> check.status() == Status.PASSED).count();
    return stage.name()
        + stage.party().map(party -> " by " + party).orElse("")
        + (stage.count().isPresent() ? " (" + stage.count().getAsLong() + ")" : "")
        + " "
        + passed
        + "/"
        + stage.checks().size();
  }
}
