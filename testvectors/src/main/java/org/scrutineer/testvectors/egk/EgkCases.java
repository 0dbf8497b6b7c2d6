package org.scrutineer.testvectors.egk;

import static org.scrutineer.internal.format.egk.EgkCheck.BALLOTS;
import static org.scrutineer.internal.format.egk.EgkCheck.BALLOT_CODE;
import static org.scrutineer.internal.format.egk.EgkCheck.BALLOT_COPY;
import static org.scrutineer.internal.format.egk.EgkCheck.BALLOT_LINKS;
import static org.scrutineer.internal.format.egk.EgkCheck.BALLOT_PROOF;
import static org.scrutineer.internal.format.egk.EgkCheck.BALLOT_STYLE;
import static org.scrutineer.internal.format.egk.EgkCheck.CHALLENGED;
import static org.scrutineer.internal.format.egk.EgkCheck.ELECTION;
import static org.scrutineer.internal.format.egk.EgkCheck.GROUP;
import static org.scrutineer.internal.format.egk.EgkCheck.GUARDIANS;
import static org.scrutineer.internal.format.egk.EgkCheck.GUARDIAN_PROOF;
import static org.scrutineer.internal.format.egk.EgkCheck.HASHES;
import static org.scrutineer.internal.format.egk.EgkCheck.KEY;
import static org.scrutineer.internal.format.egk.EgkCheck.MANIFEST;
import static org.scrutineer.internal.format.egk.EgkCheck.MEMBER;
import static org.scrutineer.internal.format.egk.EgkCheck.PLAINTEXT;
import static org.scrutineer.internal.format.egk.EgkCheck.SHAPE;
import static org.scrutineer.internal.format.egk.EgkCheck.TALLY_COUNT;
import static org.scrutineer.internal.format.egk.EgkCheck.TALLY_VOTES;
import static org.scrutineer.testvectors.egk.Change.NOTHING;
import static org.scrutineer.testvectors.egk.Change.copy;
import static org.scrutineer.testvectors.egk.Change.drop;
import static org.scrutineer.testvectors.egk.Change.extraBallot;
import static org.scrutineer.testvectors.egk.Change.put;
import static org.scrutineer.testvectors.egk.Recipes.altered;
import static org.scrutineer.testvectors.egk.Recipes.integers;
import static org.scrutineer.testvectors.egk.Recipes.invalid;
import static org.scrutineer.testvectors.egk.Recipes.plain;
import static org.scrutineer.testvectors.egk.Recipes.point;
import static org.scrutineer.testvectors.egk.Recipes.styled;
import static org.scrutineer.testvectors.egk.Recipes.unordered;
import static org.scrutineer.testvectors.egk.Recipes.valid;
import static org.scrutineer.testvectors.egk.Recipes.zeros;

import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.scrutineer.internal.format.egk.DigestRule;
import org.scrutineer.internal.format.egk.EgkCheck;
import org.scrutineer.report.Verdict;
import org.scrutineer.testvectors.Case;
import org.scrutineer.testvectors.egk.Blueprint.Form;

/** The cases of the egk format. */
public final class EgkCases {
  private static final String KEYS = "election_initialized.json";
  private static final String BALLOT = "encrypted_ballots/eballot-ballot0.json";
  private static final String SELECTION = "/contests/0/selections/0";
  private static final String OPENING = "challenged_ballots/dballot-spoiled.json";

  private EgkCases() {}

  public static List<Case> all() {
    return Stream.of(
            honest(),
            setup(),
            ballots(),
            MixCases.all(),
            ResultCases.decryptions(),
            ResultCases.tallies())
        .flatMap(List::stream)
        .toList();
  }

