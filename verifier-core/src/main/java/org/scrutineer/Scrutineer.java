package org.scrutineer;

import java.nio.file.Path;
import java.util.List;
import org.scrutineer.internal.render.Csv;
import org.scrutineer.internal.render.HtmlReport;
import org.scrutineer.internal.render.JsonReport;
import org.scrutineer.internal.render.Language;
import org.scrutineer.internal.render.Terminal;
import org.scrutineer.internal.render.TextReport;
import org.scrutineer.internal.run.Run;
import org.scrutineer.report.Report;

/**
 * Verifies election proofs. It never writes to its input, prints nothing and opens no connection.
 * False, malformed and unreadable input all end in a report; an exception is a fault of ours.
 */
public final class Scrutineer {
  private Scrutineer() {}

  /** Verifies every transcript in a folder, an archive or one file. */
  public static Report verify(Path path, Options options) {
    return verify(List.of(path), options);
  }

  /** Verifies every transcript in one or more paths. */
  public static Report verify(List<Path> paths, Options options) {
    return Run.verify(atLeastOne(paths), Run.requestOf(options));
  }

  /** Reads and identifies the transcripts, and leaves out their proofs. None comes out valid. */
  public static Report inspect(List<Path> paths, Options options) {
    return Run.inspect(atLeastOne(paths), Run.requestOf(options));
  }

  private static List<Path> atLeastOne(List<Path> paths) {
    if (paths.isEmpty()) {
      throw new IllegalArgumentException("no path to verify");
    }
    return List.copyOf(paths);
  }

  /** The report as the command prints it with {@code --json}. */
  public static String toJson(Report report) {
    return JsonReport.render(report);
  }

  /**
   * The record to print and sign.
   *
   * @param language "en", "de", "fr", "es" or "et"
   */
  public static String toHtml(Report report, String language) {
    return HtmlReport.render(report, Language.of(language), List.of(), List.of());
  }

  /** The report as the command prints it, in one of the same languages. */
  public static String toText(Report report, String language) {
    return TextReport.render(report, Language.of(language), Terminal.NONE, TextReport.Extent.USUAL);
  }

  /** The totals of the valid transcripts, as {@code --totals} writes them. */
  public static String toCsv(Report report, String language) {
    return Csv.totals(report, Language.of(language));
  }
}
