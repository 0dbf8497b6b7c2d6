package org.scrutineer.internal.render;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.scrutineer.internal.check.Totals;

/**
 * One contest as a page shows it.
 *
 * @param rows the options, most votes first
 * @param rest the blank and the invalid votes, where there are any
 * @param more says how many options are left out, or is empty
 */
record ContestView(String title, boolean isTest, List<Row> rows, List<Row> rest, String more) {
  private static final int LONGEST_NAME = 160;

  /** The bar's length is in hundredths of the longest. */
  record Row(String name, String list, String votes, long bar) {}

  static ContestView of(Totals totals, Telling telling) {
    Language language = telling.language();
    long most =
        totals.lines().stream()
            .mapToLong(Totals.Line::votes)
            .reduce(Math.max(1, Math.max(totals.blank(), totals.invalid())), Math::max);
    LongUnaryOperator bar = votes -> Math.round(100.0 * votes / most);
    List<Row> rows =
        totals.lines().stream()
            .sorted(Comparator.comparingLong(Totals.Line::votes).reversed())
            .map(
                line ->
                    new Row(
                        shortened(telling.of(line.label())),
                        shortened(line.list().orElse("")),
                        language.number(line.votes()),
                        bar.applyAsLong(line.votes())))
            .toList();
    List<Row> rest = new ArrayList<>();
    if (totals.blank() > 0) {
      rest.add(
          new Row(
              language.say("result.blank"),
              "",
              language.number(totals.blank()),
              bar.applyAsLong(totals.blank())));
    }
    if (totals.invalid() > 0) {
      rest.add(
          new Row(
              language.say("result.invalid"),
              "",
              language.number(totals.invalid()),
              bar.applyAsLong(totals.invalid())));
    }
    return new ContestView(
        shortened(telling.of(totals.heading())), totals.isTest(), rows, rest, "");
  }

  static String shortened(String name) {
    return name.length() > LONGEST_NAME ? name.substring(0, LONGEST_NAME) + "..." : name;
  }

  /** The lines that it takes up. */
  int height() {
    return 2 + rows.size() + rest.size();
  }

  ContestView leading(int most, Language language) {
    return rows.size() <= most
        ? this
        : new ContestView(
            title,
            isTest,
            rows.subList(0, most),
            rest,
            language.say("result.moreOptions", rows.size() - most));
  }
}
