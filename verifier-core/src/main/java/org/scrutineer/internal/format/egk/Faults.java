package org.scrutineer.internal.format.egk;

import static org.scrutineer.internal.format.egk.EgkCheck.ENCODING;

import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Rejection;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Malformed;

/** Ways to place and record findings that the stages of this format share. */
final class Faults {
  private Faults() {}

  static Fault at(Json value, String problem) {
    return new Fault(value.file(), value.path() + ": " + problem);
  }

  /** Settles a check from the rows in which it fails. */
  static void settle(Stage stage, Check check, BitSet failing, IntFunction<Fault> describe) {
    failing.stream().limit(Stage.LISTED + 1).forEach(row -> stage.fail(check, describe.apply(row)));
    stage.finish(check);
  }

  /**
   * Parses files on all threads and hands over the results in order. Each bad file is a finding.
   *
   * @return whether every file was well formed
   */
  static <T> boolean parseAll(
      Stage stage,
      Workers workers,
      List<InputFile> files,
      Function<InputFile, T> parser,
      Consumer<T> consumer) {
    var parsed = new AtomicInteger();
    workers.stream(
        files.size(),
        i -> deferFault(() -> parser.apply(files.get(i))),
        outcome ->
            stage
                .attempt(ENCODING, outcome)
                .ifPresent(consumer.andThen(value -> parsed.incrementAndGet())));
    return parsed.get() == files.size();
  }

  /** Holds a fault back, so that findings come in the order of the files and not of the threads. */
  private static <T> Supplier<T> deferFault(Supplier<T> parser) {
    try {
      T value = parser.get();
      return () -> value;
    } catch (Malformed | Rejection fault) {
      return () -> {
        throw fault;
      };
    }
  }
}
