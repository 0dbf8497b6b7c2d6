package org.scrutineer.testvectors;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.scrutineer.internal.check.Check;
import org.scrutineer.report.Verdict;

/**
 * A small transcript with a known verdict. Writing it twice gives the same bytes.
 *
 * @param id the format's name, a slash, and a name of its own
 * @param failing exactly the checks that fail, in the order of the report
 * @param options what {@code scrutineer verify} needs beside the path; as a rule nothing
 */
public record Case(
    String id,
    String description,
    Verdict verdict,
    List<Check> failing,
    List<String> options,
    Writer writer) {

  /** In an option, the folder that the case was written to. */
  public static final String FOLDER = "{}";

  /** Fills an empty folder with what an auditor would be handed. */
  @FunctionalInterface
  public interface Writer {
    void write(Path folder, Workbench bench) throws IOException;
  }

  public static Case valid(String id, String description, Writer writer) {
    return of(id, description, Verdict.VALID, writer);
  }

  /** A case in which no check fails. */
  public static Case of(String id, String description, Verdict verdict, Writer writer) {
    return new Case(id, description, verdict, List.of(), List.of(), writer);
  }

  public static Case invalid(String id, String description, Writer writer, Check... failing) {
    return new Case(id, description, Verdict.INVALID, List.of(failing), List.of(), writer);
  }

  public Case withOptions(String... words) {
    return new Case(id, description, verdict, failing, List.of(words), writer);
  }

  public List<String> optionsFor(Path folder) {
    return options.stream().map(word -> word.replace(FOLDER, folder.toString())).toList();
  }

  public String format() {
    return id.substring(0, id.indexOf('/'));
  }

  public void writeTo(Path folder) throws IOException {
    try (var bench = new Workbench(id)) {
      writer.write(folder, bench);
    }
  }

  @Override
  public String toString() {
    return id;
  }
}
