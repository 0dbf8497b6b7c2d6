package org.scrutineer.internal.render;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.scrutineer.internal.check.Results;
import org.scrutineer.internal.check.Totals;
import org.scrutineer.report.Report;

/** Tables for a spreadsheet. */
public final class Csv {
  /** Without it, Excel reads the file in the system's old code page. */
  public static final String BYTE_ORDER_MARK = "\uFEFF";

  private Csv() {}

  /** A line for each option of each contest, and for its blank and its invalid votes. */
  public static String totals(Report report, Language language) {
    var text =
        new StringBuilder(
            BYTE_ORDER_MARK
                + line(
                    List.of("transcript", "contest", "title", "option", "name", "list", "votes")));
    for (int i = 0; i < report.transcripts().size(); i++) {
      var telling = new Telling(report.transcripts().get(i), language);
      for (Totals contest : Results.totalsOf(telling.transcript())) {
        String title = telling.of(contest.heading());
        for (Totals.Line option : contest.lines()) {
          text.append(
              line(
                  List.of(
                      i,
                      contest.id(),
                      title,
                      option.id(),
                      telling.of(option.label()),
                      option.list().orElse(""),
                      option.votes())));
        }
        text.append(
            line(
                List.of(
                    i,
                    contest.id(),
                    title,
                    "blank",
                    language.say("result.blank"),
                    "",
                    contest.blank())));
        text.append(
            line(
                List.of(
                    i,
                    contest.id(),
                    title,
                    "invalid",
                    language.say("result.invalid"),
                    "",
                    contest.invalid())));
      }
    }
    return text.toString();
  }

  public static String line(List<?> cells) {
    return CSVFormat.RFC4180.format(cells.stream().map(Csv::asText).toArray()) + "\r\n";
  }

  /** A line of ours, less its end, with empty cells added up to this width. */
  public static String widened(String line, int width) {
    try (CSVParser parser = CSVParser.parse(line, CSVFormat.RFC4180)) {
      return line + ",".repeat(width - parser.iterator().next().size()) + "\r\n";
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * A spreadsheet runs a cell that starts like a formula. Where it parts cells at semicolons, one
   * can start after those too.
   */
  private static Object asText(Object cell) {
    return cell instanceof String text
        ? PlainText.of(text).replaceAll("(^|;)(?=[\\h\"]*[=+@-])", "$1'")
        : cell;
  }
}
