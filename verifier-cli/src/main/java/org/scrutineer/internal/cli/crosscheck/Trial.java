package org.scrutineer.internal.cli.crosscheck;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.scrutineer.internal.input.Unverifiable;

/** Runs another verifier on a vector. It gets a copy, so that it cannot change the suite. */
record Trial(CommandTemplate command, int seconds, boolean sameStatuses) {
  Outcome run(Vector vector) {
    if (!vector.options().isEmpty() && !command.takesOptions()) {
      return new Outcome(vector, Outcome.Kind.SKIPPED, OptionalInt.empty());
    }
    try {
      Path copy = Files.createTempDirectory("scrutineer").toAbsolutePath();
      try {
        copy(vector.input(), copy);
        OptionalInt exit = exitOf(command.on(copy, vector.options()));
        return exit.isPresent()
            ? Outcome.of(vector, exit.getAsInt(), sameStatuses)
            : new Outcome(vector, Outcome.Kind.NO_VERDICT, exit);
      } finally {
        delete(copy);
      }
    } catch (IOException e) {
      throw new Unverifiable("cannot run the command on " + vector.id(), e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new Unverifiable("interrupted", e);
    }
  }

  private OptionalInt exitOf(List<String> words) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(words)
            .redirectOutput(Redirect.DISCARD)
            .redirectError(Redirect.DISCARD)
            .start();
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
