package org.scrutineer.internal.check;

import java.nio.charset.StandardCharsets;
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
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import org.scrutineer.internal.input.Sha256;
import org.scrutineer.report.CheckResult;
import org.scrutineer.report.Finding;
import org.scrutineer.report.StageResult;
import org.scrutineer.report.Status;
import org.scrutineer.report.Step;
import org.scrutineer.report.Transcript;
import org.scrutineer.report.Verdict;

/**
 * The record that a format keeps while it verifies one transcript. The verdict follows from it and
 * from nothing else. Safe for use by several threads.
 */
public final class Audit {
  // The names in `identity` that every format uses where it has such a thing.
  public static final String ELECTION_ID = "electionId";
  public static final String PUBLIC_KEY = "publicKey";
  public static final String INPUT_LIST = "inputList";
  public static final String BALLOT_COUNT = "ballotCount";

  /** The name in `identity` that ties the parties' names to their signing keys. */
  public static final String SETUP = "setup";

  /** What the user pins beside the names in `identity`. */
  public static final String FINGERPRINT = "fingerprint";

  final Observer observer;
  private final AtomicLong planned = new AtomicLong();
  private final AtomicLong ended = new AtomicLong();
  private final List<Stage> stages = new ArrayList<>();
  private final Map<String, Object> identity = new LinkedHashMap<>();
  private final Map<String, Set<String>> otherSpellings = new HashMap<>();
  private final Map<String, Object> details = new LinkedHashMap<>();
  private final Set<String> established = new LinkedHashSet<>();
  private final Set<String> notChecked = new LinkedHashSet<>();
  private final Map<String, String> settledByPin = new LinkedHashMap<>();
  private final Map<String, Status> pins = new LinkedHashMap<>();
  private final Set<String> warnings = new LinkedHashSet<>();
  private final Set<String> blame = new LinkedHashSet<>();
  private final Set<String> doubts = new LinkedHashSet<>();
  private final Set<String> obstacles = new LinkedHashSet<>();
  private final Map<Step, String> shortfalls = new EnumMap<>(Step.class);
  private String reach = "";
  private boolean forgeable;
  private boolean skipsProofs;
  private Optional<Votes> votes = Optional.empty();

  public Audit(Observer observer) {
    this.observer = observer;
    observer.nextTranscript();
  }

  /** Adds a stage. Until each of its checks has passed, the transcript cannot be valid. */
  public synchronized Stage plan(Step step, String name, List<Check> checks) {
    if (checks.isEmpty()) {
      throw new IllegalArgumentException("the stage " + name + " has no check");
    }
    var stage = new Stage(this, step, name, checks);
    stages.add(stage);
    checksPlanned(name, checks.size());
    return stage;
  }

  /** Drops a stage that the protocol itself discarded. Its findings become warnings. */
  public synchronized void discard(Stage stage, String why) {
    stages.remove(stage);
    for (CheckResult check : stage.result().checks()) {
      for (Finding finding : check.findings()) {
        String row = finding.row().isPresent() ? ", row " + finding.row().getAsLong() : "";
        warn(why + ": " + check.id() + " fails in " + finding.file() + row);
      }
    }
  }

  /** How far a valid verdict reaches, such as "shuffle only, 10 ciphertexts". */
  public synchronized void reach(String phrase) {
    reach = phrase;
  }

  public synchronized void identify(String name, Object value) {
    identity.put(name, value);
  }

  /** Lets a pin of this name also have another value, such as the authority's own digest. */
  public synchronized void alsoPinnedAs(String name, String value) {
    otherSpellings.computeIfAbsent(name, unused -> new HashSet<>()).add(value);
  }

  synchronized Set<String> otherSpellings(String name) {
    return Set.copyOf(otherSpellings.getOrDefault(name, Set.of()));
  }

  public synchronized void detail(String name, Object value) {
    details.put(name, value);
  }

  /** A sentence on what has been shown. Call it only after the checks behind it have passed. */
  public synchronized void establish(String sentence) {
    established.add(sentence);
  }

  /** Something outside the format's scope, or an optional stage that is wholly absent. */
  public synchronized void notChecked(String sentence) {
    notChecked.add(sentence);
  }

  /** The same, for what the user can settle by pinning this name of the identity. */
  public synchronized void unlessPinned(String name, String sentence) {
    notChecked.add(sentence);
    settledByPin.put(sentence, name);
  }

  /** Says that a step covers only a part of the election, which matters if the user requires it. */
  public synchronized void stopsShort(Step step, String how) {
    shortfalls.put(step, how);
  }

  /** Records how a check that compares this name with a value of the user's has ended. */
  public synchronized void pin(String name, Status status) {
    pins.merge(name, status, (earlier, later) -> earlier == Status.PASSED ? later : earlier);
  }

