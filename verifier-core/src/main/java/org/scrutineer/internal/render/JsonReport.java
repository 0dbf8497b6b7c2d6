package org.scrutineer.internal.render;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.base.Named;
import org.scrutineer.report.CheckResult;
import org.scrutineer.report.Contest;
import org.scrutineer.report.Finding;
import org.scrutineer.report.Report;
import org.scrutineer.report.StageResult;
import org.scrutineer.report.Transcript;
import org.scrutineer.report.Verdict;

/** The report as JSON. Members may be added to a schema version, but never changed or removed. */
public final class JsonReport {
  private static final int SCHEMA = 1;

  private JsonReport() {}

  public static String render(Report report) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("schema", SCHEMA);
    json.put("version", Version.number());
    json.put("verdict", Words.of(report.verdict()));
    json.put("engine", report.engine());
    json.put("transcripts", report.transcripts().stream().map(JsonReport::transcript).toList());
    json.put("unread", report.unread());
    return JsonText.of(json);
  }

  /** What the transcripts say of themselves. It has no member that could pass for a verdict. */
  public static String inspection(Report report) {
    return JsonText.of(
        Map.of("transcripts", report.transcripts().stream().map(JsonReport::claims).toList()));
  }

  private static Map<String, Object> claims(Transcript transcript) {
    Map<String, Object> json = transcript(transcript);
    json.keySet()
        .retainAll(
            List.of(
                "path",
                "format",
                "fingerprint",
                "identity",
                "details",
                "needs",
                "files",
                "unread"));
    Stream<String> faults =
        Words.failures(transcript).stream()
            .flatMap(check -> check.findings().stream())
            .map(
                finding ->
                    new Telling(transcript, Language.EN).place(finding) + ": " + finding.message());
    json.put("problems", Stream.concat(Words.obstacles(transcript).stream(), faults).toList());
    return json;
  }

  private static Map<String, Object> transcript(Transcript transcript) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("path", transcript.path());
    json.put("format", transcript.format());
    json.put("verdict", Words.of(transcript.verdict()));
    json.put("title", transcript.title());
    json.put("summary", transcript.summary());
    json.put("reasons", transcript.reasons());
    json.put("needs", transcript.needs().stream().map(Words::of).toList());
    transcript.assurance().ifPresent(plain -> json.put("assurance", plain));
    if (transcript.verdict() == Verdict.VALID) {
      json.put("results", transcript.results().stream().map(JsonReport::contest).toList());
      json.put("testResults", transcript.testResults().stream().map(JsonReport::contest).toList());
    }
    json.put("fingerprint", transcript.fingerprint());
    json.put("identity", transcript.identity());
    Map<String, String> pins = new LinkedHashMap<>();
    transcript.pins().forEach((name, status) -> pins.put(name, Words.of(status)));
    json.put("pins", pins);
    json.put(
        "published",
        transcript.published().stream()
            .map(
                match ->
                    Named.of(
                        "file", match.file(), "matches", match.matches(), "pins", match.pins()))
            .toList());
    json.put(
        "ballots",
        transcript.ballots().entrySet().stream()
            .map(code -> Named.of("code", code.getKey(), "answer", Words.of(code.getValue())))
            .toList());
    json.put("takenOnTrust", transcript.takenOnTrust());
    json.put("details", transcript.details());
    json.put("established", transcript.established());
    json.put("notChecked", transcript.notChecked());
    json.put("warnings", transcript.warnings());
    json.put("blame", transcript.blame());
    json.put("stages", transcript.stages().stream().map(JsonReport::stage).toList());
    json.put("checks", transcript.checks().stream().map(JsonReport::check).toList());
    if (!transcript.officialChecks().isEmpty()) {
      json.put(
          "officialChecks",
          transcript.officialChecks().stream()
              .map(
                  entry ->
                      Named.of(
                          "number",
                          entry.number(),
                          "status",
                          Words.of(entry.status()),
                          "checks",
                          entry.checkIds()))
              .toList());
    }
    json.put("files", transcript.files().entrySet().stream().map(JsonReport::file).toList());
    json.put("unread", transcript.unread());
    return json;
  }

  private static Map<String, Object> contest(Contest contest) {
    return Named.of(
        "id",
        contest.id(),
        "title",
        contest.title(),
        "options",
        contest.options().stream().map(JsonReport::option).toList(),
        "blank",
        contest.blank(),
        "invalid",
        contest.invalid());
  }

  private static Map<String, Object> option(Contest.Option option) {
    Map<String, Object> json =
        Named.of("id", option.id(), "name", option.name(), "votes", option.votes());
    option.list().ifPresent(list -> json.put("list", list));
    return json;
  }

  private static Map<String, Object> file(Map.Entry<String, String> file) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("path", file.getKey());
    json.put("sha256", file.getValue());
    return json;
  }

  private static Map<String, Object> stage(StageResult stage) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("name", stage.name());
    json.put("step", Words.of(stage.step()));
    stage.party().ifPresent(party -> json.put("party", party));
    stage.count().ifPresent(count -> json.put("count", count));
    json.put("status", Words.of(stage.status()));
    return json;
  }

  private static Map<String, Object> check(CheckResult check) {
    Map<String, Object> json = new LinkedHashMap<>();
    json.put("id", check.id());
    check.officialNumber().ifPresent(number -> json.put("officialNumber", number));
    json.put("stage", check.stage());
    json.put("status", Words.of(check.status()));
    List<Finding> findings = check.findings();
    if (!findings.isEmpty()) {
      json.put("findings", findings.stream().map(JsonReport::finding).toList());
      json.put("moreFindings", check.hasMoreFindings());
    }
    return json;
  }

  private static Map<String, @Nullable Object> finding(Finding finding) {
    Map<String, @Nullable Object> json = new LinkedHashMap<>();
    json.put("file", finding.file());
    json.put("row", finding.row().isPresent() ? finding.row().getAsLong() : null);
    json.put("party", finding.party().orElse(null));
    json.put("message", finding.message());
    return json;
  }
}
