package org.scrutineer.internal.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.scrutineer.Options;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.render.JsonReport;
import org.scrutineer.internal.render.TextReport;
import org.scrutineer.internal.run.Run;
import org.scrutineer.report.Report;
import org.scrutineer.report.Verdict;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** {@code scrutineer inspect}. */
@Command(
    name = "inspect",
    description =
        "Shows the parameters, counts and fingerprints of transcripts without verifying them, or"
            + " the contents of a Verificatum byte tree.",
    customSynopsis = "scrutineer inspect [OPTIONS] PATH",
    sortOptions = false,
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {
      "0:the input was read, which does not make it valid",
      "1:it has a fault that showed in the reading",
      "2:wrong usage, or unreadable or unknown input"
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  scrutineer inspect election.zip",
      "  scrutineer inspect election/nizkp/default/FullPublicKey.bt"
    })
final class InspectCommand implements Callable<Integer> {
  @Spec
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  private CommandSpec spec;

  @ParentCommand
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  private Main main;

  @Parameters(paramLabel = "PATH", description = "A folder, an archive, one file, or a byte tree.")
  private Path path = Path.of("");

  @Option(names = "--json", description = "Print what the transcripts claim as JSON.")
  private boolean json;

  @Option(names = "--full", description = "Do not shorten a byte tree's long lists and leaves.")
  private boolean full;

  @Mixin private FormatOptions formatOptions = new FormatOptions();

  @Override
  public Integer call() {
    PrintWriter out = spec.commandLine().getOut();
    try {
      return TreeDump.suits(path) ? dump(out) : inspect(out);
    } finally {
      out.flush();
    }
  }

  private int dump(PrintWriter out) {
    if (json) {
      throw new Unverifiable("--json is for transcripts, and " + path + " is a byte tree");
    }
    try {
      TreeDump.write(path, full, out);
      return 0;
    } catch (Malformed e) {
      out.flush();
      Main.complain(spec.commandLine().getErr(), e.file() + ": " + e.getMessage());
      return Verdict.INVALID.exitCode();
    }
  }

  private int inspect(PrintWriter out) {
    Report report =
        Run.inspect(List.of(path), formatOptions.applyTo(new Given(Options.defaults())).request());
    out.print(
        json ? JsonReport.inspection(report) : TextReport.inspection(report, main.terminal()));
    return report.verdict() == Verdict.INCONCLUSIVE ? 0 : report.verdict().exitCode();
  }
}
