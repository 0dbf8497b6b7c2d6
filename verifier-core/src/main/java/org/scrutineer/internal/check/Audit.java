package org.scrutineer.internal.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.input.Fingerprint;
import org.scrutineer.report.CheckResult;
import org.scrutineer.report.Finding;
import org.scrutineer.report.StageResult;
import org.scrutineer.report.Status;
import org.scrutineer.report.Step;
import org.scrutineer.report.Transcript;
import org.scrutineer.report.Verdict;

/**
 * The checks, doubts and obstacles that a format records while it verifies one transcript. The
 * verdict follows from these and from nothing else; the rest of the report is in the {@link
 * Account}. Safe for use by several threads.
 */
public final class Audit {
  // The names in `identity` that every format uses where it has such a thing.
  public static final String ELECTION_ID = "electionId";
  public static final String PUBLIC_KEY = "publicKey";
  public static final String INPUT_LIST = "inputList";
  public static final String BALLOT_COUNT = "ballotCount";

  public static final String PARTIES = "parties";
  public static final String THRESHOLD = "threshold";
  public static final String GROUP = "group";

  /** The name in `identity` that ties the parties' names to their signing keys. */
  public static final String SETUP = "setup";

  /** What the user pins beside the names in `identity`. */
  public static final String FINGERPRINT = "fingerprint";

  private static final Sentence.Book BOOK = Sentence.Book.beside(Audit.class);

  final Observer observer;
  private final Account account = new Account();
  private final Ties ties = new Ties();
  private final AtomicLong planned = new AtomicLong();
  private final AtomicLong ended = new AtomicLong();
  private final List<Stage> stages = new ArrayList<>();
  private final Map<String, Object> identity = new LinkedHashMap<>();
  private final Set<String> apartFromFiles = new HashSet<>();
  private final Map<String, Set<String>> otherSpellings = new HashMap<>();
  private final Map<String, Status> pins = new LinkedHashMap<>();
  private final Set<String> blame = new LinkedHashSet<>();
  private final Set<Sentence> doubts = new LinkedHashSet<>();
  private final Set<String> obstacles = new LinkedHashSet<>();
  private final Map<Step, Sentence> shortfalls = new EnumMap<>(Step.class);
  private boolean forgeable;
  private boolean skipsProofs;

  public Audit(Observer observer) {
    this.observer = observer;
    observer.nextTranscript();
  }

  public Account account() {
    return account;
  }

  public Ties ties() {
    return ties;
  }

  /** Adds up the result of a transcript whose own checks have run, if they establish one. */
  public synchronized void count() {
    if (allPassed() && !hasObstacle() && doubts.isEmpty()) {
      ties.result = ties.count.get();
    }
  }

  /** Adds a stage. Until each of its checks has passed, the transcript cannot be valid. */
  @SafeVarargs
  public final synchronized Stage plan(Step step, Sentence name, List<Check>... lists) {
    List<Check> checks = new ArrayList<>();
    for (List<Check> list : lists) {
      checks.addAll(list);
    }
    if (checks.isEmpty()) {
      throw new IllegalArgumentException("the stage " + name + " has no check");
    }
    var stage = new Stage(this, step, name, checks);
    stages.add(stage);
    checksPlanned(stage.name(), checks.size());
    return stage;
  }

  /**
   * Runs the work of several stages side by side, or in turn for a trace, which is then the same on
   * any threads.
   */
  public <T> List<T> sideBySide(Workers workers, int count, IntFunction<T> work) {
    return observer.keepsOrder() ? Lists.of(count, work) : workers.map(count, work);
  }

  /** Drops a stage that the protocol itself discarded. Its findings become warnings. */
  public synchronized void discard(Stage stage, Sentence why) {
    stages.remove(stage);
    obstacles.addAll(stage.obstacles());
    for (CheckResult check : stage.result().checks()) {
      for (Finding finding : check.findings()) {
        OptionalLong row = finding.row();
        account.warn(
            row.isPresent()
                ? BOOK.say("discarded.row", why, check.id(), finding.file(), row.getAsLong())
                : BOOK.say("discarded.file", why, check.id(), finding.file()));
      }
    }
  }

