package org.scrutineer.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Times whole processes. CPU time and memory come from GNU time, where that is installed. */
final class Stopwatch {
  /** Of a process and the children that it waited for. The peak is that of the largest of them. */
  record Usage(double cpuSeconds, double peakMegabytes) {}

  /** The output is standard output and standard error together. */
  record Lap(int status, String output, double wallSeconds, Optional<Usage> usage) {}

  private static final String TIME = "/usr/bin/time";

  private final boolean hasGnuTime;

  Stopwatch() throws IOException, InterruptedException {
    hasGnuTime =
        Files.isExecutable(Path.of(TIME))
            && wallOnly(List.of(TIME, "--version")).output().contains("GNU");
  }

  Lap time(List<String> command) throws IOException, InterruptedException {
    if (!hasGnuTime) {
      return wallOnly(command);
    }
    Path figures = Files.createTempFile("usage", null);
    try {
      List<String> timed = new ArrayList<>(List.of(TIME, "-f", "%U\n%S\n%M", "-o"));
      timed.addAll(List.of(figures.toString(), "--"));
      timed.addAll(command);
      Lap lap = wallOnly(timed);
      return lap.status() != 0
          ? lap
          : new Lap(0, lap.output(), lap.wallSeconds(), Optional.of(usageIn(figures)));
    } finally {
      Files.delete(figures);
    }
  }

  private static Usage usageIn(Path file) throws IOException {
    double[] figures = Files.readAllLines(file).stream().mapToDouble(Double::parseDouble).toArray();
    return new Usage(figures[0] + figures[1], figures[2] * 1024 / 1e6);
  }

  private static Lap wallOnly(List<String> command) throws IOException, InterruptedException {
    long start = System.nanoTime();
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    try {
      process.getOutputStream().close();
      byte[] output = process.getInputStream().readAllBytes();
      int status = process.waitFor();
      double seconds = (System.nanoTime() - start) / 1e9;
      return new Lap(status, new String(output, StandardCharsets.UTF_8), seconds, Optional.empty());
    } finally {
      process.destroy();
    }
  }
}
