package org.scrutineer.testvectors.swisspost;

import static org.scrutineer.internal.format.swisspost.SwissPostCheck.BOXES;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.CARDS;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.CONTEXT;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.DECRYPTION_GAMMA;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.DECRYPTION_PROOF;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.ENCODING;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.GROUP;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.KEY_COMMITMENT;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.KEY_NODES;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.KEY_PRODUCT;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.LENGTH;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.MEMBER;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.RANGE;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.SHAPE;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.TABLE;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.TURNOUT;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.VIEWS;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.VOTES_COUNT;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.VOTES_DECODE;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.VOTES_LISTED;
import static org.scrutineer.testvectors.swisspost.Edits.edit;
import static org.scrutineer.testvectors.swisspost.Edits.number;
import static org.scrutineer.testvectors.swisspost.Edits.to;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.format.swisspost.HashRule;
import org.scrutineer.internal.proof.bayergroth.BayerGrothCheck;
import org.scrutineer.report.Verdict;
import org.scrutineer.testvectors.Case;

/** The cases of the format. Their secrets are short, since the group may not be small. */
public final class SwissPostCases {
  static final int SECRET_BITS = 32;
  private static final String OTHER_ID = "0123456789ABCDEF0123456789ABCDEF";
  private static final UnaryOperator<JsonNode> NEGATE = number(Plan.P::subtract);
  private static final UnaryOperator<JsonNode> PLUS_Q = number(Plan.Q::add);
  private static final UnaryOperator<JsonNode> TIMES_G = number(x -> x.shiftLeft(1).mod(Plan.P));

  private static final Case.Writer SHUFFLE = Edits.shared("shuffle", shuffle(plan(), 4));
  private static final Case.Writer PAIR = Edits.shared("pair", shuffle(plan(), 2));
  private static final Case.Writer TALLY = Edits.shared("tally", tally(plan(), 2));

  private final List<Case> cases = new ArrayList<>();

  private SwissPostCases() {}

  public static List<Case> all() {
    var all = new SwissPostCases();
    all.honest();
    all.falseShuffles();
    all.malformedShuffles();
    all.falseContexts();
    all.falseBoxes();
    all.cases.addAll(AuditCases.all());
    return all.cases;
  }

  private void honest() {
    valid("shuffle", "Four ciphertexts as 2 × 2.", SHUFFLE);
    valid(
        "shuffle-wide",
        "3 × 3 of width 2 under a key of 3.",
        shuffle(plan().width(2).spareKeys(1), 9));
    valid("shuffle-one-row", "Four ciphertexts as one row.", shuffle(plan().oneRow(true), 4));
    valid("shuffle-rule-1.4", "Hash rule 1.4, in hex.", shuffle(plan().rule(HashRule.V1_4), 3));
    valid("shuffle-rule-1.2", "Hash rule 1.2, in hex.", shuffle(plan().rule(HashRule.V1_2), 2));
    valid("tally", "One box with two votes.", TALLY);
    valid(
        "tally-test-box",
        "The same box is marked as a test.",
        edit(
            TALLY,
            "electionEventContextPayload",
            "/electionEventContext/verificationCardSetContexts/0/testBallotBox",
            to(true)));
    valid(
        "tally-padded",
        "An empty box, and one with one write-in, under long keys.",
        tally(plan().width(2).spareKeys(1), 0, 1));
    valid(
        "tally-rule-1.4",
        "Four votes as 2 × 2 under rule 1.4.",
        tally(plan().rule(HashRule.V1_4), 4));
    cases.add(
        Case.of(
            "swisspost/tally-copied-vote",
            "Two cards cast the same ciphertext, and every proof holds.",
            Verdict.INCONCLUSIVE,
            tally(plan().cheat(Cheat.COPY), 2)));
    cases.add(
        Case.of(
            "swisspost/shuffle-free-generator",
            "The generator is large, and no challenge covers it.",
            Verdict.INCONCLUSIVE,
            shuffle(plan().generator(BigInteger.ONE.shiftLeft(3000)), 2)));
  }

