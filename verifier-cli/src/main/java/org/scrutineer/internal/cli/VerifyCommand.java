package org.scrutineer.internal.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.scrutineer.internal.run.Request;
import org.scrutineer.internal.run.Run;
import org.scrutineer.report.Report;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code scrutineer verify}. */
@Command(
    name = "verify",
    description = "Verifies every transcript in the given paths.",
    sortOptions = false,
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {
      " 0:valid",
      " 1:invalid: a check failed",
      " 2:unverifiable: wrong usage, or unreadable or unknown input",
      " 3:inconclusive: nothing failed, but a claim is not established",
      "70:a fault of Scrutineer's, and no verdict"
    })
final class VerifyCommand implements Callable<Integer> {
  @Spec
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  private CommandSpec spec;

  @Parameters(paramLabel = "PATH", arity = "1..*", description = "A folder, a zip or one file.")
  private List<Path> paths = new ArrayList<>();

  @Option(names = "--json", description = "Print the report as JSON.")
  private boolean json;

  @Option(
      names = "--report",
      paramLabel = "FILE",
      description = "Also write the report to FILE, as its ending says: .json or .txt.")
  private List<Path> reportFiles = new ArrayList<>();

  @Mixin private RunOptions runOptions = new RunOptions();

  @Mixin private FormatOptions formatOptions = new FormatOptions();

  @Override
  public Integer call() {
    PrintWriter out = spec.commandLine().getOut();
    Request request = formatOptions.applyTo(runOptions.request());
    List<ReportFile> files = reportFiles.stream().map(file -> new ReportFile(file, paths)).toList();
    Report report;
    try (var progress = new ProgressView(spec.commandLine().getErr(), Terminal.isPresent())) {
      report = Run.verify(paths, request.withObserver(progress));
    }
    out.print(json ? JsonReport.render(report) : TextReport.render(report));
    out.flush();
    files.forEach(file -> file.write(report));
    return report.verdict().exitCode();
  }
}
