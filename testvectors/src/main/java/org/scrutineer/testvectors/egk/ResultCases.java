package org.scrutineer.testvectors.egk;

import static org.scrutineer.internal.format.egk.EgkCheck.DECRYPTION;
import static org.scrutineer.internal.format.egk.EgkCheck.ELECTION;
import static org.scrutineer.internal.format.egk.EgkCheck.ENCODING;
import static org.scrutineer.internal.format.egk.EgkCheck.PLAINTEXT;
import static org.scrutineer.internal.format.egk.EgkCheck.SERIAL_LINK;
import static org.scrutineer.internal.format.egk.EgkCheck.SERIAL_ROWS;
import static org.scrutineer.internal.format.egk.EgkCheck.SERIAL_STYLES;
import static org.scrutineer.internal.format.egk.EgkCheck.TALLY_COVER;
import static org.scrutineer.internal.format.egk.EgkCheck.TALLY_STYLES;
import static org.scrutineer.internal.format.egk.EgkCheck.TALLY_SUM;
import static org.scrutineer.internal.format.egk.EgkCheck.VOTES_LIMITS;
import static org.scrutineer.internal.format.egk.EgkCheck.VOTES_LINK;
import static org.scrutineer.testvectors.egk.Change.NOTHING;
import static org.scrutineer.testvectors.egk.Change.change;
import static org.scrutineer.testvectors.egk.Change.delete;
import static org.scrutineer.testvectors.egk.Change.drop;
import static org.scrutineer.testvectors.egk.Change.put;
import static org.scrutineer.testvectors.egk.Change.swap;
import static org.scrutineer.testvectors.egk.Recipes.invalid;
import static org.scrutineer.testvectors.egk.Recipes.opened;
import static org.scrutineer.testvectors.egk.Recipes.plain;
import static org.scrutineer.testvectors.egk.Recipes.styled;
import static org.scrutineer.testvectors.egk.Recipes.zeros;

import java.util.List;
import org.scrutineer.testvectors.Case;

/** False decryptions and tallies. */
final class ResultCases {
  private static final String SERIALS = "decrypted_sns.json";
  private static final String VOTES = "decrypted_ballots/dballot-9000000000000000001.json";
  private static final String SELECTION = "/contests/0/selections/0";

  private ResultCases() {}

  static List<Case> decryptions() {
    String entry = "/decryptedSnJsons/0";
    return List.of(
        invalid(
            "false-serial",
            "The guardians prove another serial number.",
            plain().decrypted(0).cheat(Cheat.FALSE_SERIAL),
            NOTHING,
            DECRYPTION),
        invalid(
            "serial-missing",
            "A row has no serial number.",
            plain().decrypted(0),
            drop(SERIALS, "", "decryptedSnJsons", 1),
            SERIAL_ROWS,
            SERIAL_STYLES),
        invalid(
            "serials-swapped",
            "Two serial numbers change rows.",
            plain().decrypted(0),
            swap(SERIALS, "", "decryptedSnJsons", "shuffled_row"),
            SERIAL_LINK),
        invalid(
            "style-not-cast",
            "A row is given a style that nobody cast.",
            plain().decrypted(0),
            change(SERIALS, entry, e -> e.put("ballotStyleIdx", 1)),
            SERIAL_STYLES),
        invalid(
            "votes-without-serials",
            "There are decrypted ballots but no serial numbers.",
            opened(),
            delete(SERIALS),
            ENCODING),
        invalid(
            "foreign-votes",
            "A decrypted ballot names another election.",
            opened(),
            put(VOTES, "", "election_id", zeros()),
            ELECTION),
        invalid(
            "vote-reply",
            "The proof of a decrypted vote is false.",
            opened(),
            put(VOTES, SELECTION + "/proof", "response", zeros()),
            DECRYPTION),
        invalid(
            "vote-erased",
            "A vote is published as 0.",
            opened(),
            change(VOTES, SELECTION, s -> s.put("tally", 0)),
            PLAINTEXT),
        invalid(
            "votes-swapped",
            "Two decrypted votes change selections.",
            opened(),
            swap(VOTES, "/contests/0", "selections", "selection_id"),
            VOTES_LINK),
        invalid(
            "vote-omitted",
            "A decrypted ballot lacks a selection.",
            opened(),
            drop(VOTES, "/contests/0", "selections", 0),
            VOTES_LINK),
        invalid(
            "votes-of-other-row",
            "A decrypted ballot has another's serial number.",
            opened(),
            put(VOTES, "", "id", "9000000000000000002"),
            VOTES_LINK),
        invalid(
            "unknown-serial",
            "No row has a decrypted ballot's serial number.",
            opened(),
            put(VOTES, "", "id", "7"),
            VOTES_LINK),
        invalid(
                "decrypted-double-vote",
                "A selection decrypts to 2.",
                opened().cheat(Cheat.DOUBLE_VOTE),
                NOTHING,
                VOTES_LIMITS)
            .withOptions("--no-ballot-proofs"),
        invalid(
                "decrypted-overvote",
                "A contest decrypts to too many votes.",
                opened().cheat(Cheat.OVERVOTE),
                NOTHING,
                VOTES_LIMITS)
            .withOptions("--no-ballot-proofs"));
  }

  static List<Case> tallies() {
    String tally = "tally.json";
    return List.of(
        invalid(
            "false-count",
            "The guardians prove another total.",
            plain().tally().cheat(Cheat.FALSE_COUNT),
            NOTHING,
            DECRYPTION),
        invalid(
            "count-changed",
            "A total is not the decrypted one.",
            plain().tally(),
            change(tally, SELECTION, s -> s.put("tally", 3)),
            PLAINTEXT),
        invalid(
            "foreign-tally",
            "A tally names another election.",
            plain().tally(),
            put(tally, "", "election_id", zeros()),
            ELECTION),
        invalid(
            "tally-alone",
            "A result has no encrypted tally.",
            plain().tally(),
            delete("encrypted_tally.json"),
            ENCODING),
        invalid(
            "selection-not-tallied",
            "A result lacks a selection.",
            plain().tally(),
            drop(tally, "/contests/0", "selections", 2),
            TALLY_COVER),
        invalid(
            "totals-swapped",
            "Two totals change selections.",
            plain().tally(),
            swap(tally, "/contests/0", "selections", "selection_id"),
            TALLY_SUM),
        invalid(
            "ballot-not-tallied",
            "The tally leaves a ballot out.",
            plain().tally().cheat(Cheat.UNCOUNTED_ROW),
            NOTHING,
            TALLY_SUM),
        invalid(
            "row-not-tallied",
            "A mix's tally leaves a row out.",
            plain().mixTally().cheat(Cheat.UNCOUNTED_ROW),
            NOTHING,
            TALLY_SUM),
        invalid(
            "phantom-vote",
            "A selection that is on no ballot has a vote.",
            styled().tally().cheat(Cheat.PHANTOM_VOTE),
            NOTHING,
            TALLY_SUM),
        invalid(
            "mixed-layouts",
            "A mix of two layouts is tallied by column.",
            styled().mixTally(),
            NOTHING,
            TALLY_STYLES));
  }
}
