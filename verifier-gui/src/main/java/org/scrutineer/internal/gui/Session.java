package org.scrutineer.internal.gui;

import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.scrutineer.Options;
import org.scrutineer.Scrutineer;
import org.scrutineer.report.Need;
import org.scrutineer.report.Report;

/**
 * What the window knows. A change to the files or the pins discards the verdict and disowns the
 * run, so no answer to an earlier question can be shown. All methods are called on one thread.
 */
final class Session {
  private static final Duration TIME_TO_CLEAN_UP = Duration.ofSeconds(30);

  /** What the user gave. The other files are those that the options name. */
  record Question(List<Path> paths, Options options, List<Path> otherFiles) {}

  record Answer(Question question, Report report) {}

  enum Phase {
    EMPTY,
    READING,
    READY,
    VERIFYING,
    CANCELLED,
    ANSWERED,
    FAILED
  }

  /** One call of the library. */
  private static final class Job {
    volatile boolean disowned;
    volatile double progress;
  }

  /** One job at a time: a second would compete for the memory of one that is still stopping. */
  private final ExecutorService worker = Executors.newSingleThreadExecutor();

  private final Executor ownThread;
  private final Runnable onChange;
  private final Set<Need> needs = EnumSet.noneOf(Need.class);
  private Job job = new Job();
  private Phase phase = Phase.EMPTY;
  private Optional<Report> inspection = Optional.empty();
  private Optional<Answer> answer = Optional.empty();
  private Optional<Throwable> fault = Optional.empty();

  Session(Executor ownThread, Runnable onChange) {
    this.ownThread = ownThread;
    this.onChange = onChange;
  }

  Phase phase() {
    return phase;
  }

  Optional<Report> inspection() {
    return inspection;
  }

  Optional<Answer> answer() {
    return answer;
  }

  Optional<Throwable> fault() {
    return fault;
  }

  /** A need stays when it is met, so that what met it stays in sight. */
  boolean needs(Need need) {
    return needs.contains(need);
  }

  double progress() {
    return job.progress;
  }

  void filesChanged(List<Path> paths) {
    needs.clear();
    read(paths, Options.defaults());
  }

  /** Again with a password, the files may show more, and need more. */
  void read(List<Path> paths, Options given) {
    inspection = Optional.empty();
    if (paths.isEmpty()) {
      enter(Phase.EMPTY);
    } else {
      start(
          Phase.READING,
          given,
          options -> Scrutineer.inspect(paths, options),
          report -> {
            inspection = Optional.of(report);
            phase = Phase.READY;
          });
    }
  }

  /** For any other change to the question. A reading goes on, as it gives no verdict. */
  void pinsChanged() {
    if (phase != Phase.EMPTY && phase != Phase.READING) {
      enter(Phase.READY);
    }
  }

  void verify(Question question) {
    start(
        Phase.VERIFYING,
        question.options(),
        options -> Scrutineer.verify(question.paths(), options),
        report -> {
          answer = Optional.of(new Answer(question, report));
          phase = Phase.ANSWERED;
        });
  }

  void cancel() {
    if (phase == Phase.VERIFYING) {
      enter(Phase.CANCELLED);
    }
  }

  void close() {
    job.disowned = true;
    worker.shutdown();
  }

  /** A run that stops deletes its temporary files. Any thread may wait for that. */
  void awaitCleanUp() throws InterruptedException {
    var unused = worker.awaitTermination(TIME_TO_CLEAN_UP.toSeconds(), TimeUnit.SECONDS);
  }

  private void enter(Phase next) {
    job.disowned = true;
    job = new Job();
    answer = Optional.empty();
    fault = Optional.empty();
    phase = next;
    onChange.run();
  }

  private void start(
      Phase next, Options options, Function<Options, Report> call, Consumer<Report> keep) {
    enter(next);
    Job own = job;
    Options watched =
        options.withCancellation(() -> own.disowned).withProgress(part -> own.progress = part);
    worker.execute(
        () -> {
          if (own.disowned) {
            return;
          }
          try {
            Report report = call.apply(watched);
            deliver(
                own,
                () -> {
                  report.transcripts().forEach(transcript -> needs.addAll(transcript.needs()));
                  keep.accept(report);
                });
          } catch (RuntimeException | Error cause) {
            deliver(own, () -> fail(cause));
          }
        });
  }

  private void fail(Throwable cause) {
    inspection = Optional.empty();
    answer = Optional.empty();
    fault = Optional.of(cause);
    phase = Phase.FAILED;
  }

  private void deliver(Job from, Runnable outcome) {
    ownThread.execute(
        () -> {
          if (from.disowned) {
            return;
          }
          try {
            outcome.run();
            onChange.run();
          } catch (RuntimeException | Error halfShown) {
            fail(halfShown);
            onChange.run();
          }
        });
  }
}
