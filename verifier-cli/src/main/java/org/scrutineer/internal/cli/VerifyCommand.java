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
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.render.JsonReport;
import org.scrutineer.internal.render.Language;
import org.scrutineer.internal.render.TextReport;
import org.scrutineer.internal.render.TextReport.Extent;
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
      "  scrutineer verify election --published ballots.json.sha256sum --totals result.csv",
      "  scrutineer verify election --lang de --report protokoll.html",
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
      names = "--lang",
      paramLabel = "CODE",
      converter = Languages.class,
      completionCandidates = Languages.class,
      description = "The language of the record and the text: en (the default), de, fr, es or et.")
  private Language language = Language.EN;

  @Option(
      names = "--totals",
      paramLabel = "FILE",
      description = "Write the result to FILE as CSV, if the verdict is valid.")
  private @Nullable Path totalsFile;

  @Option(
      names = "--plaintexts",
      paramLabel = "FILE",
      description =
          "Write the decoded votes to FILE, as CSV or JSON Lines by its ending, if the verdict is valid.")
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

  @Option(names = "--trace-bytes", description = "Trace also the bytes that go into each hash.")
  private boolean traceBytes;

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
    try (var outputs = new Outputs(invocation.inputsBeside(outputFiles()))) {
      reportFiles.forEach(file -> outputs.addReport(file, language, invocation));
      Optional.ofNullable(totalsFile).ifPresent(file -> outputs.addTotals(file, language));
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
    Stream<Path> single = Stream.of(totalsFile, votesFile, traceFile).filter(Objects::nonNull);
    return Stream.concat(reportFiles.stream(), single).toList();
  }

  private Report verify(Request request, Outputs outputs) {
    if (traceBytes && traceFile == null) {
      throw new Unverifiable("--trace-bytes needs --trace FILE");
    }
    if (traceRows < 0) {
      throw new Unverifiable("--trace-rows must not be negative");
    }
    Observer votes = votesFile == null ? Observer.NONE : outputs.addVotes(votesFile);
    Observer trace =
        traceFile == null ? Observer.NONE : outputs.addTrace(traceFile, traceRows, traceBytes);
    boolean shown = main.terminal().present() && !quiet;
    try (var progress = new ProgressView(spec.commandLine().getErr(), shown)) {
      return Run.verify(paths, request.withObserver(progress.and(votes).and(trace)));
    }
  }

  private void print(Report report) {
    Extent extent = listFiles ? Extent.WITH_FILES : Extent.USUAL;
    PrintWriter out = spec.commandLine().getOut();
    out.print(
        json
            ? JsonReport.render(report)
            : TextReport.render(
                report, language, main.terminal(), quiet ? Extent.VERDICTS : extent));
    out.flush();
  }
}
