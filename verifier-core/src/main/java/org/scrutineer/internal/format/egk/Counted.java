package org.scrutineer.internal.format.egk;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.input.Json;

/** A decrypted ballot or tally as its file has it: a label, a claim and a count a selection. */
record Counted(List<Label> labels, List<Decryptions.Claim> claims, List<Integer> counts) {
  static Counted read(Group group, Json document) {
    List<Map.Entry<Label, Json>> selections = Label.selectionsOf(document);
    List<Json> entries = selections.stream().map(Map.Entry::getValue).toList();
    return new Counted(
        selections.stream().map(Map.Entry::getKey).toList(),
        entries.stream()
            .map(entry -> Decryptions.Claim.read(group, entry, "encrypted_vote", "b_over_m"))
            .toList(),
        entries.stream().map(entry -> entry.get("tally").integer(0, Integer.MAX_VALUE)).toList());
  }

  /** The counts as they are offered to the user. */
  static List<Map<String, Object>> describe(List<Label> labels, List<Scalar> counts) {
    List<Map<String, Object>> selections = new ArrayList<>();
    for (int i = 0; i < labels.size(); i++) {
      Map<String, Object> selection = new LinkedHashMap<>();
      selection.put("contest", labels.get(i).contest());
      selection.put("selection", labels.get(i).selection());
      selection.put("votes", counts.get(i).value().intValueExact());
      selections.add(selection);
    }
    return selections;
  }
}
