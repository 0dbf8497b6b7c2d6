package org.scrutineer.testvectors.egk;

import static org.scrutineer.testvectors.egk.Documents.object;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.scrutineer.internal.base.Range;

/** The contests, and how everyone votes. All is a function of the ballot's place in id order. */
final class Slate {
  static final int VOTES_ALLOWED = 2;

  private static final int CONTEST_SIZE = 4;
  private static final long FIRST_SERIAL = 9_000_000_000_000_000_001L;

  /** The columns of votes of each contest on a full ballot. */
  final List<Range> contests;

  /** The same, and after them any contest that is on no ballot. */
  final List<Range> allContests;

  private final Blueprint plan;

  Slate(Blueprint plan) {
    this.plan = plan;
    int selections = plan.width - 2;
    contests = Range.chunks(selections, CONTEST_SIZE);
    allContests = new ArrayList<>(contests);
    if (plan.twoStyles) {
      allContests.add(new Range(selections, selections + 1));
    }
  }

  int style(int ballot) {
    return plan.twoStyles ? ballot % 2 : 0;
  }

  List<Range> contestsOf(int ballot) {
    return style(ballot) == 0 ? contests : contests.subList(0, 1);
  }

  int layoutLength(int ballot) {
    List<Range> own = contestsOf(ballot);
    return own.get(own.size() - 1).to();
  }

  /** Too long for a double, as real ones are. */
  long serial(int ballot) {
    return FIRST_SERIAL + (plan.cheat == Cheat.REPEATED_SERIAL ? ballot / 2 : ballot);
  }

  /** The vote of a ballot for a selection, which is 0 if the ballot lacks it. */
  int vote(int ballot, int selection) {
    if (ballot == 0 && selection < contests.get(0).to()) {
      if (plan.cheat == Cheat.OVERVOTE) {
        return 1;
      } else if (plan.cheat == Cheat.DOUBLE_VOTE) {
        return selection == 0 ? 2 : 0;
      }
    }
    boolean chosen = selection % CONTEST_SIZE == ballot * ballot % 7 % CONTEST_SIZE;
    return chosen && selection < layoutLength(ballot) ? 1 : 0;
  }

  /** The contests of a ballot or tally, with its ids added to what is given for each selection. */
  static ArrayNode label(List<Range> contests, IntFunction<ObjectNode> selection) {
    ArrayNode list = object().arrayNode();
    for (Range contest : contests) {
      ObjectNode entry = list.addObject().put("contest_id", contestId(contest));
      ArrayNode selections = entry.put("sequence_order", contest.from()).putArray("selections");
      for (int m = contest.from(); m < contest.to(); m++) {
        selections
            .addObject()
            .put("selection_id", "option" + m)
            .put("sequence_order", m)
            .setAll(selection.apply(m));
      }
    }
    return list;
  }

  /** Lists contests and selections backwards, since only their sequence orders count. */
  ObjectNode manifest() {
    ObjectNode manifest =
        object()
            .put("election_scope_id", "Test")
            .put("spec_version", "v2.0.0")
            .put("type", "general")
            .put("start_date", "start")
            .put("end_date", "end");
    ArrayNode units = manifest.putArray("geopolitical_units");
    for (String unit : List.of("town", "county", "nowhere")) {
      units.addObject().put("object_id", unit).put("name", unit).put("type", "district");
    }
    ArrayNode styles = manifest.putArray("ballot_styles");
    addStyle(styles).add("town").add("county");
    addStyle(styles).add("town");
    ArrayNode entries = manifest.putArray("contests");
    ArrayNode candidates = manifest.putArray("candidates");
    for (Range contest : allContests) {
      String unit =
          contest.from() == 0 ? "town" : contests.contains(contest) ? "county" : "nowhere";
      ArrayNode selections =
          entries
              .insertObject(0)
              .put("object_id", contestId(contest))
              .put("sequence_order", contest.from())
              .put("electoral_district_id", unit)
              .put("vote_variation", "n_of_m")
              .put("number_elected", VOTES_ALLOWED)
              .put("votes_allowed", VOTES_ALLOWED)
              .put("name", contestId(contest))
              .putArray("ballot_selections");
      for (int m = contest.from(); m < contest.to(); m++) {
        ObjectNode selection = selections.insertObject(0).put("object_id", "option" + m);
        selection.put("sequence_order", m).put("candidate_id", "candidate" + m);
        candidates.addObject().put("object_id", "candidate" + m).put("is_write_in", false);
      }
    }
    manifest.putArray("name");
    manifest.putArray("parties");
    return manifest;
  }

  private static ArrayNode addStyle(ArrayNode styles) {
    ObjectNode style = object().put("object_id", "style" + styles.size());
    styles.add(style);
    style.putArray("party_ids");
    return style.putArray("geopolitical_unit_ids");
  }

  private static String contestId(Range contest) {
    return "contest" + contest.from();
  }
}
