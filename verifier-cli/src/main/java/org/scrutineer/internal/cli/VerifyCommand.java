package org.scrutineer.internal.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.scrutineer.Options;
import org.scrutineer.internal.check.Observer;
import org.scrutineer.internal.check.Votes;
import org.scrutineer.internal.cli.TextReport.Extent;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.run.Request;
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

/** {@code scrutineer verify}. */
@Command(
    name = "verify",
    description = "Verifies every transcript in the given paths.",
    customSynopsis = "scrutineer verify [OPTIONS] PATH...",
    sortOptions = false,
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {
      "  0:valid",
      "  1:invalid: a check failed",
      "  2:unverifiable: wrong usage, or unreadable or unknown input",
      "  3:inconclusive: nothing failed, but a claim is not established",
      " 70:a fault of Scrutineer's, and no verdict",
      "130:interrupted, and no verdict"
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  scrutineer verify election.zip",
      "  scrutineer verify election --expect ballotCount=1200 --require decryption",
      "  scrutineer verify election --expect-file published.txt --report record.html",
      "  scrutineer verify election --plaintexts votes.jsonl",
      "  scrutineer verify north.zip south.zip --quiet"
    })
final class VerifyCommand implements Callable<Integer> {
  @Spec
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  private CommandSpec spec;

  @ParentCommand
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  private Main main;

  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description = "A folder, an archive (zip, tar, tar.gz, tar.xz) or one file.")
  private List<Path> paths = new ArrayList<>();

  @Option(names = "--json", description = "Print the report as JSON.")
  private boolean json;

  @Option(
      names = {"-q", "--quiet"},
      description = "Print only the verdicts, and no progress.")
  private boolean quiet;

  @Option(names = "--files", description = "Also list each file with its SHA-256.")
  private boolean listFiles;

  @Option(
      names = "--report",
      paramLabel = "FILE",
      description = "Also write the report to FILE, whose ending says how: html, json or txt.")
  private List<Path> reportFiles = new ArrayList<>();

  @Option(
      names = "--plaintexts",
      paramLabel = "FILE",
      description = "Write the decoded votes to FILE as JSON Lines, if the verdict is valid.")
  private @Nullable Path votesFile;

  @Option(
      names = "--trace",
      paramLabel = "FILE",
      description = "Write every derived value to FILE as JSON.")
  private @Nullable Path traceFile;

  @Option(
      names = "--trace-rows",
      paramLabel = "N",
      description = "Trace only the first N entries of each list.")
  private int traceRows = Integer.MAX_VALUE;

  @Mixin private ExpectOptions expectOptions = new ExpectOptions();
  @Mixin private RunOptions runOptions = new RunOptions();
  @Mixin private FormatOptions formatOptions = new FormatOptions();

  @Override
  public Integer call() {
    Request request =
        expectOptions
            .applyTo(formatOptions.applyTo(runOptions.applyTo(new Given(Options.defaults()))))
            .request();
    var invocation = Invocation.of(spec);
    try (var outputs = new Outputs(new Inputs(invocation, outputFiles()))) {
      reportFiles.forEach(file -> outputs.addReport(file, invocation));
      Optional.ofNullable(votesFile).ifPresent(outputs::addVotes);
      Report report = verify(request, outputs);
      List<String> problems = outputs.commit(report);
      problems.forEach(problem -> Main.complain(spec.commandLine().getErr(), problem));
      print(report);
      // A script must not go on to use a file that was never written.
      boolean unfulfilled = report.verdict() == Verdict.VALID && !problems.isEmpty();
      return (unfulfilled ? Verdict.UNVERIFIABLE : report.verdict()).exitCode();
    }
  }

  private List<Path> outputFiles() {
    Stream<Path> single = Stream.of(votesFile, traceFile).filter(Objects::nonNull);
    return Stream.concat(reportFiles.stream(), single).toList();
  }

  private Report verify(Request request, Outputs outputs) {
    if (traceRows < 0) {
      throw new Unverifiable("--trace-rows must not be negative");
    }
    Optional<TraceFile> trace =
        Optional.ofNullable(traceFile).map(file -> outputs.addTrace(file, traceRows));
    boolean shown = main.terminal().present() && !quiet;
    try (var progress = new ProgressView(spec.commandLine().getErr(), shown)) {
      Observer observer =
          new Observer() {
            @Override
            public void progress(String stage, long ended, long planned) {
              progress.update(ended, planned);
            }

            @Override
            public void nextTranscript() {
              trace.ifPresent(TraceFile::nextTranscript);
            }

            @Override
            public void value(String stage, String name, Object value) {
              trace.ifPresent(file -> file.add(stage, name, value));
            }

            @Override
            public void votes(Votes votes) {
              outputs.draft(votes);
            }
          };
      return Run.verify(paths, request.withObserver(observer));
    }
  }

  private void print(Report report) {
    Extent extent = listFiles ? Extent.WITH_FILES : Extent.USUAL;
    PrintWriter out = spec.commandLine().getOut();
    out.print(
        json
            ? JsonReport.render(report)
            : TextReport.render(report, main.terminal(), quiet ? Extent.VERDICTS : extent));
    out.flush();
  }
}
