package org.scrutineer.bench;

import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The command line of the benchmarks. */
@Command(
    name = "benchmarks",
    description = "Times Scrutineer.",
    mixinStandardHelpOptions = true,
    subcommands = {RunCommand.class, CompareCommand.class})
public final class Bench {
  private Bench() {}

  public static void main(String[] args) {
    System.exit(commandLine().execute(args));
  }

  static CommandLine commandLine() {
    return new CommandLine(new Bench()).setExpandAtFiles(false);
  }
}
