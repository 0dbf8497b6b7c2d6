package org.scrutineer.internal.render;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Results;
import org.scrutineer.report.CheckResult;
import org.scrutineer.report.StageResult;
import org.scrutineer.report.Status;
import org.scrutineer.report.Step;
import org.scrutineer.report.Transcript;
import org.scrutineer.report.Verdict;

/** One transcript as the HTML template sees it. The template calls these methods by name. */
record HtmlSection(Telling telling, PrivateFolders folders) {
  /** A longer list of files is for the screen alone. */
  private static final int FILES_PRINTED = 60;

  /** One value that identifies the transcript, and whether it was compared. */
  record Identifier(String label, String name, String value, String status, String state) {}

  /** One step on the way from ballots to result. It has no stages if the transcript lacks it. */
  record Link(String step, List<Card> cards, String more) {}

  record Card(String name, String count, String status, String state) {}

  record Failure(String requirement, List<Place> places, String more) {}

  record Official(String number, String checks, String status, String state) {}

  record Place(String where, String message) {}

  record Remarks(String heading, List<String> items) {}

  private Transcript transcript() {
    return telling.transcript();
  }

  private Language language() {
    return telling.language();
  }

  String title() {
    return folders.hide(Words.title(transcript()));
  }

  String election() {
    return ContestView.shortened(folders.hide(telling.title()));
  }

  String format() {
    return transcript().format();
  }

  String verdict() {
    return Words.of(transcript().verdict());
  }

  String word() {
    return language().word(transcript().verdict());
  }

  String summary() {
    return folders.hide(telling.summary());
  }

  String fingerprint() {
    return transcript().fingerprint();
  }

  boolean wasRead() {
    return !transcript().files().isEmpty();
  }

  List<ContestView> contests() {
    return telling.contests();
  }

  boolean hasContests() {
    return !Results.totalsOf(transcript()).isEmpty();
  }

  List<Identifier> identifiers() {
    Map<String, Object> values = new LinkedHashMap<>(transcript().identity());
    transcript().pins().keySet().forEach(name -> values.putIfAbsent(name, ""));
    values.put(Audit.FINGERPRINT, fingerprint());
    return values.entrySet().stream().map(e -> identifier(e.getKey(), e.getValue())).toList();
  }

  /** Those that differ from one ballot box to the next. */
  List<Identifier> mainIdentifiers() {
    return identifiers().stream()
        .filter(
            each ->
                List.of(Audit.BALLOT_COUNT, Audit.INPUT_LIST, Audit.PUBLIC_KEY, Audit.FINGERPRINT)
                    .contains(each.name))
        .toList();
  }

  private Identifier identifier(String name, Object value) {
    String label = telling.label(name);
    Status pin = transcript().pins().get(name);
    boolean trusted = transcript().takenOnTrust().contains(name) || name.equals(Audit.FINGERPRINT);
    String state =
        language()
            .say(pin != null ? "pin." + Words.of(pin) : trusted ? "pin.trusted" : "pin.covered");
    return new Identifier(label, name, value.toString(), pin == null ? "" : Words.of(pin), state);
  }

  String figures() {
    return Words.figures(transcript()).entrySet().stream()
        .map(figure -> figure.getKey() + " " + figure.getValue())
        .collect(Collectors.joining(" · "));
  }

  boolean hasChain() {
    return !transcript().stages().isEmpty();
  }

  List<Link> chain() {
    return Stream.of(Step.values()).map(this::link).toList();
  }

  private Link link(Step step) {
    List<StageResult> stages =
        transcript().stages().stream().filter(s -> s.step() == step).toList();
    String name = language().word(step);
    if (stages.size() > Capped.CARDS
        && stages.stream().allMatch(stage -> stage.status() == Status.PASSED)) {
      return new Link(
          name,
          List.of(
              new Card(
                  language().say("stages", stages.size()),
                  "",
                  "passed",
                  language().word(Status.PASSED))),
          "");
    }
    Capped<StageResult> part = Capped.stages(stages, Capped.CARDS);
    return new Link(name, part.shown().stream().map(this::card).toList(), part.rest(language()));
  }

  private Card card(StageResult stage) {
    return new Card(
        telling.nameOf(stage),
        stage.count().isPresent() ? language().say("entries", stage.count().getAsLong()) : "",
        Words.of(stage.status()),
        language().word(stage.status()));
  }

  /** A format that failed early may not have come as far as planning a step. */
  String absence() {
    boolean ranToItsEnd =
        transcript().checks().stream().allMatch(c -> c.status() == Status.PASSED)
            && transcript().verdict() != Verdict.UNVERIFIABLE;
    return language().say(ranToItsEnd ? "step.absent" : "step.unexamined");
  }

