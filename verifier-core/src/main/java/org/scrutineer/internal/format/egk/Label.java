package org.scrutineer.internal.format.egk;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Quote;

/** The name of one selection. No hash covers it, so only its place in a layout gives it meaning. */
record Label(String contest, String selection) {
  /** The selections of a ballot or tally, in the order of the file. */
  static List<Map.Entry<Label, Json>> selectionsOf(Json contests) {
    List<Map.Entry<Label, Json>> selections = new ArrayList<>();
    for (Json contest : contests.items()) {
      String id = contest.get("contest_id").string();
      for (Json selection : contest.get("selections").items()) {
        selections.add(Map.entry(new Label(id, selection.get("selection_id").string()), selection));
      }
    }
    return selections;
  }

  /** Whether a list has each of these distinct labels once, in any order, and no other. */
  static boolean cover(List<Label> listed, List<Label> wanted) {
    return listed.size() == wanted.size() && new HashSet<>(listed).containsAll(wanted);
  }

  @Override
  public String toString() {
    return "selection " + Quote.of(selection) + " of contest " + Quote.of(contest);
  }
}
