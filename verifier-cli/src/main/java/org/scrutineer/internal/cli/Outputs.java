package org.scrutineer.internal.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.check.Votes;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.report.Report;
import org.scrutineer.report.Verdict;

/** The files that a verification writes: reports, the votes and a trace. */
final class Outputs implements AutoCloseable {
  private final Inputs inputs;
  private final List<OutputFile> all = new ArrayList<>();
  private final Map<OutputFile, Function<Report, String>> reports = new LinkedHashMap<>();
  private @Nullable OutputFile votesFile;
  private @Nullable Unverifiable votesFailure;
  private int transcriptsWithVotes;
  private @Nullable TraceFile trace;

  Outputs(Inputs inputs) {
    this.inputs = inputs;
  }

  void addReport(Path file, Invocation invocation) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    Function<Report, String> rendering =
        switch (name.substring(Math.max(0, name.lastIndexOf('.')))) {
          case ".html" -> report -> HtmlReport.render(report, invocation);
          case ".json" -> JsonReport::render;
          case ".txt" ->
              report -> TextReport.render(report, Terminal.NONE, TextReport.Extent.WITH_FILES);
          default ->
              throw new Unverifiable("the report " + file + " must end in .html, .json or .txt");
        };
    reports.put(open(file), rendering);
  }

  void addVotes(Path file) {
    votesFile = open(file);
  }

  TraceFile addTrace(Path file, int rows) {
    trace = new TraceFile(open(file).writer(), rows);
    return trace;
  }

  private OutputFile open(Path file) {
    var output = new OutputFile(file, inputs);
    boolean taken = all.stream().anyMatch(output::sharesItsPlaceWith);
    all.add(output);
    if (taken) {
      throw new Unverifiable(file + " is named twice as an output");
    }
    return output;
  }

  /** Takes the votes of the next valid transcript. A failure to write is no fact about that. */
  void draft(Votes votes) {
    OutputFile file = votesFile;
    if (file == null) {
      return;
    }
    int index = transcriptsWithVotes++;
    try {
      votes.forEach(
          vote -> {
            Map<String, Object> line = new LinkedHashMap<>(Map.of("transcript", index));
            line.putAll(vote);
            file.append(JsonText.line(line));
          });
    } catch (Unverifiable e) {
      votesFailure = e;
    }
  }

  /** Writes every file that can be written, and says what stood in the way of the others. */
  List<String> commit(Report report) {
    List<String> problems = new ArrayList<>();
    for (OutputFile file : all) {
      try {
        Function<Report, String> rendering = reports.get(file);
        if (rendering != null) {
          file.append(rendering.apply(report));
        } else if (file.equals(votesFile)) {
          requireAllVotes(report);
        } else {
          Objects.requireNonNull(trace).finish();
        }
        file.commit(report);
      } catch (Unverifiable e) {
        problems.add(String.valueOf(e.getMessage()));
      }
    }
    return problems;
  }

  private void requireAllVotes(Report report) {
    String notWritten = "no plaintexts were written: ";
    if (votesFailure != null) {
      throw votesFailure;
    } else if (report.verdict() != Verdict.VALID) {
      throw new Unverifiable(notWritten + "the verdict is " + Words.of(report.verdict()));
    } else if (transcriptsWithVotes < report.transcripts().size()) {
      String which = report.transcripts().size() == 1 ? "the transcript" : "a transcript";
      throw new Unverifiable(notWritten + which + " holds no decrypted votes");
    }
  }

  @Override
  public void close() {
    all.forEach(OutputFile::close);
  }
}
