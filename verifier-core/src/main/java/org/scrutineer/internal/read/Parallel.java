package org.scrutineer.internal.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Rejection;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.Unverifiable;

/**
 * Reads side by side with the result of reading in turn. Each task yields a value, a finding or an
 * obstacle, and these are taken in the order of the input, so no report depends on the threads.
 */
public final class Parallel {
  private static final int BATCH_ITEMS = 4096;
  private static final int BATCH_BYTES = 1 << 20;

  private Parallel() {}

  /** The outcomes of all tasks. Asking for one throws what its task threw. Calls nest. */
  public static <I, T> List<Supplier<T>> outcomes(
      Workers workers, List<I> inputs, Function<I, T> task) {
    return workers.map(inputs.size(), i -> outcome(task, inputs.get(i)));
  }

  /** The same, handed over in order with only a few held at a time. */
  public static <I, T> void each(
      Workers workers, List<I> inputs, Function<I, T> task, Consumer<Supplier<T>> next) {
    workers.stream(inputs.size(), i -> outcome(task, inputs.get(i)), next);
  }

  /**
   * Reads files and collects their values in order. A finding or an obstacle, of the task or of the
   * collector, goes to the stage and ends its own file alone.
   *
   * @return whether every file was collected
   */
  public static <I, T> boolean fold(
      Stage stage,
      Check wellFormed,
      Workers workers,
      List<I> files,
      Function<I, T> task,
      Consumer<T> collector) {
    var collected = new AtomicInteger();
    each(
        workers,
        files,
        task,
        outcome ->
            stage.attemptAlone(
                wellFormed,
                () -> {
                  collector.accept(outcome.get());
                  return collected.incrementAndGet();
                }));
    return collected.get() == files.size();
  }

  /**
   * Decodes the items of the array on which a reader stands, and collects them in order. It throws
   * the first fault of the array, whether of its syntax or of an item.
   *
   * @return the array's length
   */
  public static <T> int items(
      Workers workers, JsonReader json, Function<Json, T> decoder, Consumer<T> collector)
      throws IOException {
    List<Json> waiting = new ArrayList<>();
    Runnable flush =
        () -> {
          List<Supplier<T>> outcomes = outcomes(workers, waiting, decoder);
          waiting.clear();
          outcomes.forEach(outcome -> collector.accept(outcome.get()));
        };
    var batchStart = new AtomicLong(json.offset());
    try {
      return json.items(
          index -> {
            waiting.add(json.value());
            if (waiting.size() == BATCH_ITEMS || json.offset() - batchStart.get() > BATCH_BYTES) {
              flush.run();
              batchStart.set(json.offset());
            }
          });
    } finally {
      flush.run(); // A fault of a waiting item lies before the reader's, and takes its place.
    }
  }

  private static <I, T> Supplier<T> outcome(Function<I, T> task, I input) {
    try {
      T value = task.apply(input);
      return () -> value;
    } catch (Malformed | Rejection | Unverifiable e) {
      return () -> {
        throw e;
      };
    }
  }
}