  private static List<Case> honest() {
    Blueprint everything = styled().ballots(11).devices().mixes("round9", "round10", "round11");
    return List.of(
        valid("one-mix", "One mix and nothing else.", plain()),
        valid("one-ballot", "A mix of one row.", plain().ballots(1).form(Form.BINARY).mixTally()),
        valid(
            "everything",
            "Two styles, devices, three mixes and all decryptions.",
            everything.form(Form.BOTH).decrypted(4).tally()),
        valid(
            "every-file",
            "A small record with a file of each kind.",
            plain().ballots(2).width(4).devices().form(Form.BOTH).decrypted(1).tally().mixTally()),
        valid(
            "early-dialect",
            "Hashes are reduced modulo the field's prime.",
            plain().dialect(DigestRule.EARLY).decrypted(1)),
        valid(
            "integer-group",
            "The 4096-bit group.",
            integers().form(Form.BINARY).decrypted(1).tally()),
        valid("given-order", "The mixes ran out of name order.", unordered())
            .withOptions("--mix-order", "b,c,a"),
        valid(
            "kept-pads",
            "The mix does not re-encrypt, which draws a warning.",
            plain().cheat(Cheat.KEPT_PADS)),
        valid(
            "repeated-serial",
            "Two rows have one serial number, which draws a warning.",
            plain().cheat(Cheat.REPEATED_SERIAL).decrypted(0)),
        valid(
            "found-order",
            "The mixes ran out of name order, which the verifier finds.",
            unordered()),
        valid(
                "unchecked-overvote",
                "Ballot proofs are left out, and there is no tally.",
                plain().cheat(Cheat.OVERVOTE))
            .withOptions("--no-ballot-proofs"),
        Case.of(
                "egk/tally-without-proofs",
                "Ballot proofs are left out under a tally.",
                Verdict.INCONCLUSIVE,
                altered(plain().tally(), NOTHING))
            .withOptions("--no-ballot-proofs"),
        Case.valid(
            "egk/challenged-ballot",
            "A challenged ballot is opened, and not mixed.",
            altered(plain().challenged(), NOTHING)),
        Case.valid(
            "egk/copied-file",
            "A desktop has made a copy of a ballot's file.",
            altered(plain(), copy(BALLOT, "encrypted_ballots/eballot-ballot0 (1).json"))),
        Case.of(
            "egk/no-mix",
            "The ballots are tallied, and there is no mix.",
            Verdict.INCONCLUSIVE,
            altered(
                plain().tally(),
                record -> {
                  for (String file :
                      List.of(
                          "mix_config.json", "proof_of_shuffle.json", "ShuffledBallots.json", "")) {
                    Files.delete(record.resolve("mix1").resolve(file));
                  }
                })),
        Case.of(
            "egk/unproved-tally",
            "A tally lies under a name that the format does not have.",
            Verdict.INCONCLUSIVE,
            altered(
                plain().tally(),
                record -> Files.move(record.resolve("tally.json"), record.resolve("final.json")))),
        Case.of(
            "egk/other-group",
            "The group is not supported.",
            Verdict.UNVERIFIABLE,
            altered(plain(), put("constants.json", "", "name", "Integer3072"))),
        Case.of(
                "egk/order-incomplete",
                "The given order leaves a mix out.",
                Verdict.UNVERIFIABLE,
                unordered()::write)
            .withOptions("--mix-order", "b,c"));
  }

  private static List<Case> setup() {
    return List.of(
        invalid(
            "other-curve",
            "The curve has another b.",
            plain(),
            put("constants.json", "/constants", "b", "7"),
            GROUP),
        invalid(
            "other-order",
            "The order, which no hash covers, is false.",
            plain(),
            put("constants.json", "/constants", "order", "7"),
            GROUP),
        invalid(
            "other-cofactor",
            "The cofactor, which no hash covers, is false.",
            integers(),
            put("constants.json", "/constants", "cofactor", "2"),
            GROUP),
        invalid(
            "repeated-style",
            "Two styles have one id.",
            plain(),
            put("manifest.json", "/ballot_styles/1", "object_id", "style0"),
            MANIFEST),
        invalid(
            "renamed-candidate",
            "The manifest was changed after it was hashed.",
            plain(),
            put("manifest.json", "/candidates/0", "object_id", "other"),
            HASHES),
        invalid(
            "repeated-guardian",
            "Two guardians have one x.",
            plain().cheat(Cheat.REPEATED_GUARDIAN),
            NOTHING,
            GUARDIANS),
        invalid(
            "missing-coefficient",
            "A guardian's polynomial is too short.",
            plain(),
            drop(KEYS, "/guardians/1", "coefficient_proofs", 1),
            GUARDIANS),
        invalid(
            "guardian-reply",
            "A guardian's reply is false.",
            plain(),
            put(KEYS, "/guardians/2/coefficient_proofs/1", "response", zeros()),
            GUARDIAN_PROOF),
        invalid(
            "foreign-key",
            "The joint key is not the guardians'.",
            plain().cheat(Cheat.FOREIGN_KEY),
            NOTHING,
            KEY),
        invalid(
            "neutral-key",
            "The guardians' keys cancel.",
            plain().cheat(Cheat.NEUTRAL_KEY),
            NOTHING,
            KEY));
  }

