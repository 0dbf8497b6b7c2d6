package org.scrutineer.internal.render;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Results;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.check.Wording;
import org.scrutineer.report.CheckResult;
import org.scrutineer.report.Finding;
import org.scrutineer.report.StageResult;
import org.scrutineer.report.Transcript;

/**
 * One transcript in one language, with the parties under their names. Text and HTML both start from
 * it.
 */
public record Telling(Transcript transcript, Language language) {
  private static final String CERTIFICATE = "certificate.";

  private Wording wording() {
    return Results.wordingOf(transcript);
  }

  String of(Sentence sentence) {
    return sentence.in(language.locale(), wording().names());
  }

  private List<String> all(List<Sentence> sentences) {
    return sentences.stream().map(this::of).toList();
  }

  public String title() {
    return of(wording().title());
  }

  public String summary() {
    return of(wording().summary());
  }

  /** What the verdict means, in one plain sentence. */
  public String meaning() {
    return wording()
        .assurance()
        .map(this::of)
        .orElseGet(() -> language.say("meaning." + Words.of(transcript.verdict())));
  }

  List<String> reasons() {
    return all(wording().reasons());
  }

  List<String> established() {
    return all(wording().established());
  }

  List<String> notChecked() {
    return all(wording().notChecked());
  }

  List<String> warnings() {
    return all(wording().warnings());
  }

  String nameOf(StageResult stage) {
    return of(Results.titleOf(stage));
  }

  String stageOf(CheckResult check) {
    return transcript.stages().stream()
        .filter(stage -> stage.name().equals(check.stage()))
        .findFirst()
        .map(this::nameOf)
        .orElseThrow();
  }

  String place(Finding finding) {
    String party =
        finding
            .party()
            .map(
                role ->
                    wording().names().entrySet().stream()
                            .filter(name -> name.getKey().toString().equals(role))
                            .map(Map.Entry::getValue)
                            .findFirst()
                            .orElse(role)
                        + ", ")
            .orElse("");
    String file = finding.file().equals(".") ? language.say("place.whole") : finding.file();
    return party
        + (finding.row().isPresent()
            ? language.say("place.row", file, finding.row().getAsLong())
            : file);
  }

  /** The line that follows the findings that a page shows, or "". */
  String moreFindings(CheckResult check) {
    int rest = check.findings().size() - Stage.LISTED;
    return rest > 0
        ? language.say("more.json", rest)
        : check.hasMoreFindings() ? language.say("more") : "";
  }

  /** What each published file has matched, and what became of each ballot that was sought. */
  List<String> comparisons() {
    Stream<String> files =
        transcript.published().stream()
            .map(
                match ->
                    match.pins().isEmpty()
                        ? language.say("published.same", match.file(), match.matches())
                        : language.say(
                            "published.pins",
                            match.file(),
                            match.matches(),
                            match.pins().stream().map(this::label).toList()));
    Stream<String> ballots =
        transcript.ballots().entrySet().stream()
            .map(code -> language.say("ballot." + Words.of(code.getValue()), code.getKey()));
    return Stream.concat(ballots, files).toList();
  }

  /** What a name of the identity is called. */
  String label(String name) {
    return switch (name) {
      case Audit.ELECTION_ID,
          Audit.PUBLIC_KEY,
          Audit.INPUT_LIST,
          Audit.BALLOT_COUNT,
          Audit.PARTIES,
          Audit.THRESHOLD,
          Audit.GROUP,
          Audit.FINGERPRINT,
          "protocolInfo",
          "testBallotCount",
          "signingKey",
          "contextArchive",
          "tallyArchive",
          "contextFingerprint",
          "resultFile",
          "seed",
          "contestId",
          "contestDate",
          "popularVotes",
          "elections",
          "ballotBoxes",
          "testBallotBoxes",
          "voters",
          "testVoters" ->
          language.say("name." + name);
      default ->
          name.startsWith(CERTIFICATE)
              ? language.say("name.certificate", name.substring(CERTIFICATE.length()))
              : name;
    };
  }

  /** What the signer must still hold against another source. */
  List<String> toCompare() {
    List<String> open = new ArrayList<>(transcript.takenOnTrust());
    List<String> lines = new ArrayList<>();
    for (String name : List.of(Audit.BALLOT_COUNT, Audit.INPUT_LIST, Audit.PUBLIC_KEY)) {
      if (open.remove(name)) {
        lines.add(
            language.say(
                "compare." + name, Objects.requireNonNull(transcript.identity().get(name))));
      }
    }
    open.remove(Audit.GROUP); // The key's digest covers it.
    if (!open.isEmpty()) {
      lines.add(language.say("compare.other", open.stream().map(this::label).toList()));
    }
    if (!transcript.results().isEmpty()) {
      lines.add(language.say("compare.result"));
    }
    return lines;
  }

  /** The real contests and then those of test boxes. */
  List<ContestView> contests() {
    return Results.totalsOf(transcript).stream()
        .map(totals -> ContestView.of(totals, this))
        .toList();
  }
}
