package org.scrutineer.testvectors.swisspost;

import static org.scrutineer.internal.format.swisspost.AuditCheck.BOX_KIND;
import static org.scrutineer.internal.format.swisspost.AuditCheck.BOX_TABLE;
import static org.scrutineer.internal.format.swisspost.AuditCheck.BOX_VOTERS;
import static org.scrutineer.internal.format.swisspost.AuditCheck.CLIENT_EQUALITY;
import static org.scrutineer.internal.format.swisspost.AuditCheck.CLIENT_EXPONENTIATION;
import static org.scrutineer.internal.format.swisspost.AuditCheck.KEY_CODES;
import static org.scrutineer.internal.format.swisspost.AuditCheck.KEY_PROOF;
import static org.scrutineer.internal.format.swisspost.AuditCheck.PRIMES_LIST;
import static org.scrutineer.internal.format.swisspost.AuditCheck.PRIMES_USED;
import static org.scrutineer.internal.format.swisspost.AuditCheck.RESULT;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SAME_CODE_KEYS;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SAME_MIXING_KEYS;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SAME_PROOFS;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SEED;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_BOUNDS;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_CARDS;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_EVENT;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_FILES;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_FOLDER;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_GROUP;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_MAXIMA;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_NODE;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_OPTIONS;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_SETS;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_VOTERS;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SIGNED_CARDS;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SIGNED_CONFIGURATION;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SIGNED_EVENT;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SIGNED_NODE_KEYS;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SIGNED_RESULT;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SIGNED_SETUP_KEYS;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SIGNED_SHUFFLE;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SIGNED_TALLY;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SIGNED_VIEW;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SIGNED_VOTES;
import static org.scrutineer.internal.format.swisspost.AuditCheck.TALLY_FILES;
import static org.scrutineer.testvectors.swisspost.Edits.delete;
import static org.scrutineer.testvectors.swisspost.Edits.edit;
import static org.scrutineer.testvectors.swisspost.Edits.exchange;
import static org.scrutineer.testvectors.swisspost.Edits.number;
import static org.scrutineer.testvectors.swisspost.Edits.packed;
import static org.scrutineer.testvectors.swisspost.Edits.replace;
import static org.scrutineer.testvectors.swisspost.Edits.shared;
import static org.scrutineer.testvectors.swisspost.Edits.then;
import static org.scrutineer.testvectors.swisspost.Edits.to;
import static org.scrutineer.testvectors.swisspost.SwissPostCases.tally;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.IntNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.format.swisspost.SmallPrimes;
import org.scrutineer.testvectors.Case;

/**
 * The cases of the whole verification. Those on the setup have no tally, and only those on
 * signatures are signed. The large false ones are packed.
 */
final class AuditCases {
  private static final String EVENT = "electionEventContextPayload";
  private static final String KEYS = "setupComponentPublicKeysPayload";
  private static final String OWN_KEYS = "controlComponentPublicKeysPayload.2";
  private static final String CARD_SET = "setupComponentTallyDataPayload";
  private static final String CONFIGURATION = "configuration-anonymized";
  private static final String RESULT_FILE = "eCH-0222.*";
  private static final String BOX = "/electionEventContext/verificationCardSetContexts/0";

  private static final Case.Writer NOTHING = (folder, bench) -> {};
  private static final Case.Writer SETUP = shared("setup", tally(plan().tallied(false), 1));
  private static final Case.Writer TWO_SETS =
      shared("two sets", tally(plan().tallied(false), 1, 1));
  private static final Case.Writer WHOLE = shared("whole", tally(plan(), 2));
  private static final Case.Writer SIGNED_SETUP =
      shared("signed setup", then(SETUP, Signer::signAll));
  private static final Case.Writer SIGNED = shared("signed", then(WHOLE, Signer::signAll));

  private static final UnaryOperator<JsonNode> TIMES_FOUR =
      number(x -> x.shiftLeft(2).mod(plan().p()));

  private final List<Case> cases = new ArrayList<>();

  private AuditCases() {}

  static List<Case> all() {
    var all = new AuditCases();
    all.honest();
    all.falseSignatures();
    all.misplacedFiles();
    all.falseKeys();
    all.falseEvents();
    all.otherConfigurations();
    all.falseTallies();
    return all.cases;
  }

  private void honest() {
    cases.add(
        trusting(
            Case.valid(
                "swisspost/audit",
                "A whole signed election with one question and two votes.",
                SIGNED)));
    cases.add(
        trusting(
            Case.valid(
                "swisspost/audit-setup",
                "A signed context, as before voting opens.",
                SIGNED_SETUP)));
    cases.add(
        Case.valid(
            "swisspost/audit-elections",
            "A question, an election by lists and one with a write-in, in two circles, unsigned.",
            tally(plan().whole(1, true).width(2), 2)));
  }