  public synchronized void identify(String name, Object value) {
    identity.put(name, value);
  }

  /** Takes the names of the identity that follow from the bytes of these files together. */
  public Source from(String... files) {
    return new Source(List.of(files));
  }

  /** Some files, a published copy of which settles the names that are given here. */
  public final class Source {
    private final List<String> files;

    private Source(List<String> files) {
      this.files = files;
    }

    public Source identify(String name, Object value) {
      Audit.this.identify(name, value);
      return settles(name);
    }

    /** For a name that gets its value elsewhere. */
    public Source settles(String name) {
      ties.sources.put(name, files);
      return this;
    }
  }

  /**
   * The same for a value that does not follow from the transcript's files, so that no pin of those
   * settles it.
   */
  public synchronized void identifyApart(String name, Object value) {
    identify(name, value);
    apartFromFiles.add(name);
  }

  synchronized List<String> namesFromFiles() {
    return identity.keySet().stream().filter(name -> !apartFromFiles.contains(name)).toList();
  }

  /** Lets a pin of this name also have another value, such as the authority's own digest. */
  public synchronized void alsoPinnedAs(String name, String value) {
    otherSpellings.computeIfAbsent(name, unused -> new HashSet<>()).add(value);
  }

  synchronized Set<String> otherSpellings(String name) {
    return Set.copyOf(otherSpellings.getOrDefault(name, Set.of()));
  }

  /** Says that a step covers only a part of the election, which matters if the user requires it. */
  public synchronized void stopsShort(Step step, Sentence how) {
    shortfalls.put(step, how);
  }

  /** Records how a check that compares this name with a value of the user's has ended. */
  public synchronized void pin(String name, Status status) {
    pins.merge(name, status, (earlier, later) -> earlier == Status.PASSED ? later : earlier);
  }

  /** Names a party on evidence that it signed, under the key that {@link #SETUP} gives it. */
  public synchronized void blame(String party) {
    blame.add(party);
  }

  synchronized boolean blamesAnyone() {
    return !blame.isEmpty();
  }

  synchronized void withdrawBlame() {
    blame.clear();
  }

  /** A reason why the transcript is at best inconclusive. */
  public synchronized void doubt(Sentence reason) {
    doubts.add(reason);
  }

  /** A doubt under which the proofs establish nothing, even if they pass. */
  public synchronized void forgeable(Sentence reason) {
    doubts.add(reason);
    forgeable = true;
  }

  /** Lets the format leave out its equations. The transcript can then not be valid. */
  public synchronized void skipProofs() {
    skipsProofs = true;
    forgeable(BOOK.say("doubt.inspected"));
  }

  /** If so, a format still reads the same files and gives the same identity. */
  public synchronized boolean skipsProofs() {
    return skipsProofs;
  }

  /** A reason why the transcript cannot be judged. A check that has already failed still counts. */
  public synchronized void obstacle(String reason) {
    obstacles.add(reason);
  }

  synchronized Map<String, Object> identity() {
    return frozen(identity);
  }

  /** How the transcript falls short of this step, if it does. */
  synchronized Optional<Sentence> shortfall(Step step) {
    boolean present = stages.stream().anyMatch(stage -> stage.result().step() == step);
    return present
        ? Optional.ofNullable(shortfalls.get(step))
        : Optional.of(BOOK.say("shortfall.absent"));
  }

  public synchronized boolean hasFailure() {
    return stages.stream().anyMatch(Stage::failed);
  }

  /** Whether this check has failed in any stage. */
  public synchronized boolean hasFailed(Check check) {
    return stages.stream()
        .flatMap(stage -> stage.result().checks().stream())
        .anyMatch(result -> result.id().equals(check.id()) && result.status() == Status.FAILED);
  }

  public synchronized boolean hasObstacle() {
    return !allObstacles().isEmpty();
  }

  /** Those of the stages come in the order of the plan, whichever thread met them first. */
  private List<Sentence> allObstacles() {
    return Stream.concat(
            stages.stream().flatMap(stage -> stage.obstacles().stream()), obstacles.stream())
        .distinct()
        .map(Sentence::verbatim)
        .toList();
  }

