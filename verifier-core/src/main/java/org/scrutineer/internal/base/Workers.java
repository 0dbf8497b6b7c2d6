package org.scrutineer.internal.base;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** The threads of one run. Every task is joined, and no task's exception is lost. Calls nest. */
public final class Workers implements AutoCloseable {
  private final ForkJoinPool pool;
  private final BooleanSupplier cancelled;

  public Workers(int threads) {
    this(threads, () -> false);
  }

  /** Once the run is cancelled, each call ends in a {@link CancellationException}. */
  public Workers(int threads, BooleanSupplier cancelled) {
    pool = new ForkJoinPool(threads);
    this.cancelled = cancelled;
  }

  public void stopIfCancelled() {
    if (cancelled.getAsBoolean()) {
      throw new CancellationException("the run was cancelled");
    }
  }

  public int threads() {
    return pool.getParallelism();
  }

  /** The results of tasks 0 to {@code count - 1}, or the exception of the first that throws. */
  public <T> List<T> map(int count, IntFunction<T> task) {
    var results = new AtomicReferenceArray<T>(count);
    var faults = new AtomicReferenceArray<Throwable>(count);
    var next = new AtomicInteger();
    var failed = new AtomicBoolean();
    Runnable drain =
        () -> {
          for (int i; !failed.get() && (i = next.getAndIncrement()) < count; ) {
            try {
              stopIfCancelled();
              results.set(i, task.apply(i));
            } catch (RuntimeException | Error fault) {
              faults.set(i, fault);
              failed.set(true);
            }
          }
        };
    runOnThreads(Math.min(count, threads()), drain);
    List<T> list = new ArrayList<>(count);
    for (int i = 0; i < count; i++) {
      if (faults.get(i) instanceof RuntimeException exception) {
        throw exception;
      } else if (faults.get(i) instanceof Error error) {
        throw error;
      }
      list.add(results.get(i));
    }
    return list;
  }

  public record Pair<A, B>(A first, B second) {}

  /** Runs two tasks side by side, as {@link #map} does. */
  public <A, B> Pair<A, B> both(Supplier<A> first, Supplier<B> second) {
    List<A> firsts = new ArrayList<>();
    List<B> seconds = new ArrayList<>();
    map(2, i -> i == 0 ? firsts.add(first.get()) : seconds.add(second.get()));
    return new Pair<>(firsts.get(0), seconds.get(0));
  }

  /** Like {@link #map}, but hands the results over in order and holds only a few at a time. */
  public <T> void stream(int count, IntFunction<T> task, Consumer<T> consumer) {
    int wave = 4 * threads();
    for (int start = 0; start < count; start += wave) {
      int first = start;
      map(Math.min(wave, count - first), i -> task.apply(first + i)).forEach(consumer);
    }
  }

  /** Cuts {@code size} rows into even ranges of at most {@code most}, enough for every thread. */
  public List<Range> split(int size, int most) {
    int parts = Range.partsOf(size, most);
    int balanced = Range.partsOf(parts, threads()) * threads();
    return Range.split(size, Math.min(size, balanced));
  }

  private void runOnThreads(int copies, Runnable drain) {
    if (copies <= 1) {
      drain.run();
      return;
    }
    List<ForkJoinTask<?>> tasks = new ArrayList<>();
    for (int i = 0; i < copies; i++) {
      tasks.add(ForkJoinTask.adapt(drain));
    }
    if (pool.equals(ForkJoinTask.getPool())) {
      ForkJoinTask.invokeAll(tasks);
    } else {
      pool.invoke(ForkJoinTask.adapt(() -> ForkJoinTask.invokeAll(tasks)));
    }
  }

  @Override
  public void close() {
    pool.shutdownNow();
  }
}
