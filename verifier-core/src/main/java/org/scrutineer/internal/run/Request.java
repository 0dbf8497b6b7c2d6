package org.scrutineer.internal.run;

import java.util.Optional;
import org.scrutineer.internal.check.Observer;
import org.scrutineer.internal.format.Settings;

/** How to run a verification. */
public record Request(
    String engine,
    int threads,
    boolean exact,
    Optional<String> format,
    Settings settings,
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
    return new Request(Engines.AUTO, cores, false, Optional.empty(), Settings.NONE, Observer.NONE);
  }

  public Request withEngine(String name) {
    return new Request(name, threads, exact, format, settings, observer);
  }

  public Request withThreads(int count) {
    return new Request(engine, count, exact, format, settings, observer);
  }

  public Request withExact(boolean singly) {
    return new Request(engine, threads, singly, format, settings, observer);
  }

  public Request withFormat(String name) {
    return new Request(engine, threads, exact, Optional.of(name), settings, observer);
  }

  public <T> Request with(Settings.Key<T> key, T value) {
    return new Request(engine, threads, exact, format, settings.with(key, value), observer);
  }

  public Request withObserver(Observer watcher) {
    return new Request(engine, threads, exact, format, settings, watcher);
  }
}
