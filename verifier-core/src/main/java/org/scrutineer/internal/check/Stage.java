package org.scrutineer.internal.check;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.scrutineer.internal.hash.HashLog;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.report.CheckResult;
import org.scrutineer.report.StageResult;
import org.scrutineer.report.Status;
import org.scrutineer.report.Step;

/**
 * The planned checks of one stage. Each starts as not run, and a failure is never undone. Safe for
 * use by several threads.
 */
public final class Stage {
  /** A check lists so many findings, so that an input that is false throughout stays cheap. */
  public static final int LISTED = 20;

  private static final class Outcome {
    Status status = Status.NOT_RUN;
    final List<Fault> faults = new ArrayList<>();
    boolean more;
  }

  private final Audit audit;
  private final Step step;
  private final Sentence title;
  private final String name;
  private final List<String> obstacles = new ArrayList<>();
  private final Map<Check, Outcome> outcomes = new LinkedHashMap<>();
  private Optional<String> party = Optional.empty();
  private OptionalLong count = OptionalLong.empty();
  private int listed = LISTED;
  private boolean sawAll = true;

  Stage(Audit audit, Step step, Sentence title, List<Check> planned) {
    this.audit = audit;
    this.step = step;
    this.title = title;
    this.name = title.toString();
    planned.forEach(check -> outcomes.put(check, new Outcome()));
  }

  public Sentence title() {
    return title;
  }

  public String name() {
    return name;
  }

  /** Names the party whose work this stage is, and so whose files its findings are in. */
  public synchronized Stage by(String author) {
    party = Optional.of(author);
    return this;
  }

  /** Plans checks whose need shows only once a file has been read. The stage is still open. */
  public void alsoPlan(List<Check> checks) {
    synchronized (this) {
      checks.forEach(check -> outcomes.putIfAbsent(check, new Outcome()));
    }
    audit.checksPlanned(name, checks.size());
  }

  /** Notes how many ballots the stage handles. */
  public synchronized void count(long ballots) {
    count = OptionalLong.of(ballots);
  }

  /** For a stage whose rows are separate ballots, every bad one of which must be named. */
  public synchronized Stage listingAll() {
    listed = Integer.MAX_VALUE - 1;
    return this;
  }

  /** How many findings a check lists. */
  public synchronized int listed() {
    return listed;
  }

  /** The view that a proof class gets: its findings are placed in this file. */
  public Checks in(String file) {
    return in((row, message) -> new Fault(file, row, Optional.empty(), message));
  }

  /** The same, where the place of a finding depends on its row. */
  public Checks in(Checks.Locator locator) {
    return new Checks(this, locator, true);
  }

  /** The view for one batch of many: it can fail a check, but only {@link #finish} passes one. */
  public Checks inPart(Checks.Locator locator) {
    return new Checks(this, locator, false);
  }

  /**
   * A stage that reports to nobody, for one of many parts that are checked side by side. See {@link
   * #absorb}.
   */
  public static Stage detached(List<Check> checks) {
    return new Audit(Observer.NONE).plan(Step.PARAMETERS, Sentence.verbatim(""), checks);
  }

  /**
   * Takes over the findings of a detached part. If a check of it has not run, this stage has not
   * seen all.
   */
  public void absorb(Stage part) {
    part.outcomes.forEach(
        (check, outcome) -> {
          outcome.faults.forEach(fault -> fail(check, fault));
          if (outcome.status == Status.NOT_RUN) {
            passOver();
          }
        });
  }

  /** Records that the checks have run to their end. Those that have failed stay failed. */
  public void finish(Check... checks) {
    for (Check check : checks) {
      update(check, Status.PASSED, List.of());
    }
  }

  public void fail(Check check, Fault fault) {
    update(check, Status.FAILED, List.of(fault));
  }

  public void fail(Check check, String file, String problem) {
    fail(check, new Fault(file, problem));
  }

  public void fail(Check check, String file, long row, String problem) {
    fail(check, new Fault(file, row, problem));
  }

  public void fail(Check check, Json value, String problem) {
    fail(check, Fault.at(value, problem));
  }

  /** Fails a check in each of these rows. No row at all passes nothing. */
  public void fail(Check check, BitSet rows, IntFunction<Fault> describe) {
    rows.stream().limit(listed() + 1L).forEach(row -> fail(check, describe.apply(row)));
  }

