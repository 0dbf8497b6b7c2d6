package org.scrutineer.internal.format.ivxv;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.check.Totals;
import org.scrutineer.internal.input.Limits;

/** The votes of a box by cell and choice, as Scrutineer counts them. */
record Recount(
    Map<Cell, Map<String, Long>> votes,
    Set<String> questions,
    Choices choices,
    Districts districts) {
  static final int MOST_FIGURES = 100_000;

  Recount {
    // A tally's size is a product, so two short lists could call for one that fills the heap.
    long figures =
        districts.parishes().entrySet().stream()
            .mapToLong(d -> d.getValue().size() * (choices.of(d.getKey()).numbers().size() + 1L))
            .sum();
    Limits.require(
        figures,
        MOST_FIGURES,
        "the lists of choices and districts",
        "the number of figures in a tally");
  }

  /** The questions that have a ballot, and so must have a tally. */
  Set<String> answered() {
    return votes.keySet().stream()
        .map(Cell::question)
        .collect(Collectors.toCollection(TreeSet::new));
  }

  /** For every listed parish, each candidate of its district and the invalid votes. */
  Figures byParish(String question) {
    var figures = new Figures();
    districts
        .parishes()
        .forEach(
            (district, parishes) -> {
              figures.open(List.of(district));
              for (String parish : parishes) {
                Map<String, Long> counts = figures.open(List.of(district, parish));
                counts.putAll(zeros(district));
                counts.putAll(votes.getOrDefault(new Cell(district, parish, question), Map.of()));
              }
            });
    return figures;
  }

  /**
   * A contest for each question and district. The question is left out of its id if there is only
   * one.
   */
  List<Totals> totals() {
    Map<Cell, Map<String, Long>> sums = new HashMap<>();
    votes.forEach(
        (cell, counts) ->
            counts.forEach(
                (choice, count) ->
                    sums.computeIfAbsent(
                            new Cell(cell.district(), "", cell.question()), any -> new HashMap<>())
                        .merge(choice, count, Long::sum)));
    Set<String> answered = answered();
    List<Totals> all = new ArrayList<>();
    for (String question : answered) {
      String prefix = answered.size() == 1 ? "" : question + "/";
      new TreeMap<>(districts.names())
          .forEach(
              (district, name) ->
                  all.add(
                      totals(
                          new Totals.Builder(prefix + district, Sentence.verbatim(prefix + name)),
                          choices.of(district),
                          sums.getOrDefault(new Cell(district, "", question), Map.of()))));
    }
    return all;
  }

  private static Totals totals(
      Totals.Builder totals, Choices.Slates lists, Map<String, Long> counts) {
    Map<String, String> listOf = new TreeMap<>();
    new TreeMap<>(lists.names())
        .forEach(
            (list, names) -> names.keySet().forEach(number -> listOf.putIfAbsent(number, list)));
    listOf.forEach(
        (number, list) ->
            totals.add(
                number,
                Sentence.verbatim(lists.nameOf(list, number).orElseThrow()),
                Optional.of(list),
                counts.getOrDefault(number, 0L)));
    return totals.invalid(counts.getOrDefault(Choices.INVALID, 0L)).build();
  }

  private Map<String, Long> zeros(String district) {
    return Stream.concat(choices.of(district).numbers().stream(), Stream.of(Choices.INVALID))
        .collect(Collectors.toMap(choice -> choice, choice -> 0L));
  }
}