  private void falseSignatures() {
    forged(
        "configuration",
        "The date was changed after the canton signed.",
        replace(SIGNED_SETUP, CONFIGURATION, "2030-01-06", "2030-01-13"),
        SIGNED_CONFIGURATION);
    forged(
        "keys",
        "The setup component's keys have no signature.",
        replace(SIGNED_SETUP, KEYS, ",.signature.:.*}}", "}"),
        SIGNED_SETUP_KEYS);
    forged(
        "node",
        "A key file has the signature of another control component.",
        signatureOf(SIGNED_SETUP, "controlComponentPublicKeysPayload.1", OWN_KEYS),
        SIGNED_NODE_KEYS);
    forged(
        "cards",
        "A card's key was replaced after signing.",
        edit(SIGNED_SETUP, CARD_SET, "/verificationCardPublicKeys/1/0", TIMES_FOUR),
        SIGNED_CARDS);
    forged(
        "event",
        "The tenant was changed after signing.",
        edit(SIGNED_SETUP, EVENT, "/tenantId", to("yy")),
        SIGNED_EVENT);
    forged(
        "view",
        "One list of confirmed votes was reordered after signing.",
        edit(
            SIGNED,
            "controlComponentBallotBoxPayload_2",
            "/confirmedEncryptedVotes",
            Edits::swapFirstTwo),
        SIGNED_VIEW);
    forged(
        "shuffle",
        "A shuffle has its author's signature on the confirmed votes.",
        signatureOf(
            SIGNED, "controlComponentBallotBoxPayload_4", "controlComponentShufflePayload_4"),
        SIGNED_SHUFFLE);
    forged(
        "tally",
        "The last shuffle has the signature on the decoded votes.",
        signatureOf(SIGNED, "tallyComponentVotesPayload", "tallyComponentShufflePayload"),
        SIGNED_TALLY);
    forged(
        "votes",
        "The decoded votes have the signature on the last shuffle.",
        signatureOf(SIGNED, "tallyComponentShufflePayload", "tallyComponentVotesPayload"),
        SIGNED_VOTES);
    forged(
        "result",
        "The result's header was changed after signing.",
        replace(SIGNED, RESULT_FILE, ">prover<", ">forger<"),
        SIGNED_RESULT);
  }

  private void misplacedFiles() {
    invalid(
        "file-missing",
        "A control component's key file is missing.",
        delete(SETUP, OWN_KEYS),
        SETUP_FILES);
    invalid(
        "other-group",
        "A key file has the generator 4.",
        edit(SETUP, OWN_KEYS, "/encryptionGroup/g", to("BA==")),
        SETUP_GROUP);
    invalid(
        "other-node",
        "Two key files have each other's names.",
        exchange(SETUP, "controlComponentPublicKeysPayload.*"),
        SETUP_NODE);
    invalid(
        "other-event",
        "A key file is for another event.",
        edit(SETUP, OWN_KEYS, "/electionEventId", to("0".repeat(32))),
        SETUP_EVENT);
    invalid(
        "other-folder",
        "Two card sets lie in each other's folders.",
        exchange(TWO_SETS, CARD_SET),
        SETUP_FOLDER);
    invalid(
        "further-set",
        "There is a card set that the event does not list.",
        then(
            SETUP,
            folder -> {
              Path listed = Edits.find(folder, CARD_SET).get(0);
              Files.copy(
                  listed,
                  Files.createDirectory(
                          folder.resolve("context/verificationCardSets/" + "0".repeat(32)))
                      .resolve(listed.getFileName()));
            }),
        SETUP_SETS);
    invalid(
        "card-twice",
        "Two card sets have one card in common.",
        edit(TWO_SETS, CARD_SET, "/verificationCardIds/0", to("0".repeat(32))),
        SETUP_CARDS);
  }

  private void falseKeys() {
    String own = "/controlComponentPublicKeys/";
    invalid(
        "own-code-key",
        "A control component states another return code key.",
        edit(SETUP, OWN_KEYS, own + "ccrjChoiceReturnCodesEncryptionPublicKey/0", TIMES_FOUR),
        SAME_CODE_KEYS);
    invalid(
        "own-mixing-key",
        "A control component states another mixing key.",
        edit(SETUP, OWN_KEYS, own + "ccmjElectionPublicKey/0", TIMES_FOUR),
        SAME_MIXING_KEYS);
    invalid(
        "own-proof",
        "A control component states another proof.",
        edit(SETUP, OWN_KEYS, own + "ccmjSchnorrProofs/0/_z", TIMES_FOUR),
        SAME_PROOFS);
    invalid(
        "code-key-product",
        "The return code key is not the product of the four.",
        edit(
            SETUP,
            KEYS,
            "/setupComponentPublicKeys/choiceReturnCodesEncryptionPublicKey/0",
            TIMES_FOUR),
        KEY_CODES);
    invalid(
        "key-proof",
        "The board's proof was made for the place of a control component.",
        tally(plan().tallied(false).cheat(Cheat.BOARD_AS_NODE), 1),
        KEY_PROOF);
  }

