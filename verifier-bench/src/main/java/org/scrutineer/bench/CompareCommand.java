package org.scrutineer.bench;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.scrutineer.bench.Stopwatch.Lap;
import org.scrutineer.bench.Stopwatch.Usage;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code benchmarks compare}. */
@Command(
    name = "compare",
    description = {
      "Times Scrutineer and another verifier in turn, as whole processes, and prints the ratio.",
      "If either fails there is no ratio, and the exit status is 1."
    },
    customSynopsis = "benchmarks compare [OPTION]... PATH -- COMMAND...",
    mixinStandardHelpOptions = true,
    sortOptions = false)
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class CompareCommand implements Callable<Integer> {
  private static final int LINES_SHOWN = 10;

  @Spec private CommandSpec spec;

  @Parameters(index = "0", paramLabel = "PATH", description = "What Scrutineer verifies.")
  private String path;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "COMMAND",
      description = "The other verifier and its arguments. No shell reads them.")
  private List<String> theirs;

  @Option(names = "--runs", paramLabel = "N", description = "Of each side. By default 3.")
  private int runs = 3;

  @Option(
      names = "--scrutineer",
      paramLabel = "LAUNCHER",
      description = "By default ${DEFAULT-VALUE}.")
  private String launcher = "./scrutineer";

  @Option(
      names = "--with",
      paramLabel = "OPTION",
      description = "An option for scrutineer verify, as in --with=--engine=gmp.")
  private List<String> options = new ArrayList<>();

  @Option(
      names = "--must-print",
      paramLabel = "TEXT",
      description = "The other verifier fails without this text, whatever its exit status.")
  private String mustPrint = "";

  private static final class Failed extends Exception {
    private static final long serialVersionUID = 1L;

    Failed(String side, String problem, Lap lap) {
      super(side + " " + problem + "\n" + lastLines(lap.output()));
    }

    private static String lastLines(String output) {
      List<String> lines = output.lines().toList();
      return String.join(
          "\n", lines.subList(Math.max(0, lines.size() - LINES_SHOWN), lines.size()));
    }
  }

  @Override
  public Integer call() throws InterruptedException {
    if (runs < 1) {
      throw new ParameterException(spec.commandLine(), "--runs must be at least 1.");
    }
    try {
      compare(spec.commandLine().getOut());
      return 0;
    } catch (Failed | IOException e) {
      spec.commandLine().getErr().println("No ratio: " + e.getMessage());
      return 1;
    }
  }

  private void compare(PrintWriter out) throws Failed, IOException, InterruptedException {
    List<String> ours = new ArrayList<>(List.of(launcher, "verify"));
    ours.addAll(options);
    ours.addAll(List.of("--", path));
    var stopwatch = new Stopwatch();
    // Untimed, since a launcher's first run may build the jar.
    accepted("Scrutineer", stopwatch.time(List.of(launcher, "--version")), "");

    List<Lap> ourLaps = new ArrayList<>();
    List<Lap> theirLaps = new ArrayList<>();
    out.printf("%-18s %9s %9s %9s%n", "", "wall s", "CPU s", "peak MB");
    for (int run = 1; run <= runs; run++) {
      ourLaps.add(accepted("Scrutineer", stopwatch.time(ours), ""));
      Figures.of(ourLaps.subList(run - 1, run)).print("Scrutineer " + run, out);
      theirLaps.add(accepted("the other verifier", stopwatch.time(theirs), mustPrint));
      Figures.of(theirLaps.subList(run - 1, run)).print("other " + run, out);
    }
    out.println();
    Figures.of(ourLaps).print("Scrutineer, median", out);
    Figures.of(theirLaps).print("other, median", out);
    Figures.of(theirLaps).over(Figures.of(ourLaps)).print("other / Scrutineer", out);
  }

  private static Lap accepted(String side, Lap lap, String text) throws Failed {
    if (lap.status() != 0) {
      throw new Failed(side, "exited with " + lap.status(), lap);
    }
    if (!lap.output().contains(text)) {
      throw new Failed(side, "did not print \"" + text + "\"", lap);
    }
    return lap;
  }

  /** One line of the table. What the system does not tell is NaN. */
  record Figures(double wall, double cpu, double peak) {
    /** The medians. */
    static Figures of(List<Lap> laps) {
      List<Usage> usages = laps.stream().flatMap(lap -> lap.usage().stream()).toList();
      return new Figures(
          median(laps.stream().map(Lap::wallSeconds).sorted().toList()),
          median(usages.stream().map(Usage::cpuSeconds).sorted().toList()),
          median(usages.stream().map(Usage::peakMegabytes).sorted().toList()));
    }

    Figures over(Figures other) {
      return new Figures(wall / other.wall, cpu / other.cpu, peak / other.peak);
    }

    void print(String label, PrintWriter out) {
      out.printf("%-18s %9s %9s %9s%n", label, text(wall), text(cpu), text(peak));
      out.flush();
    }

    private static double median(List<Double> sorted) {
      int size = sorted.size();
      return size == 0 ? Double.NaN : (sorted.get((size - 1) / 2) + sorted.get(size / 2)) / 2;
    }

    private static String text(double figure) {
      return Double.isFinite(figure) ? String.format(Locale.ROOT, "%.2f", figure) : "-";
    }
  }
}