  String tally() {
    long passed = transcript().checks().stream().filter(c -> c.status() == Status.PASSED).count();
    return language().say("checks", passed, transcript().checks().size());
  }

  List<Official> official() {
    return transcript().officialChecks().stream()
        .map(
            entry ->
                new Official(
                    entry.number(),
                    String.join(", ", entry.checkIds()),
                    Words.of(entry.status()),
                    language().word(entry.status())))
        .toList();
  }

  List<Failure> failures() {
    return Capped.of(Words.failures(transcript()), Capped.SENTENCES).shown().stream()
        .map(this::failure)
        .toList();
  }

  String moreFailures() {
    return Capped.of(Words.failures(transcript()), Capped.SENTENCES).rest(language());
  }

  private Failure failure(CheckResult check) {
    List<Place> places =
        Words.findings(check).stream()
            .map(f -> new Place(telling.place(f), folders.hide(f.message())))
            .toList();
    return new Failure(
        language()
            .say("failure", Words.name(check), telling.stageOf(check), Words.requirement(check)),
        places,
        telling.moreFindings(check));
  }

  /** For each stage that failed, its first finding. */
  List<String> failuresInBrief() {
    return transcript().stages().stream()
        .flatMap(
            stage ->
                stage.checks().stream().filter(check -> check.status() == Status.FAILED).limit(1))
        .limit(Capped.SENTENCES)
        .map(
            check ->
                language()
                    .say(
                        "failure.brief",
                        telling.stageOf(check),
                        Words.name(check),
                        telling.place(check.findings().get(0)),
                        folders.hide(check.findings().get(0).message())))
        .toList();
  }

  /** Less one that the verdict's own line gives. */
  List<String> reasons() {
    return telling.reasons().stream()
        .map(folders::hide)
        .filter(reason -> !summary().equals(reason))
        .toList();
  }

  List<String> warnings() {
    return telling.warnings().stream().map(folders::hide).toList();
  }

  List<String> compared() {
    List<String> equal =
        transcript().pins().keySet().stream()
            .filter(name -> transcript().pins().get(name) == Status.PASSED)
            .map(
                name ->
                    name.startsWith("votes:") ? language().say("name.votes") : telling.label(name))
            .distinct()
            .toList();
    return Stream.concat(
            equal.isEmpty() ? Stream.empty() : Stream.of(language().say("compared", equal)),
            telling.comparisons().stream())
        .toList();
  }

  /** What several transcripts say alike is said once. */
  static List<Remarks> remarksOn(List<HtmlSection> all, Language language) {
    BiFunction<String, Function<HtmlSection, List<String>>, Remarks> gather =
        (heading, lines) ->
            new Remarks(
                heading,
                all.stream()
                    .flatMap(section -> lines.apply(section).stream().map(section.folders::hide))
                    .distinct()
                    .toList());
    return filled(
        language,
        Capped.SENTENCES,
        "more.json",
        gather.apply("heading.blame", section -> section.transcript().blame()),
        gather.apply("heading.notEstablished", HtmlSection::reasons),
        gather.apply(
            "heading.established",
            section -> all.size() > 1 ? List.of() : section.telling.established()),
        gather.apply("heading.notChecked", section -> section.telling.notChecked()),
        gather.apply("heading.warnings", HtmlSection::warnings),
        gather.apply("heading.compared", section -> section.telling.comparisons()));
  }

  /** Those that have items, with their headings put into words and at most so many items each. */
  static List<Remarks> filled(Language language, int most, String moreKey, Remarks... all) {
    List<Remarks> filled = new ArrayList<>();
    for (Remarks remarks : all) {
      Capped<String> part = Capped.of(remarks.items, most);
      Stream<String> more =
          part.more() == 0 ? Stream.empty() : Stream.of(language.say(moreKey, part.more()));
      if (!remarks.items.isEmpty()) {
        filled.add(
            new Remarks(
                language.say(remarks.heading),
                Stream.concat(part.shown().stream(), more).toList()));
      }
    }
    return filled;
  }

  List<DeltaPlot> plots() {
    return DeltaPlot.of(transcript().details()).stream().toList();
  }

  List<String> checksums() {
    return Words.checksums(transcript());
  }

  List<String> unread() {
    return Capped.lines(transcript().unread(), Capped.ROWS, language());
  }

  String fileCounts() {
    return language()
        .say("files.counts", transcript().files().size(), transcript().unread().size());
  }

  boolean tooLongToPrint() {
    return transcript().files().size() + unread().size() > FILES_PRINTED;
  }
}
