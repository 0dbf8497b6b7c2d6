package org.scrutineer.internal.cli;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.format.Count;
import org.scrutineer.report.CheckResult;
import org.scrutineer.report.StageResult;
import org.scrutineer.report.Status;
import org.scrutineer.report.Step;
import org.scrutineer.report.Transcript;
import org.scrutineer.report.Verdict;

/** One transcript as the HTML template sees it. The template calls these methods by name. */
record HtmlSection(Transcript transcript, PrivateFolders folders) {
  /** A longer list of files is for the screen alone. */
  private static final int FILES_PRINTED = 200;

  private static final Map<String, String> LABELS =
      Map.of(
          Audit.ELECTION_ID, "Election",
          Audit.PUBLIC_KEY, "Public key",
          Audit.INPUT_LIST, "List of ballots",
          Audit.BALLOT_COUNT, "Number of ballots",
          Audit.FINGERPRINT, "All files read");

  /** One value that identifies the transcript, and whether it was compared. */
  record Identifier(String label, String name, String value, String status, String state) {}

  /** One step on the way from ballots to result. It has no stages if the transcript lacks it. */
  record Link(String step, List<Card> cards, String more) {}

  record Card(String name, String party, String count, String status, String state) {}

  record Failure(String id, String stage, String requirement, List<Place> places, String more) {}

  record Place(String where, String message) {}

  record Remarks(String heading, List<String> items) {}

  String title() {
    return folders.hide(Words.title(transcript));
  }

  String format() {
    return transcript.format();
  }

  HtmlReport.Banner banner() {
    return new HtmlReport.Banner(transcript.verdict(), folders.hide(transcript.summary()));
  }

  boolean wasRead() {
    return !transcript.files().isEmpty();
  }

  List<Identifier> identifiers() {
    Map<String, Object> values = new LinkedHashMap<>(transcript.identity());
    transcript.pins().keySet().forEach(name -> values.putIfAbsent(name, "none"));
    values.put(Audit.FINGERPRINT, transcript.fingerprint());
    return values.entrySet().stream().map(e -> identifier(e.getKey(), e.getValue())).toList();
  }

  private Identifier identifier(String name, Object value) {
    String label = LABELS.getOrDefault(name, capitalised(name));
    Status pin = transcript.pins().get(name);
    if (pin != null) {
      return new Identifier(label, name, value.toString(), Words.of(pin), Words.pin(pin));
    }
    boolean trusted = transcript.takenOnTrust().contains(name) || name.equals(Audit.FINGERPRINT);
    String state = trusted ? "taken on trust" : "covered by the fingerprint";
    return new Identifier(label, name, value.toString(), "", state);
  }

  String figures() {
    return Words.figures(transcript).entrySet().stream()
        .map(figure -> figure.getKey() + " " + figure.getValue())
        .collect(Collectors.joining(" · "));
  }

  boolean hasChain() {
    return !transcript.stages().isEmpty();
  }

  List<Link> chain() {
    return Stream.of(Step.values()).map(this::link).toList();
  }

  private Link link(Step step) {
    List<StageResult> stages = transcript.stages().stream().filter(s -> s.step() == step).toList();
    Capped<StageResult> part = Capped.stages(stages, Capped.SENTENCES);
    List<Card> cards = part.shown().stream().map(HtmlSection::card).toList();
    return new Link(capitalised(Words.of(step)), cards, part.rest());
  }

  private static Card card(StageResult stage) {
    return new Card(
        stage.name(),
        stage.party().filter(party -> !stage.name().contains(party)).orElse(""),
        stage.count().isPresent() ? Count.of(stage.count().getAsLong(), "entry", "entries") : "",
        Words.of(stage.status()),
        Words.of(stage.status()).replace('-', ' '));
  }

  /** A format that failed early may not have come as far as planning a step. */
  String absence() {
    boolean ranToItsEnd =
        transcript.checks().stream().allMatch(c -> c.status() == Status.PASSED)
            && transcript.verdict() != Verdict.UNVERIFIABLE;
    return ranToItsEnd ? "not part of this transcript" : "not examined";
  }

  String tally() {
    long passed = transcript.checks().stream().filter(c -> c.status() == Status.PASSED).count();
    return String.format(
        Locale.ROOT, "%,d of %s passed", passed, Count.of(transcript.checks().size(), "check"));
  }

  List<Failure> failures() {
    return Capped.of(Words.failures(transcript), Capped.SENTENCES).shown().stream()
        .map(this::failure)
        .toList();
  }

  String moreFailures() {
    return Capped.of(Words.failures(transcript), Capped.SENTENCES).rest();
  }

  private Failure failure(CheckResult check) {
    List<Place> places =
        Words.findings(check).stream()
            .map(f -> new Place(Words.place(f), folders.hide(f.message())))
            .toList();
    return new Failure(
        check.id(), check.stage(), Words.requirement(check), places, Words.moreFindings(check));
  }

  /** What stands in the way of a valid verdict, beside the failures. */
  List<Remarks> objections() {
    boolean inBanner = transcript.reasons().equals(List.of(transcript.summary()));
    return filled(
        new Remarks("At fault, by what they signed", transcript.blame()),
        new Remarks("What is not established", inBanner ? List.of() : transcript.reasons()));
  }

  List<Remarks> remarks() {
    return filled(
        new Remarks("What is established", transcript.established()),
        new Remarks("Warnings", transcript.warnings()),
        new Remarks("What was not checked", transcript.notChecked()));
  }

  private List<Remarks> filled(Remarks... all) {
    return Stream.of(all)
        .filter(remarks -> !remarks.items().isEmpty())
        .map(remarks -> new Remarks(remarks.heading(), lines(remarks.items())))
        .toList();
  }

  private List<String> lines(List<String> items) {
    return Capped.lines(items, Capped.SENTENCES).stream().map(folders::hide).toList();
  }

  List<DeltaPlot> plots() {
    return DeltaPlot.of(transcript.details()).stream().toList();
  }

  List<String> checksums() {
    return Words.checksums(transcript);
  }

  List<String> unread() {
    return Capped.lines(transcript.unread(), Capped.ROWS);
  }

  String fileCounts() {
    return Count.of(transcript.files().size(), "file")
        + " read, "
        + transcript.unread().size()
        + " not read";
  }

  boolean tooLongToPrint() {
    return transcript.files().size() + unread().size() > FILES_PRINTED;
  }

  private static String capitalised(String word) {
    return word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
  }
}