  /** Whether every check planned so far has passed. */
  public synchronized boolean allPassed() {
    return stages.stream().allMatch(Stage::passed);
  }

  void checksPlanned(String stage, int count) {
    observer.progress(stage, ended.get(), planned.addAndGet(count));
  }

  void checkEnded(String stage) {
    observer.progress(stage, ended.incrementAndGet(), planned.get());
  }

  public synchronized Transcript conclude(String path, String format, Map<String, String> files) {
    Optional<Numbering> numbering = account.numbering();
    List<StageResult> results =
        stages.stream()
            .map(Stage::result)
            .map(stage -> numbering.map(by -> Results.numbered(stage, by)).orElse(stage))
            .toList();
    List<CheckResult> checks = results.stream().flatMap(stage -> stage.checks().stream()).toList();
    List<Sentence> reasons = new ArrayList<>(allObstacles());
    reasons.addAll(doubts);
    Optional<Sentence> reach = account.reached();
    Verdict verdict;
    Sentence summary;
    if (has(checks, Status.FAILED)) {
      verdict = Verdict.INVALID;
      summary = BOOK.say("summary.failed", idsOf(checks, Status.FAILED));
    } else if (hasObstacle()) {
      verdict = Verdict.UNVERIFIABLE;
      summary = reasons.get(0);
    } else if (!doubts.isEmpty() || has(checks, Status.NOT_RUN)) {
      if (reasons.isEmpty()) {
        reasons.add(BOOK.say("doubt.notRun", idsOf(checks, Status.NOT_RUN)));
      }
      verdict = Verdict.INCONCLUSIVE;
      Sentence first = reasons.get(0);
      summary = reach.map(far -> BOOK.say("summary.inconclusive", far, first)).orElse(first);
    } else if (checks.isEmpty() || reach.isEmpty()) {
      throw new IllegalStateException("the " + format + " format ended without a result");
    } else {
      verdict = Verdict.VALID;
      summary = reach.get();
    }
    boolean valid = verdict == Verdict.VALID;
    var wording =
        new Wording(
            account
                .title()
                .orElse(Sentence.verbatim(identity.getOrDefault(ELECTION_ID, path).toString())),
            summary,
            account.assurance(!ties.result.stream().allMatch(Totals::isTest)).filter(any -> valid),
            List.copyOf(reasons),
            forgeable ? List.of() : account.established(),
            account.stillUnchecked(this::isPinned, this::isPublished),
            account.warnings(),
            account.names());
    return new Results.OfTranscript(
        path,
        format,
        verdict,
        wording,
        valid ? ties.result : List.of(),
        frozen(files),
        List.of(),
        Fingerprint.of(files),
        frozen(identity),
        account.details(),
        frozen(pins),
        identity.keySet().stream().filter(this::isTakenOnTrust).toList(),
        List.copyOf(ties.matches),
        frozen(ties.fates),
        List.copyOf(blame),
        account.needs(),
        numbering.map(by -> Results.official(checks, by)).orElse(List.of()),
        results);
  }

  private boolean isPinned(String name) {
    return pins.get(name) == Status.PASSED;
  }

  private boolean isPublished(String file) {
    return ties.matchedFiles.contains(file) || isPinned(FINGERPRINT);
  }

  private boolean isTakenOnTrust(String name) {
    return !pins.containsKey(name) && (apartFromFiles.contains(name) || !isPinned(FINGERPRINT));
  }

  private static boolean has(List<CheckResult> checks, Status status) {
    return checks.stream().anyMatch(check -> check.status() == status);
  }

  private static List<String> idsOf(List<CheckResult> checks, Status status) {
    return checks.stream()
        .filter(check -> check.status() == status)
        .map(CheckResult::id)
        .distinct()
        .toList();
  }

  private static <T> Map<String, T> frozen(Map<String, T> map) {
    return Collections.unmodifiableMap(new LinkedHashMap<>(map));
  }
}
