package org.scrutineer.internal.cli.vmnv;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import java.util.concurrent.Callable;
import org.scrutineer.internal.cli.PlainText;
import org.scrutineer.internal.input.Unverifiable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/**
 * {@code scrutineer vmnv}, which has the words, the messages and the exit codes of another tool.
 */
@Command(
    name = "vmnv",
    description = "Stands in for Verificatum's vmnv, and takes its options. See vmnv -h.",
    preprocessor = VmnvCommand.TakeAll.class)
public final class VmnvCommand implements Callable<Integer> {
  /** The latest version of Verificatum whose proofs are read. Scripts compare with it. */
  private static final String VERSION = "3.1.0";

  private static final int FAILURE = 1;

  @Spec
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  private CommandSpec spec;

  private final List<String> words = new ArrayList<>();

  /** Keeps the words from the parser of the other commands, whose rules differ. */
  static final class TakeAll implements IParameterPreprocessor {
    @Override
    @SuppressWarnings("JdkObsolete") // The interface is picocli's.
    public boolean preprocess(
        Stack<String> args, CommandSpec command, ArgSpec argument, Map<String, Object> info) {
      while (!args.isEmpty()) {
        ((VmnvCommand) command.userObject()).words.add(args.pop());
      }
      return true;
    }
  }

  @Override
  public Integer call() {
    PrintWriter out = spec.commandLine().getOut();
    PrintWriter err = spec.commandLine().getErr();
    List<String> errors;
    try {
      errors = run(out, err);
    } catch (ParameterException | Unverifiable e) {
      errors = List.of(String.valueOf(e.getMessage()));
    }
    out.flush();
    if (errors.isEmpty()) {
      return 0;
    }
    err.println();
    errors.forEach(error -> err.println("ERROR: " + PlainText.of(error)));
    err.println();
    return FAILURE;
  }

  private List<String> run(PrintWriter out, PrintWriter err) {
    var options = new VmnvOptions();
    CommandLine parser =
        new CommandLine(options)
            .setPosixClusteredShortOptionsAllowed(false)
            .setExpandAtFiles(false);
    parser.parseArgs(words.toArray(String[]::new));
    // Beside a request to verify, these would give exit 0 with nothing verified.
    if ((options.help || options.version || options.listVectors) && words.size() > 1) {
      throw new Unverifiable("-h, -c, -th and -version take no other argument");
    } else if (options.help) {
      parser.usage(out, CommandLine.Help.Ansi.OFF);
    } else if (options.version) {
      out.println(VERSION);
    } else if (options.listVectors) {
      VectorNames.list(out);
    } else {
      return new VmnvRun(options, out, err).verify();
    }
    return List.of();
  }
}
