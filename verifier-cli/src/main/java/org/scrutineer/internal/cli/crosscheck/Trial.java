package org.scrutineer.internal.cli.crosscheck;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.scrutineer.internal.input.Unverifiable;

/** Runs another verifier on a vector. It gets a copy, so that it cannot change the suite. */
record Trial(CommandTemplate command, int seconds, Reading reading, boolean pastLimits) {
  private static final int READ_BYTES = 1 << 20;
  private static final int SHOWN_LINES = 12;
  private static final int SHOWN_CHARACTERS = 300;

  Outcome run(Vector vector) {
    if ((!vector.options().isEmpty() && !command.takesOptions())
        || (vector.isPastLimit() && !pastLimits)) {
      return Outcome.skipped(vector);
    }
    try {
      Path scratch = Files.createTempDirectory("scrutineer").toAbsolutePath();
      try {
        Path copy = Files.createDirectory(scratch.resolve("vector"));
        copy(vector.input(), copy);
        Optional<CommandTemplate> located = command.locating(copy);
        if (located.isEmpty()) {
          return Outcome.skipped(vector);
        }
        OptionalInt exit =
            exitOf(located.get().on(copy, vector.options()), scratch.resolve("output"));
        String output = endOf(scratch.resolve("output"));
        Outcome.Kind kind =
            exit.isPresent()
                ? reading.judge(vector.verdict(), exit.getAsInt(), output)
                : Outcome.Kind.NO_VERDICT;
        return new Outcome(vector, kind, exit, lastLines(output));
      } finally {
        delete(scratch);
      }
    } catch (IOException e) {
      throw new Unverifiable("cannot run the command on " + vector.id(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Unverifiable("interrupted", e);
    }
  }

  private static String endOf(Path output) throws IOException {
    try (InputStream bytes = Files.newInputStream(output)) {
      bytes.skipNBytes(Math.max(0, Files.size(output) - READ_BYTES));
      return new String(bytes.readNBytes(READ_BYTES), UTF_8);
    }
  }

  private static String lastLines(String output) {
    List<String> lines = output.lines().filter(line -> !line.isBlank()).toList();
    return lines.stream()
        .skip(Math.max(0, lines.size() - SHOWN_LINES))
        .map(line -> line.substring(0, Math.min(line.length(), SHOWN_CHARACTERS)))
        .collect(Collectors.joining("\n"));
  }

  private OptionalInt exitOf(List<String> words, Path output)
      throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(words).redirectErrorStream(true).redirectOutput(output.toFile()).start();
    // Under the launcher, Ctrl-C reaches Java alone.
    var onInterrupt = new Thread(() -> kill(process));
    Runtime.getRuntime().addShutdownHook(onInterrupt);
    try {
      process.getOutputStream().close();
      return process.waitFor(seconds, TimeUnit.SECONDS)
          ? OptionalInt.of(process.exitValue())
          : OptionalInt.empty();
    } finally {
      kill(process);
      Runtime.getRuntime().removeShutdownHook(onInterrupt);
    }
  }

  private static void kill(Process process) {
    if (process.isAlive()) {
      List<ProcessHandle> descendants = process.descendants().toList();
      process.destroyForcibly().onExit().join();
      descendants.forEach(ProcessHandle::destroyForcibly);
    }
  }

  private static void copy(Path from, Path to) throws IOException {
    try (Stream<Path> files = Files.walk(from)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path target = to.resolve(from.relativize(file));
        Files.createDirectories(target.getParent());
        Files.write(target, Files.readAllBytes(file));
      }
    }
  }

  private static void delete(Path folder) throws IOException {
    try (Stream<Path> entries = Files.walk(folder)) {
      for (Path entry : entries.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(entry);
      }
    }
  }
}
