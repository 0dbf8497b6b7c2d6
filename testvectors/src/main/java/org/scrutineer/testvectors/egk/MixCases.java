package org.scrutineer.testvectors.egk;

import static org.scrutineer.internal.format.egk.EgkCheck.CHAIN;
import static org.scrutineer.internal.format.egk.EgkCheck.ELECTION;
import static org.scrutineer.internal.format.egk.EgkCheck.ENCODING;
import static org.scrutineer.internal.format.egk.EgkCheck.MEMBER;
import static org.scrutineer.internal.format.egk.EgkCheck.NAME;
import static org.scrutineer.internal.format.egk.EgkCheck.RANGE;
import static org.scrutineer.internal.format.egk.EgkCheck.SHAPE;
import static org.scrutineer.internal.format.egk.EgkCheck.TWO_FORMS;
import static org.scrutineer.internal.proof.ShuffleCheck.TW_A;
import static org.scrutineer.internal.proof.ShuffleCheck.TW_B;
import static org.scrutineer.internal.proof.ShuffleCheck.TW_C;
import static org.scrutineer.internal.proof.ShuffleCheck.TW_D;
import static org.scrutineer.internal.proof.ShuffleCheck.TW_F;
import static org.scrutineer.testvectors.egk.Change.NOTHING;
import static org.scrutineer.testvectors.egk.Change.change;
import static org.scrutineer.testvectors.egk.Change.delete;
import static org.scrutineer.testvectors.egk.Change.put;
import static org.scrutineer.testvectors.egk.Change.repeatFirst;
import static org.scrutineer.testvectors.egk.Recipes.base64;
import static org.scrutineer.testvectors.egk.Recipes.integers;
import static org.scrutineer.testvectors.egk.Recipes.invalid;
import static org.scrutineer.testvectors.egk.Recipes.plain;
import static org.scrutineer.testvectors.egk.Recipes.point;
import static org.scrutineer.testvectors.egk.Recipes.residue;
import static org.scrutineer.testvectors.egk.Recipes.unordered;
import static org.scrutineer.testvectors.egk.Recipes.zeros;

import java.util.List;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.check.Check;
import org.scrutineer.testvectors.Case;
import org.scrutineer.testvectors.egk.Blueprint.Form;

/** False mixes, and false chains of them. */
final class MixCases {
  private static final String CONFIG = "mix1/mix_config.json";
  private static final String PROOF = "mix1/proof_of_shuffle.json";
  private static final String ROWS = "mix1/ShuffledBallots.json";
  private static final Check[] EVERY_EQUATION = {TW_A, TW_B, TW_C, TW_D, TW_F};

  private MixCases() {}

  static List<Case> all() {
    String cell = "/rows/1/elems/2";
    return List.of(
        invalid(
            "no-seed",
            "No mix starts from the ballots.",
            plain(),
            change(CONFIG, "", config -> config.remove("nonces_seed")),
            CHAIN),
        invalid(
            "two-seeds",
            "Two mixes start from the ballots.",
            plain().mixes("mix1", "mix2"),
            put("mix2/mix_config.json", "", "nonces_seed", zeros()),
            CHAIN),
        invalid(
            "foreign-mix",
            "A mix names another election.",
            plain(),
            put(CONFIG, "", "election_id", zeros()),
            ELECTION),
        invalid(
                "wrong-order",
                "The given order is not that in which the mixes ran.",
                unordered(),
                NOTHING,
                EVERY_EQUATION)
            .withOptions("--mix-order", "b,a,c"),
        invalid(
            "other-seed",
            "The first input is not the one that was mixed.",
            plain(),
            put(CONFIG, "", "nonces_seed", zeros()),
            EVERY_EQUATION),
        invalid("no-proof", "The proof of shuffle is missing.", plain(), delete(PROOF), ENCODING),
        invalid(
            "point-prefix",
            "A point starts with 04.",
            plain(),
            put(ROWS, cell, "pad", point(4, 0)),
            ENCODING),
        invalid(
            "reply-out-of-range",
            "A reply is above the order.",
            plain(),
            put(PROOF, "", "kA", base64(FixedWidth.repeat(new byte[] {-1}, 32))),
            RANGE),
        invalid(
            "zero-residue",
            "An output is 0.",
            integers(),
            put(ROWS, cell, "pad", residue(0)),
            MEMBER),
        invalid(
            "outside-subgroup",
            "An output is a unit outside the subgroup.",
            integers(),
            put(ROWS, cell, "data", residue(2)),
            MEMBER),
        invalid(
            "other-width",
            "The configuration misstates the width.",
            plain(),
            change(CONFIG, "", config -> config.put("width", 6)),
            SHAPE),
        invalid(
            "ragged-row",
            "The last row has a further ciphertext.",
            plain(),
            repeatFirst(ROWS, "/rows/2"),
            SHAPE),
        invalid("long-reply", "kB has a further entry.", plain(), repeatFirst(PROOF, "/kB"), SHAPE),
        invalid(
            "other-name",
            "The configuration renames the second mix.",
            plain().mixes("mix1", "mix2"),
            put("mix2/mix_config.json", "", "mix_name", "other"),
            NAME),
        invalid(
            "forms-differ",
            "The JSON rows are not the binary rows.",
            plain().form(Form.BOTH),
            change(ROWS, cell, c -> c.set("pad", c.get("data"))),
            TWO_FORMS),
        invalid(
            "changed-plaintext",
            "A mix changes a plaintext and proves the result.",
            plain().cheat(Cheat.CHANGED_PLAINTEXT),
            NOTHING,
            TW_F));
  }
}