  private void falseEvents() {
    invalid(
        "later-prime",
        "The group is that of the seed's second safe prime.",
        tally(plan().step(Plan.SECOND_STEP).tallied(false), 1),
        SEED);
    invalid(
        "small-primes",
        "The last small prime is missing.",
        edit(SETUP, EVENT, "/smallPrimes", Edits::dropLast),
        PRIMES_LIST);
    invalid(
        "prime-skipped",
        "An option has the fourth small prime in place of the third.",
        event(
            BOX + "/primesMappingTable/pTable/2/encodedVotingOption",
            old -> IntNode.valueOf(SmallPrimes.of(plan().p()).get(3))),
        PRIMES_USED);
    invalid(
        "grace-period",
        "The grace period is a second over an hour.",
        event(BOX + "/gracePeriod", to(3601)),
        SETUP_BOUNDS);
    invalid(
        "maximum",
        "No box has as many options as the stated maximum.",
        event("/electionEventContext/maximumNumberOfVotingOptions", to(4)),
        SETUP_MAXIMA);
  }

  private void otherConfigurations() {
    invalid(
        "other-answer",
        "The configuration words an answer otherwise than the table.",
        replace(SETUP, CONFIGURATION, ">Oui<", ">Non<"),
        SETUP_OPTIONS,
        BOX_TABLE);
    invalid(
        "voter-total",
        "The configuration's total is not that of its register.",
        replace(SETUP, CONFIGURATION, "<voterTotal>2", "<voterTotal>3"),
        SETUP_VOTERS);
    invalid(
        "answers-reordered",
        "The table has the configuration's answers in another order.",
        replace(SETUP, CONFIGURATION, "<answerPosition>1", "<answerPosition>4"),
        BOX_TABLE);
    invalid(
        "voter-moved",
        "The register has a voter in another box than the event, and the totals agree.",
        replace(TWO_SETS, CONFIGURATION, "<authorization>box0", "<authorization>box1"),
        BOX_VOTERS);
    invalid(
        "test-box",
        "A real box is marked as a test, so its votes would not count.",
        event(BOX + "/testBallotBox", to(true)),
        BOX_KIND);
  }

  private void falseTallies() {
    invalid(
        "result-missing",
        "The tally has no result file.",
        packed(delete(WHOLE, RESULT_FILE)),
        TALLY_FILES);
    invalid(
        "foreign-card",
        "The votes are raised to other secrets than their cards'.",
        packed(tally(plan().cheat(Cheat.FOREIGN_CARD), 2)),
        CLIENT_EXPONENTIATION);
    invalid(
        "other-codes",
        "The return codes are asked for other votes than are cast.",
        packed(tally(plan().cheat(Cheat.OTHER_CODES), 2)),
        CLIENT_EQUALITY);
    invalid(
        "vote-moved",
        "The result file moves a vote from yes to no.",
        packed(
            replace(
                WHOLE,
                RESULT_FILE,
                "<ballotRawData>.*?</ballotRawData>(<ballotRawData>.*?</ballotRawData>)",
                "$1$1")),
        RESULT);
  }

  private static Plan plan() {
    return new Plan().secretBits(SwissPostCases.SECRET_BITS).whole(1, false);
  }

  /** A setup whose keys are proved for the altered event. */
  private static Case.Writer event(String pointer, UnaryOperator<JsonNode> change) {
    return tally(plan().tallied(false).beforeKeys(edit(NOTHING, EVENT, pointer, change)), 1);
  }

  private static Case.Writer signatureOf(Case.Writer base, String from, String to) {
    return (folder, bench) -> {
      base.write(folder, bench);
      JsonNode signature =
          new ObjectMapper()
              .readTree(Edits.find(folder, from).get(0).toFile())
              .required("signature");
      edit(NOTHING, to, "/signature", old -> signature).write(folder, bench);
    };
  }

  private static Case trusting(Case signed) {
    return signed.withOptions("--trust", Case.FOLDER + "/trust");
  }

  private void forged(String name, String description, Case.Writer writer, Check failing) {
    cases.add(
        trusting(
            Case.invalid(
                "swisspost/audit-signature-" + name, description, packed(writer), failing)));
  }

  private void invalid(String name, String description, Case.Writer writer, Check... failing) {
    cases.add(Case.invalid("swisspost/audit-" + name, description, writer, failing));
  }
}
