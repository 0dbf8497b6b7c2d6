package org.scrutineer.internal.format.ivxv;

import java.util.Comparator;
import org.scrutineer.internal.input.Quote;

/** The place of a ballot. It is public, and the mix keeps it. */
record Cell(String district, String parish, String question) implements Comparable<Cell> {
  private static final Comparator<Cell> ORDER =
      Comparator.comparing(Cell::district)
          .thenComparing(Cell::parish)
          .thenComparing(Cell::question);

  @Override
  public int compareTo(Cell other) {
    return ORDER.compare(this, other);
  }

  @Override
  public String toString() {
    return "district %s, parish %s, question %s"
        .formatted(Quote.of(district), Quote.of(parish), Quote.of(question));
  }
}
