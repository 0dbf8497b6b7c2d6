package org.scrutineer.internal.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.base.Named;
import org.scrutineer.internal.check.Observer;
import org.scrutineer.internal.check.Votes;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.render.Csv;
import org.scrutineer.internal.render.JsonText;
import org.scrutineer.internal.render.OutputFile;
import org.scrutineer.internal.render.Words;
import org.scrutineer.report.Report;
import org.scrutineer.report.Verdict;

/**
 * The file that {@code --plaintexts} writes: a table if its name ends in .csv, and otherwise JSON
 * Lines.
 */
final class VotesFile implements Observer {
  private final OutputFile file;

  /** The rows of a table wait here, since a later vote may add a column to its heading. */
  private final Optional<OutputFile> waiting;

  private final Set<String> columns = new LinkedHashSet<>();
  private @Nullable Unverifiable failure;
  private boolean any;

  VotesFile(OutputFile file, Optional<OutputFile> waiting) {
    this.file = file;
    this.waiting = waiting;
  }

  /** Takes the votes of a valid transcript. A failure to write is no fact about that. */
  @Override
  public void votes(int transcript, Votes votes) {
    any = true;
    try {
      votes.forEach(
          vote -> {
            Map<String, Object> line = Named.of("transcript", transcript);
            line.putAll(vote);
            waiting.ifPresentOrElse(
                rows -> rowsOf(line).forEach(row -> keep(rows, row)),
                () -> file.append(JsonText.line(line)));
          });
    } catch (Unverifiable e) {
      failure = e;
    }
  }

  /** A list of objects gives a row for each. Any other list takes one cell. */
  private static Stream<Map<?, ?>> rowsOf(Map<String, Object> vote) {
    Map<Object, Object> shared = new LinkedHashMap<>();
    List<Map<?, ?>> parts = new ArrayList<>();
    vote.forEach(
        (name, value) -> {
          if (!(value instanceof List<?> list)) {
            shared.put(name, value);
          } else if (!list.isEmpty() && list.get(0) instanceof Map) {
            list.forEach(part -> parts.add((Map<?, ?>) part));
          } else {
            shared.put(name, list.stream().map(String::valueOf).collect(Collectors.joining(", ")));
          }
        });
    return parts.isEmpty()
        ? Stream.of(shared)
        : parts.stream()
            .map(
                part -> {
                  Map<Object, Object> row = new LinkedHashMap<>(shared);
                  row.putAll(part);
                  return row;
                });
  }

  private void keep(OutputFile rows, Map<?, ?> row) {
    row.keySet().forEach(name -> columns.add(name.toString()));
    rows.append(
        Csv.line(
            columns.stream()
                .map(name -> Objects.<Object>requireNonNullElse(row.get(name), ""))
                .toList()));
  }

  void finish(Report report) {
    String notWritten = "no plaintexts were written: ";
    if (failure != null) {
      throw failure;
    } else if (report.verdict() != Verdict.VALID) {
      throw new Unverifiable(notWritten + "the verdict is " + Words.of(report.verdict()));
    } else if (!any) {
      throw new Unverifiable(notWritten + "the input holds no decrypted votes");
    }
    waiting.ifPresent(
        rows -> {
          file.append(Csv.BYTE_ORDER_MARK + Csv.line(List.copyOf(columns)));
          rows.forEachLine(line -> file.append(Csv.widened(line, columns.size())));
        });
  }
}