  private static List<Case> ballots() {
    String chain = "encrypted_ballots/device0/ballot_chain.json";
    String inDevice = "encrypted_ballots/device0/eballot-ballot0.json";
    return List.of(
        invalid(
            "no-ballots",
            "No ballot is cast.",
            plain().ballots(1),
            put(BALLOT, "", "state", "UNKNOWN"),
            BALLOTS),
        invalid(
            "unknown-state",
            "A further ballot has a state that does not exist.",
            plain(),
            extraBallot("cast"),
            BALLOTS),
        invalid(
            "ballot-twice",
            "One ballot is in two files.",
            plain(),
            copy(BALLOT, "encrypted_ballots/eballot-copy.json"),
            BALLOTS,
            EgkCheck.BALLOT_COPY),
        invalid(
            "beside-devices",
            "A ballot lies beside the device folders.",
            plain().devices(),
            record -> {
              Files.move(record.resolve(inDevice), record.resolve(BALLOT));
              Files.delete(record.resolve(chain));
            },
            BALLOTS),
        invalid(
            "not-in-chain",
            "A device's list omits one of its ballots.",
            plain().devices(),
            drop(chain, "", "ballot_ids", 0),
            BALLOTS),
        invalid(
            "foreign-ballot",
            "A ballot names another election.",
            plain(),
            put(BALLOT, "", "election_id", zeros()),
            ELECTION),
        invalid(
            "other-style",
            "A ballot has more contests than its style.",
            styled(),
            put(BALLOT, "", "ballot_style_id", "style1"),
            BALLOT_STYLE),
        invalid(
            "ballot-off-curve",
            "A vote is no point of the curve.",
            plain(),
            put(BALLOT, SELECTION + "/encrypted_vote", "pad", point(2, 1)),
            MEMBER,
            BALLOT_CODE),
        invalid(
            "ballot-not-mixed",
            "A cast ballot is left out of the mix.",
            plain(),
            extraBallot("CAST"),
            BALLOT_COPY,
            SHAPE),
        invalid(
            "copied-vote",
            "A ballot is cast again under another id.",
            plain().cheat(Cheat.COPIED_VOTE),
            NOTHING,
            BALLOT_COPY),
        invalid(
            "other-receipt",
            "A ballot has a confirmation code that is not its own.",
            plain(),
            put(BALLOT, "", "confirmation_code", zeros()),
            BALLOT_CODE),
        invalid(
            "broken-chain",
            "A device's list has its ballots in another order than their codes.",
            plain().devices(),
            Change.change(
                chain,
                "",
                list ->
                    list.withArrayProperty("ballot_ids")
                        .add(list.withArrayProperty("ballot_ids").remove(0))),
            BALLOT_LINKS),
        invalid(
            "opening-of-cast-ballot",
            "An opening names a ballot whose ciphertexts it does not have.",
            plain().challenged(),
            put(OPENING, "", "id", "ballot0"),
            CHALLENGED),
        invalid(
            "false-opening",
            "The opening of a challenged ballot shows another vote.",
            plain().challenged(),
            Change.change(OPENING, SELECTION, vote -> vote.put("tally", 0)),
            PLAINTEXT),
        invalid(
            "ballot-count",
            "A tally states more ballots than were cast.",
            plain().tally(),
            Change.change(
                "tally.json", "/contests/0", contest -> contest.put("ballot_count", 5000)),
            TALLY_COUNT),
        invalid(
            "votes-against-tally",
            "Two rows exchange their styles, so the decrypted ballots differ from the totals.",
            styled().ballots(2).cheat(Cheat.SWAPPED_STYLES).decrypted(2).tally(),
            NOTHING,
            TALLY_VOTES),
        invalid(
            "double-vote",
            "A selection holds 2.",
            plain().cheat(Cheat.DOUBLE_VOTE),
            NOTHING,
            BALLOT_PROOF),
        invalid(
            "overvote",
            "A contest holds more votes than it allows.",
            plain().cheat(Cheat.OVERVOTE),
            NOTHING,
            BALLOT_PROOF),
        invalid(
            "short-range-proof",
            "A range proof lacks a branch.",
            plain(),
            drop(BALLOT, SELECTION + "/proof", "proofs", 1),
            BALLOT_PROOF));
  }
}
