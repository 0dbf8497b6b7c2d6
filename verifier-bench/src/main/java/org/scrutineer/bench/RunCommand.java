package org.scrutineer.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.NoBenchmarksException;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormat;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import picocli.CommandLine.Unmatched;

/** {@code benchmarks run}. */
@Command(
    name = "run",
    description = {
      "Runs the benchmarks whose names match, or all of them.",
      "Other options are those of JMH, such as -p engine=gmp and -rf json."
    },
    customSynopsis = "benchmarks run [--list | --smoke] [REGEX]... [JMH OPTION]...")
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class RunCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Option(names = "--help", usageHelp = true, description = "Show this text.")
  @SuppressWarnings("UnusedVariable") // Not the usual mixin, as JMH has a use for -h.
  private boolean help;

  @Option(names = "--list", description = "List them with their parameters.")
  private boolean list;

  @Option(names = "--smoke", description = "Run each once at its smallest, to see that it works.")
  private boolean smoke;

  @Unmatched private List<String> forJmh = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    try {
      run(new CommandLineOptions(forJmh.toArray(String[]::new)));
      return 0;
    } catch (CommandLineOptionException e) {
      throw new ParameterException(spec.commandLine(), String.valueOf(e.getMessage()), e);
    } catch (NoBenchmarksException e) {
      throw new ParameterException(spec.commandLine(), "No benchmark matches.", e);
    } catch (RunnerException e) {
      e.printStackTrace(spec.commandLine().getErr());
      return 1;
    }
  }

  private void run(CommandLineOptions given) throws IOException, RunnerException {
    if (list) {
      new Runner(given).listWithParams(given);
      return;
    }
    Path inputs = Files.createTempDirectory("benchmarks");
    Runtime.getRuntime().addShutdownHook(new Thread(() -> Inputs.delete(inputs)));
    if (smoke) {
      System.setProperty(Inputs.FOLDER, inputs.toString());
      smoke(given);
    } else {
      // The collector and heap are those that the launcher sets.
      String[] jvm = {
        "-XX:+UseSerialGC",
        "-Xms64m",
        "-Xmn48m",
        "--enable-native-access=ALL-UNNAMED",
        "-D" + Inputs.FOLDER + "=" + inputs
      };
      new Runner(options(given).jvmArgsPrepend(jvm).build()).run();
    }
  }

  /** Every parameter lists its smallest value first. */
  private static void smoke(CommandLineOptions given) throws RunnerException {
    OutputFormat quiet = OutputFormatFactory.createFormatInstance(System.out, VerboseMode.SILENT);
    Set<BenchmarkListEntry> benchmarks =
        BenchmarkList.defaultList().find(quiet, given.getIncludes(), given.getExcludes());
    if (benchmarks.isEmpty()) {
      throw new NoBenchmarksException();
    }
    for (BenchmarkListEntry benchmark : benchmarks) {
      ChainedOptionsBuilder once =
          new OptionsBuilder()
              .include(Pattern.quote(benchmark.getUsername()) + "$")
              .shouldFailOnError(true)
              .forks(0)
              .warmupIterations(0)
              .measurementIterations(1)
              .mode(Mode.SingleShotTime);
      benchmark
          .getParams()
          .orElse(Map.of())
          .forEach(
              (name, values) -> {
                Collection<String> chosen = given.getParameter(name).orElse(List.of(values[0]));
                once.param(name, chosen.toArray(String[]::new));
              });
      System.out.println(benchmark.getUsername());
      new Runner(once.build(), quiet).run();
    }
  }

  /** A benchmark that fails, as on a wrong verdict, ends the run unless -foe false is given. */
  private static ChainedOptionsBuilder options(CommandLineOptions given) {
    return new OptionsBuilder()
        .parent(given)
        .shouldFailOnError(given.shouldFailOnError().orElse(true));
  }
}
