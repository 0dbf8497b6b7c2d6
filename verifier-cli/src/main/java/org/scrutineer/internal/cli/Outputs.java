package org.scrutineer.internal.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.scrutineer.internal.check.Observer;
import org.scrutineer.internal.check.Results;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.render.Csv;
import org.scrutineer.internal.render.HtmlReport;
import org.scrutineer.internal.render.Inputs;
import org.scrutineer.internal.render.JsonReport;
import org.scrutineer.internal.render.Language;
import org.scrutineer.internal.render.OutputFile;
import org.scrutineer.internal.render.Terminal;
import org.scrutineer.internal.render.TextReport;
import org.scrutineer.internal.render.Words;
import org.scrutineer.report.Report;
import org.scrutineer.report.Verdict;

/** The files that a verification writes: reports, the totals, the votes and a trace. */
final class Outputs implements AutoCloseable {
  private final Inputs inputs;

  /** Each file, with what completes it once the report is there. */
  private final Map<OutputFile, Consumer<Report>> all = new LinkedHashMap<>();

  private final List<OutputFile> drafts = new ArrayList<>();

  Outputs(Inputs inputs) {
    this.inputs = inputs;
  }

  void addReport(Path file, Language language, Invocation invocation) {
    Function<Report, String> rendering =
        switch (endingOf(file)) {
          case ".html" ->
              report ->
                  HtmlReport.render(report, language, invocation.optionFiles(), invocation.words());
          case ".json" -> JsonReport::render;
          case ".txt" ->
              report ->
                  TextReport.render(report, language, Terminal.NONE, TextReport.Extent.WITH_FILES);
          default ->
              throw new Unverifiable("the report " + file + " must end in .html, .json or .txt");
        };
    OutputFile output = open(file);
    all.put(output, report -> output.append(rendering.apply(report)));
  }

  void addTotals(Path file, Language language) {
    OutputFile output = open(file);
    all.put(
        output,
        report -> {
          if (report.verdict() != Verdict.VALID) {
            throw new Unverifiable(
                "no totals were written: the verdict is " + Words.of(report.verdict()));
          } else if (report.transcripts().stream()
              .allMatch(each -> Results.totalsOf(each).isEmpty())) {
            throw new Unverifiable("no totals were written: the input has no verified result");
          }
          output.append(Csv.totals(report, language));
        });
  }

  Observer addVotes(Path file) {
    OutputFile output = open(file);
    var votes =
        new VotesFile(
            output, endingOf(file).equals(".csv") ? Optional.of(draft(file)) : Optional.empty());
    all.put(output, votes::finish);
    return votes;
  }

  Observer addTrace(Path file, int rows, boolean withBytes) {
    OutputFile output = open(file);
    var trace = new TraceFile(output.writer(), rows, withBytes);
    all.put(output, report -> trace.finish());
    return trace;
  }

  private static String endingOf(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    return name.substring(Math.max(0, name.lastIndexOf('.')));
  }

  private OutputFile open(Path file) {
    OutputFile output = draft(file);
    if (all.keySet().stream().anyMatch(output::sharesItsPlaceWith)) {
      throw new Unverifiable(file + " is named twice as an output");
    }
    return output;
  }

  private OutputFile draft(Path file) {
    var output = new OutputFile(file, inputs);
    drafts.add(output);
    return output;
  }

  /** Writes every file that can be written, and says what stood in the way of the others. */
  List<String> commit(Report report) {
    List<String> problems = new ArrayList<>();
    all.forEach(
        (file, finish) -> {
          try {
            finish.accept(report);
            file.commit(report);
          } catch (Unverifiable e) {
            problems.add(String.valueOf(e.getMessage()));
          }
        });
    return problems;
  }

  @Override
  public void close() {
    drafts.forEach(OutputFile::close);
  }
}