  private void falseShuffles() {
    for (Check check : BayerGrothCheck.CHAPTER.checks()) {
      Cheat cheat = Cheat.against(check);
      invalid(
          "shuffle-" + check.id().substring("BG.".length()).toLowerCase(Locale.ROOT),
          "The prover breaks " + check.id() + " and nothing else.",
          shuffle(plan().cheat(cheat), cheat.needsRows() ? 4 : 2),
          check);
    }
    invalid(
        "shuffle-trapdoor",
        "Every equation holds under a key of known powers of g.",
        shuffle(plan().cheat(Cheat.TRAPDOOR), 2),
        KEY_COMMITMENT);
    invalid(
        "shuffle-key-last",
        "The last element of the commitment key is not the derived one.",
        inShuffle("/context/ck/g/1", TIMES_G),
        KEY_COMMITMENT);
    invalid(
        "shuffle-transposed",
        "Six ciphertexts are proved as 3 × 2.",
        shuffle(plan().cheat(Cheat.TRANSPOSE), 6),
        SHAPE);
    invalid(
        "shuffle-one-row-1.4",
        "One row of four, which rule 1.4 does not have.",
        shuffle(plan().rule(HashRule.V1_4).oneRow(true), 4),
        SHAPE);
  }

  private void malformedShuffles() {
    String multiExp = "/input/argument/multi_exp_argument";
    String product = "/input/argument/product_argument";
    String outputs = "/input/statement/shuffled_ciphertexts";
    invalid(
        "shuffle-generator-one", "The generator is 1.", inShuffle("/context/g", to("AQ==")), GROUP);
    invalid(
        "shuffle-small-group",
        "The modulus is 23.",
        edit(inShuffle("/context/p", to("Fw==")), "shuffle", "/context/q", to("Cw==")),
        GROUP);
    invalid(
        "shuffle-order",
        "The order is given as p - 1.",
        inShuffle("/context/q", number(q -> q.shiftLeft(1))),
        GROUP);
    invalid(
        "shuffle-bare-number",
        "A reply is a JSON number.",
        inShuffle(multiExp + "/r", to(1)),
        ENCODING);
    invalid(
        "shuffle-unknown-member",
        "The argument has a member too many.",
        inShuffle(multiExp + "/c_B", to(List.of())),
        ENCODING);
    invalid(
        "shuffle-negated-output",
        "An output is negated, so it is no square.",
        inShuffle(outputs + "/1/phis/0", NEGATE),
        MEMBER);
    invalid(
        "shuffle-commitment-plus-p",
        "A commitment is raised by p.",
        inShuffle(product + "/single_vpa/c_d", number(Plan.P::add)),
        MEMBER);
    invalid(
        "shuffle-reply-plus-q",
        "A reply is raised by q, so the equations still hold.",
        inShuffle(multiExp + "/a/1", PLUS_Q),
        RANGE);
    invalid(
        "shuffle-output-dropped",
        "The last output is missing.",
        inShuffle(outputs, Edits::dropLast),
        LENGTH);
    invalid(
        "shuffle-ragged",
        "One output is wider than the rest.",
        inShuffle(outputs + "/1/phis", Edits::repeatLast),
        LENGTH);
    invalid(
        "shuffle-reply-long",
        "A reply has an entry too many.",
        inShuffle(multiExp + "/a", Edits::repeatLast),
        LENGTH);
    invalid(
        "shuffle-no-hadamard",
        "Two rows and no Hadamard argument.",
        edit(SHUFFLE, "shuffle", product + "/hadamard_argument", old -> NullNode.getInstance()),
        LENGTH);
  }

  private void falseContexts() {
    String context = "electionEventContextPayload";
    String boxes = "/electionEventContext/verificationCardSetContexts";
    String keys = "setupComponentPublicKeysPayload";
    invalid(
        "tally-no-box",
        "The context lists no box, and the tally holds none.",
        edit(Edits.withoutBoxes(TALLY), context, boxes, Edits::dropLast),
        BOXES);
    invalid(
        "tally-box-missing",
        "The tally lacks the box that the context lists.",
        Edits.withoutBoxes(TALLY),
        BOXES);
    invalid(
        "tally-table",
        "A voting option is 4.",
        edit(TALLY, context, boxes + "/0/primesMappingTable/pTable/2/encodedVotingOption", to(4)),
        TABLE);
    invalid(
        "tally-option-twice",
        "The primes for yes and for no both stand for no, and both votes are published as no.",
        edit(
            edit(
                TALLY,
                context,
                boxes + "/0/primesMappingTable/pTable/0/actualVotingOption",
                to("question|no")),
            "tallyComponentVotesPayload",
            "/decodedVotes",
            to(Collections.nCopies(2, List.of("question|no")))),
        TABLE);
    invalid(
        "tally-turnout",
        "Two votes of one eligible voter.",
        edit(TALLY, context, boxes + "/0/numberOfEligibleVoters", to(1)),
        TURNOUT);
    invalid(
        "tally-unknown-card",
        "The card set lacks the voters' cards.",
        edit(
            TALLY, "setupComponentTallyDataPayload", "/verificationCardIds", to(List.of(OTHER_ID))),
        CARDS);
    invalid(
        "tally-node-twice",
        "Two keys are for node 1.",
        edit(
            TALLY,
            keys,
            "/setupComponentPublicKeys/combinedControlComponentPublicKeys/1/nodeId",
            to(1)),
        KEY_NODES);
    invalid(
        "tally-key-product",
        "The election key is not the product of the five.",
        edit(TALLY, keys, "/setupComponentPublicKeys/electionPublicKey/0", TIMES_G),
        KEY_PRODUCT);
  }

