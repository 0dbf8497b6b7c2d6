package org.scrutineer.internal.run;

import java.nio.file.Path;
import java.util.Optional;
import org.scrutineer.internal.check.Expectations;
import org.scrutineer.internal.check.Observer;
import org.scrutineer.internal.format.Settings;
import org.scrutineer.report.Step;

/** How to run a verification. */
public record Request(
    String engine,
    int threads,
    boolean exact,
    Optional<String> format,
    Settings settings,
    Expectations expectations,
    Observer observer) {
  private static final int MOST_THREADS = 1024;

  public Request {
    if (threads < 1 || threads > MOST_THREADS) {
      throw new IllegalArgumentException("the number of threads must be from 1 to " + MOST_THREADS);
    }
  }

  /** The best engine present, all cores, batches on, and any format. */
  public static Request defaults() {
    int cores = Math.min(MOST_THREADS, Runtime.getRuntime().availableProcessors());
    return new Request(
        Engines.AUTO,
        cores,
        false,
        Optional.empty(),
        Settings.NONE,
        Expectations.NONE,
        Observer.NONE);
  }

  public Request withEngine(String name) {
    return new Request(name, threads, exact, format, settings, expectations, observer);
  }

  public Request withThreads(int count) {
    return new Request(engine, count, exact, format, settings, expectations, observer);
  }

  public Request withExact(boolean singly) {
    return new Request(engine, threads, singly, format, settings, expectations, observer);
  }

  public Request withFormat(String name) {
    return new Request(engine, threads, exact, Optional.of(name), settings, expectations, observer);
  }

  public <T> Request with(Settings.Key<T> key, T value) {
    return new Request(
        engine, threads, exact, format, settings.with(key, value), expectations, observer);
  }

  public Request withExpected(String name, String value) {
    return with(expectations.withValue(name, value));
  }

  public Request withRequired(Step step) {
    return with(expectations.withStep(step));
  }

  public Request withPublished(Path file) {
    return with(expectations.withPublished(file));
  }

  public Request withBallot(String code) {
    return with(expectations.withBallot(code));
  }

  private Request with(Expectations demands) {
    return new Request(engine, threads, exact, format, settings, demands, observer);
  }

  /** Adds an observer to those that there are. */
  public Request withObserver(Observer watcher) {
    return new Request(
        engine, threads, exact, format, settings, expectations, observer.and(watcher));
  }
}
