package org.scrutineer.mutation;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.Extension;
import org.scrutineer.internal.run.Engines;
import org.scrutineer.testvectors.RememberingEngine;

/**
 * Has the tests look up their group arithmetic. It takes nearly all of their time, is not mutated,
 * and has the same arguments under nearly every mutant. JUnit loads this class before any test.
 */
public final class RememberArithmetic implements Extension {
  private static final int MOST_RESULTS = 400_000;
  private static final Path FILE = Path.of(System.getProperty("scrutineer.arithmetic"));
  private static final Map<String, byte[]> RESULTS = load();

  /** Only the JVM that measures coverage, which runs no mutant, keeps results for the others. */
  static volatile boolean keeping = true;

  static {
    Engines.useAsAuto(
        new RememberingEngine(Engines.named(Engines.AUTO), RememberArithmetic::recall));
  }

  private static byte[] recall(String key, Supplier<byte[]> computation) {
    byte[] value = RESULTS.get(key);
    if (value == null) {
      value = computation.get();
      if (RESULTS.size() < MOST_RESULTS) {
        RESULTS.put(key, value);
      }
      if (keeping) {
        keep(key + ":" + Base64.getEncoder().encodeToString(value));
      }
    }
    return value;
  }

  private static synchronized void keep(String line) {
    try {
      Files.write(FILE, List.of(line), CREATE, APPEND);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Map<String, byte[]> load() {
    Map<String, byte[]> results = new ConcurrentHashMap<>();
    if (Files.exists(FILE)) {
      try (Stream<String> lines = Files.lines(FILE)) {
        lines
            .map(line -> line.split(":", 2))
            .forEach(entry -> results.put(entry[0], Base64.getDecoder().decode(entry[1])));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return results;
  }
}