  private void falseBoxes() {
    String last = "tallyComponentShufflePayload";
    String votes = "tallyComponentVotesPayload";
    invalid(
        "tally-file-missing",
        "A control component's shuffle is missing.",
        Edits.delete(TALLY, "controlComponentShufflePayload_3"),
        ENCODING);
    invalid(
        "tally-wrong-node",
        "The file of node 2 says node 3.",
        edit(TALLY, "controlComponentShufflePayload_2", "/nodeId", to(3)),
        CONTEXT);
    invalid(
        "tally-views",
        "One control component lists a vote fewer.",
        edit(
            TALLY,
            "controlComponentBallotBoxPayload_3",
            "/confirmedEncryptedVotes",
            Edits::dropLast),
        VIEWS);
    invalid(
        "tally-replaced",
        "The second shuffle replaces a vote, and all later steps are honest.",
        tally(plan().cheat(Cheat.REPLACE), 2),
        BayerGrothCheck.M2);
    invalid(
        "tally-gamma",
        "Every proof holds, and another γ has changed a plaintext.",
        tally(plan().cheat(Cheat.CHANGE_GAMMA), 2),
        DECRYPTION_GAMMA);
    invalid(
        "tally-wrong-place",
        "Step 3 has decryption proofs made for step 2.",
        tally(plan().cheat(Cheat.WRONG_PLACE), 2),
        DECRYPTION_PROOF);
    invalid(
        "tally-plaintext-unproved",
        "The last plaintext has no proof.",
        edit(TALLY, last, "/verifiablePlaintextDecryption/decryptionProofs", Edits::dropLast),
        LENGTH);
    invalid(
        "tally-plaintexts-swapped",
        "Two plaintexts change places, and so do their listed votes.",
        swapped(last, votes),
        DECRYPTION_PROOF);
    invalid(
        "tally-overvote",
        "Every proof holds, and a voter says both yes and no.",
        tally(plan().cheat(Cheat.OVERVOTE), 2),
        VOTES_DECODE);
    invalid(
        "tally-ones",
        "Every proof holds, and a confirmed vote looks like padding.",
        tally(plan().cheat(Cheat.ABSTAIN), 2),
        VOTES_COUNT);
    invalid(
        "tally-listed",
        "Two decoded votes change places.",
        edit(TALLY, votes, "/decodedVotes", Edits::swapFirstTwo),
        VOTES_LISTED);
  }

  private static Case.Writer swapped(String plaintexts, String votes) {
    Case.Writer writer =
        edit(
            TALLY,
            plaintexts,
            "/verifiablePlaintextDecryption/decryptedVotes",
            Edits::swapFirstTwo);
    writer = edit(writer, votes, "/decryptedVotes", Edits::swapFirstTwo);
    return edit(writer, votes, "/decodedVotes", Edits::swapFirstTwo);
  }

  private static Plan plan() {
    return new Plan().secretBits(SECRET_BITS);
  }

  private static Case.Writer shuffle(Plan plan, int N) {
    return (folder, bench) -> plan.writeShuffle(N, folder, bench);
  }

  static Case.Writer tally(Plan plan, Integer... votes) {
    return (folder, bench) -> plan.writeTally(List.of(votes), folder, bench);
  }

  private static Case.Writer inShuffle(String pointer, UnaryOperator<JsonNode> change) {
    return edit(PAIR, "shuffle", pointer, change);
  }

  private void valid(String name, String description, Case.Writer writer) {
    cases.add(Case.valid("swisspost/" + name, description, writer));
  }

  private void invalid(String name, String description, Case.Writer writer, Check failing) {
    cases.add(Case.invalid("swisspost/" + name, description, writer, failing));
  }
}