  public synchronized void warn(String sentence) {
    warnings.add(sentence);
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
  public synchronized void doubt(String reason) {
    doubts.add(reason);
  }

  /** A doubt under which the proofs establish nothing, even if they pass. */
  public synchronized void forgeable(String reason) {
    doubts.add(reason);
    forgeable = true;
  }

  /** Lets the format leave out its equations. The transcript can then not be valid. */
  public synchronized void skipProofs() {
    skipsProofs = true;
    forgeable("the transcript was inspected, not verified");
  }

  /** If so, a format still reads the same files and gives the same identity. */
  public synchronized boolean skipsProofs() {
    return skipsProofs;
  }

  /** A reason why the transcript cannot be judged. A check that has already failed still counts. */
  public synchronized void obstacle(String reason) {
    obstacles.add(reason);
  }

  /** Offers the plaintexts. They are asked for only if the transcript turns out valid. */
  public synchronized void offer(Votes decoded) {
    votes = Optional.of(decoded);
  }

  public synchronized Optional<Votes> votes() {
    return votes;
  }

  synchronized Map<String, Object> identity() {
    return frozen(identity);
  }

  /** How the transcript falls short of this step, if it does. */
  synchronized Optional<String> shortfall(Step step) {
    boolean present = stages.stream().anyMatch(stage -> stage.result().step() == step);
    return present
        ? Optional.ofNullable(shortfalls.get(step))
        : Optional.of("the transcript has none");
  }

  synchronized boolean hasFailure() {
    return stages.stream().anyMatch(Stage::failed);
  }

  /** Whether this check has failed in any stage. */
  public synchronized boolean hasFailed(Check check) {
    return stages.stream()
        .flatMap(stage -> stage.result().checks().stream())
        .anyMatch(result -> result.id().equals(check.id()) && result.status() == Status.FAILED);
  }

  public synchronized boolean hasObstacle() {
    return !obstacles.isEmpty();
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

  public synchronized Transcript conclude(
      String path, String format, Map<String, String> files, List<String> unread) {
    List<StageResult> results = stages.stream().map(Stage::result).toList();
    List<CheckResult> checks = results.stream().flatMap(stage -> stage.checks().stream()).toList();
    List<String> reasons = new ArrayList<>(obstacles);
    reasons.addAll(doubts);
    Verdict verdict;
    String summary;
    if (has(checks, Status.FAILED)) {
      verdict = Verdict.INVALID;
      summary = idsOf(checks, Status.FAILED) + " failed";
    } else if (!obstacles.isEmpty()) {
      verdict = Verdict.UNVERIFIABLE;
      summary = reasons.get(0);
    } else if (!doubts.isEmpty() || has(checks, Status.NOT_RUN)) {
      if (reasons.isEmpty()) {
        reasons.add(idsOf(checks, Status.NOT_RUN) + " did not run");
      }
      verdict = Verdict.INCONCLUSIVE;
      summary = reach.isEmpty() ? reasons.get(0) : reach + "; " + reasons.get(0);
    } else if (checks.isEmpty() || reach.isEmpty()) {
      throw new IllegalStateException("the " + format + " format ended without a result");
    } else {
      verdict = Verdict.VALID;
      summary = reach;
    }
    return new Results.OfTranscript(
        path,
        format,
        verdict,
        summary,
        List.copyOf(reasons),
        frozen(files),
        List.copyOf(unread),
        fingerprint(files),
        frozen(identity),
        frozen(details),
        frozen(pins),
        identity.keySet().stream().filter(this::isTakenOnTrust).toList(),
        forgeable ? List.of() : List.copyOf(established),
        notChecked.stream().filter(line -> !isPinned(settledByPin.getOrDefault(line, ""))).toList(),
        List.copyOf(warnings),
        List.copyOf(blame),
        results);
  }

  private boolean isPinned(String name) {
    return pins.get(name) == Status.PASSED;
  }

  private boolean isTakenOnTrust(String name) {
    return !pins.containsKey(name) && !isPinned(FINGERPRINT);
  }

  private static boolean has(List<CheckResult> checks, Status status) {
    return checks.stream().anyMatch(check -> check.status() == status);
  }

  private static String idsOf(List<CheckResult> checks, Status status) {
    return checks.stream()
        .filter(check -> check.status() == status)
        .map(CheckResult::id)
        .distinct()
        .collect(Collectors.joining(", "));
  }

  private static <T> Map<String, T> frozen(Map<String, T> map) {
    return Collections.unmodifiableMap(new LinkedHashMap<>(map));
  }

  /** The SHA-256 of the lines that GNU {@code sha256sum} prints for these files. */
  public static String fingerprint(Map<String, String> files) {
    var lines = new StringBuilder();
    files.forEach((name, digest) -> lines.append(Sha256.line(name, digest)).append('\n'));
    return Sha256.hex(lines.toString().getBytes(StandardCharsets.UTF_8));
  }
}
