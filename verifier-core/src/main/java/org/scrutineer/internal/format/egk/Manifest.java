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
import org.scrutineer.internal.check.Rejection;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.check.Totals;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.input.Quote;

/** The contests of an election, and which of them each style of ballot has. */
final class Manifest {
  static final String FILE = "manifest.json";

  /** A contest, with its selections in sequence order. */
  record Contest(
      String id,
      String title,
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

  private final Map<Label, String> names = new HashMap<>();
  private final String title;

  Manifest(Json json) {
    title = text(json, "name").or(() -> json.label("election_scope_id")).orElse("");
    Map<String, String> candidates = new HashMap<>();
    for (Json candidate :
        json.find("candidates").filter(Json::isArray).map(Json::items).orElse(List.of())) {
      if (candidate.isObject()) {
        candidate
            .label("object_id")
            .ifPresent(id -> candidates.put(id, text(candidate, "name").orElse(id)));
      }
    }
    for (Json contest : inSequence(json.get("contests"))) {
      String id = contest.get("object_id").string();
      contests.put(
          id,
          new Contest(
              id,
              text(contest, "name").orElse(id),
              contest.get("sequence_order").integer().intValue(),
              contest.get("electoral_district_id").string(),
              contest.get("votes_allowed").natural(),
              contest.find("option_selection_limit").map(Json::natural).orElse(1),
              inSequence(contest.get("ballot_selections")).stream()
                  .map(selection -> new Label(id, selection.get("object_id").string()))
                  .toList()));
      for (Json selection : contest.get("ballot_selections").items()) {
        var label = new Label(id, selection.get("object_id").string());
        selection
            .label("candidate_id")
            .ifPresent(
                candidate -> names.put(label, candidates.getOrDefault(candidate, candidate)));
      }
    }
    for (Json style : distinct(json.get("ballot_styles"))) {
      styleIndices.put(style.get("object_id").string(), districts.size());
      districts.add(style.get("geopolitical_unit_ids").stringSet());
    }
  }

  /** A name is a string, or a list of its translations, of which the first is taken. */
  private static Optional<String> text(Json owner, String key) {
    return owner
        .label(key)
        .or(
            () ->
                owner
                    .find(key)
                    .flatMap(name -> name.isObject() ? name.find("text") : Optional.of(name))
                    .filter(Json::isArray)
                    .stream()
                    .flatMap(list -> list.items().stream())
                    .filter(Json::isObject)
                    .flatMap(item -> item.label("value").stream())
                    .findFirst());
  }

  String title() {
    return title;
  }

  /** The result of these counts. Each ballot has as many votes to give as its contest allows. */
  List<Totals> totals(Map<Label, Long> counts, Map<String, Integer> ballots) {
    List<Totals> all = new ArrayList<>();
    for (Contest contest : contests.values()) {
      var totals = new Totals.Builder(contest.id, Sentence.verbatim(contest.title));
      totals.blank((long) ballots.getOrDefault(contest.id, 0) * contest.votesAllowed);
      for (Label label : contest.selections) {
        long votes = counts.getOrDefault(label, 0L);
        totals
            .add(label.selection(), names.getOrDefault(label, label.selection()), votes)
            .blank(-votes);
      }
      all.add(totals.build());
    }
    return all;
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
        throw new Rejection(MANIFEST, item, "the id " + Quote.of(id) + " is repeated");
      }
    }
    return list.items();
  }
}