  /** Settles a check from all the rows in which it fails, and says if it held. */
  public boolean settle(Check check, BitSet failing, IntFunction<Fault> describe) {
    fail(check, failing, describe);
    finish(check);
    return failing.isEmpty();
  }

  /**
   * Runs a reader. If it finds a file missing or malformed, the given check fails; if it throws a
   * {@link Rejection}, the check named there does. Success passes nothing: see {@link #finish}.
   */
  public <T> Optional<T> attempt(Check wellFormed, Supplier<T> reader) {
    try {
      return Optional.of(reader.get());
    } catch (Malformed e) {
      fail(wellFormed, Fault.of(e));
    } catch (Rejection e) {
      e.findings.forEach((check, faults) -> update(check, Status.FAILED, faults));
    }
    passOver();
    return Optional.empty();
  }

  /**
   * The same for one file or folder among several: an obstacle ends only this reader, so that it
   * hides no finding in the others. The caller must hold nothing against the transcript for the
   * lack of what was not read.
   */
  public <T> Optional<T> attemptAlone(Check wellFormed, Supplier<T> reader) {
    try {
      return attempt(wellFormed, reader);
    } catch (Unverifiable e) {
      synchronized (this) {
        if (obstacles.size() < LISTED) {
          obstacles.add(String.valueOf(e.getMessage()));
        }
      }
      passOver();
      return Optional.empty();
    }
  }

  /** The same for a reader that gives no value. It says whether that ran to its end. */
  public boolean completes(Check wellFormed, Runnable reader) {
    return attemptAlone(
            wellFormed,
            () -> {
              reader.run();
              return true;
            })
        .isPresent();
  }

  /** Notes that some values were left unread, as every reader that stops early does. */
  public synchronized void passOver() {
    sawAll = false;
  }

  public synchronized boolean sawAll() {
    return sawAll;
  }

  /** Passes those of these checks that were planned, unless some values were left unread. */
  public void finishIfAllSeen(List<Check> checks) {
    Check[] planned;
    synchronized (this) {
      planned =
          checks.stream().filter(c -> sawAll && outcomes.containsKey(c)).toArray(Check[]::new);
    }
    finish(planned);
  }

  synchronized List<String> obstacles() {
    return List.copyOf(obstacles);
  }

  /** See {@link Audit#skipsProofs}. */
  public boolean skipsProofs() {
    return audit.skipsProofs();
  }

  public void trace(String valueName, Object value) {
    audit.observer.value(name, valueName, value);
  }

  /** For the hashes behind the value that is next traced under this name. */
  public HashLog log(String valueName) {
    return audit.observer.log(name, valueName);
  }

  void offer(Check check, Object left, Object right) {
    audit.observer.sides(check, left, right);
  }

  /** Whether every planned check has passed. */
  public boolean passed() {
    return result().status() == Status.PASSED;
  }

  public synchronized boolean hasFailed(Check check) {
    Outcome outcome = outcomes.get(check);
    return outcome != null && outcome.status == Status.FAILED;
  }

  public boolean failed() {
    return result().status() == Status.FAILED;
  }

  private void update(Check check, Status status, List<Fault> faults) {
    boolean first;
    synchronized (this) {
      Outcome outcome = outcomes.get(check);
      if (outcome == null) {
        throw new IllegalStateException(check.id() + " was not planned for " + name);
      }
      first = outcome.status == Status.NOT_RUN;
      if (outcome.status != Status.FAILED) {
        outcome.status = status;
      }
      for (Fault fault : faults) {
        if (outcome.faults.size() < listed) {
          outcome.faults.add(
              fault.party().isPresent() ? fault : party.map(fault::by).orElse(fault));
        } else {
          outcome.more = true;
        }
      }
    }
    if (first) {
      audit.checkEnded(name);
    }
  }

  public synchronized StageResult result() {
    List<CheckResult> checks = new ArrayList<>();
    outcomes.forEach(
        (check, outcome) ->
            checks.add(
                new Results.OfCheck(
                    check.id(), name, outcome.status, List.copyOf(outcome.faults), outcome.more)));
    List<Status> all = checks.stream().map(CheckResult::status).toList();
    Status status =
        all.contains(Status.FAILED)
            ? Status.FAILED
            : all.contains(Status.NOT_RUN) ? Status.NOT_RUN : Status.PASSED;
    return new Results.OfStage(title, name, step, party, count, status, List.copyOf(checks));
  }
}
