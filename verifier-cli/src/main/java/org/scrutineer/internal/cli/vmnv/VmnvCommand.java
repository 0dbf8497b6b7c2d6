package org.scrutineer.internal.cli.vmnv;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import java.util.concurrent.Callable;
import org.scrutineer.internal.format.verificatum.Asked;
import org.scrutineer.internal.format.verificatum.VerificatumFormat;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.render.PlainText;
import org.scrutineer.internal.run.Request;
import org.scrutineer.internal.run.Run;
import org.scrutineer.report.Transcript;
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
      errors = run(out);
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

  private List<String> run(PrintWriter out) {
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
      return verify(options, out);
    }
    return List.of();
  }

  /** Returns the errors, of which there are none only if the verdict is valid. */
  private static List<String> verify(VmnvOptions options, PrintWriter out) {
    options.validate();
    var vectors = new TestVectors(new VectorNames(options.vectors), out);
    Path nizkp = options.paths.get(1);
    if (!Files.isDirectory(nizkp)) {
      throw new Unverifiable("there is no proof directory " + nizkp);
    }
    Request request =
        Request.defaults()
            .withFormat(VerificatumFormat.NAME)
            .withObserver(vectors)
            .with(VerificatumFormat.PROTINFO, options.paths.get(0))
            .with(VerificatumFormat.ASKED, new Asked(options::scopeOf, vectors::print));
    List<Transcript> results = Run.verify(List.of(nizkp), request).transcripts();
    if (options.verbose) {
      results.forEach(result -> VmnvOutput.printSteps(result, out));
    }
    List<String> errors = results.stream().flatMap(VmnvOutput::errors).toList();
    // Only this directory has been compared with the type, auxsid and width that were asked for.
    boolean found =
        results.stream().anyMatch(result -> ".".equals(result.details().get("directory")));
    return errors.isEmpty() && !found ? List.of(nizkp + " is not a proof directory") : errors;
  }
}
