package org.scrutineer.internal.format.egk;

import static org.scrutineer.internal.format.egk.EgkCheck.MANIFEST;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Rejection;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.input.Quote;

/** The contests of an election, and which of them each style of ballot has. */
final class Manifest {
  static final String FILE = "manifest.json";

  /** A contest, with its selections in sequence order. */
  record Contest(
      String id,
      int order,
      String district,
      int votesAllowed,
      int selectionLimit,
      List<Label> selections) {}

  /** A style of ballot, with its contests in sequence order. Its layout is their selections. */
  record Style(int index, List<Contest> contests, List<Label> layout) {}

  private final Map<String, Contest> contests = new LinkedHashMap<>();
  private final Map<String, Integer> styleIndices = new HashMap<>();
  private final List<Set<String>> districts = new ArrayList<>();

  /** Made on demand, as all layouts together can be far larger than the manifest. */
  private final Map<Integer, Style> styles = new ConcurrentHashMap<>();

  Manifest(Json json) {
    for (Json contest : inSequence(json.get("contests"))) {
      String id = contest.get("object_id").string();
      contests.put(
          id,
          new Contest(
              id,
              contest.get("sequence_order").integer().intValue(),
              contest.get("electoral_district_id").string(),
              limit(contest.get("votes_allowed")),
              contest.find("option_selection_limit").map(Manifest::limit).orElse(1),
              inSequence(contest.get("ballot_selections")).stream()
                  .map(selection -> new Label(id, selection.get("object_id").string()))
                  .toList()));
    }
    for (Json style : distinct(json.get("ballot_styles"))) {
      styleIndices.put(style.get("object_id").string(), districts.size());
      districts.add(
          style.get("geopolitical_unit_ids").items().stream()
              .map(Json::string)
              .collect(Collectors.toSet()));
    }
  }

  Optional<Contest> contest(String id) {
    return Optional.ofNullable(contests.get(id));
  }

  Optional<Style> style(String id) {
    return Optional.ofNullable(styleIndices.get(id)).flatMap(this::style);
  }

  Optional<Style> style(int index) {
    return index < districts.size()
        ? Optional.of(styles.computeIfAbsent(index, this::layOut))
        : Optional.empty();
  }

  List<Label> allSelections() {
    return selectionsOf(List.copyOf(contests.values()));
  }

  private Style layOut(int index) {
    List<Contest> own =
        contests.values().stream().filter(c -> districts.get(index).contains(c.district)).toList();
    List<Label> layout = selectionsOf(own);
    Limits.require(own.size(), Limits.WIDTH, FILE, "the number of contests in a style");
    Limits.require(BallotBox.FIRST_VOTE + layout.size(), Limits.WIDTH, FILE, "the width of a row");
    return new Style(index, own, layout);
  }

  private static List<Label> selectionsOf(List<Contest> contests) {
    return contests.stream().flatMap(contest -> contest.selections.stream()).toList();
  }

  private static int limit(Json json) {
    return json.integer(0, Integer.MAX_VALUE);
  }

  /** Equal sequence orders keep the order of the file. */
  private static List<Json> inSequence(Json list) {
    return distinct(list).stream()
        .map(item -> Map.entry(item.get("sequence_order").integer(), item))
        .sorted(Map.Entry.comparingByKey())
        .map(Map.Entry::getValue)
        .toList();
  }

  private static List<Json> distinct(Json list) {
    Set<String> seen = new HashSet<>();
    for (Json item : list.items()) {
      String id = item.get("object_id").string();
      if (!seen.add(id)) {
        throw new Rejection(MANIFEST, Fault.at(item, "the id " + Quote.of(id) + " is repeated"));
      }
    }
    return list.items();
  }
}
