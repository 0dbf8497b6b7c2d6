package org.scrutineer.testvectors.belenios;

import static org.scrutineer.internal.format.belenios.BeleniosCheck.ARCHIVE;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.AUTHORITY;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.BALLOT_ELECTION;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.BIT;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.BLANK;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.CERT;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.CHAIN;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.CREDENTIALS;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.DECRYPTION;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.ELECTION;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.ELIGIBLE;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.ENCODING;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.HASH;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.KEY;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.KNOWLEDGE;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.LIST;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.MEMBER;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.NONZERO;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.ORDER;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.OVERALL;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.OWNER;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.PAYLOAD;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.POK;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.QUORUM;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.RANGE;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.REPLAY;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.RESULT;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.SHAPE;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.SIGNATURE;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.TALLY;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.THRESHOLD;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.TURNOUT;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.WEIGHTS;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.format.belenios.Archive;
import org.scrutineer.internal.proof.ShuffleCheck;
import org.scrutineer.report.Verdict;
import org.scrutineer.testvectors.Case;
import org.scrutineer.testvectors.belenios.Election.Part;
import org.scrutineer.testvectors.proof.Blend;

/** The Belenios cases. */
public final class BeleniosCases {
  private static final String CURVE = "Ed25519";

  /** The point of order 2. */
  private static final String SMALL_ORDER = "7" + "f".repeat(61) + "ec";

  private static final String NEUTRAL = "0".repeat(63) + "1";
  private static final String GENERATOR = "66".repeat(31) + "58";
  private static final UnaryOperator<JsonNode> ONE = text("1");

  private BeleniosCases() {}

  public static List<Case> all() {
    return Stream.of(notInvalid(), archives(), setups(), ballots(), counting())
        .flatMap(List::stream)
        .toList();
  }

  private static Election plain() {
    return new Election(CURVE, 1, Poll.plain(2, 1, 1));
  }

  private static Election lists() {
    return new Election(CURVE, 1, Poll.lists(2, 2));
  }

  private static Election mixed() {
    return new Election(CURVE, 2, Poll.mixed(3));
  }

  private static Election threshold() {
    return plain().withTrustees(0, 3, 2);
  }

  private static List<Case> notInvalid() {
    return List.of(
        Case.valid(
            "belenios/plain",
            "Weighted votes, a blank one and a revote, with the authority's certificate.",
            new Election(CURVE, 4, Poll.plain(3, 1, 2).orBlank())
                .withRevotes(1)
                .weighted()
                .certified()),
        Case.valid(
            "belenios/lists",
            "A question with two lists.",
            new Election(CURVE, 2, Poll.lists(3, 2))),
        Case.valid(
            "belenios/mixed",
            "A plain question between two mixed ones, two shuffles, a revote, a single trustee and a set.",
            new Election(CURVE, 3, Poll.mixed(3).orBlank(), Poll.plain(2, 0, 1), Poll.mixed(19))
                .withRevotes(1)
                .withShuffles(2)
                .withTrustees(1, 3, 2)),
        Case.valid(
            "belenios/typed-plain",
            "A plain question has a type, and a credential that nobody uses is neutral.",
            plain()
                .with(
                    Part.ELECTION,
                    "/questions/0",
                    question -> Draft.object().put("type", "Homomorphic").set("value", question))
                .with(Part.CREDENTIALS, "/1", text(NEUTRAL))),
        Case.valid(
            "belenios/rfc-3526",
            "A mixed question in the safe-prime group.",
            new Election("RFC-3526-2048", 2, Poll.mixed(3))),
        Case.valid(
            "belenios/belenios-2048",
            "The group of short order, and a set in the oldest form.",
            new Election("BELENIOS-2048", 1, Poll.plain(2, 1, 1)).withTrustees(0, 2, 2).old()),
        Case.valid(
            "belenios/no-ballots",
            "Nobody has voted, and an empty list is shuffled.",
            new Election(CURVE, 0, Poll.mixed(2), Poll.plain(2, 1, 1))),
        Case.valid(
            "belenios/false-share-dropped",
            "A member of a set gives a false share, and the others suffice.",
            threshold().with(Part.SHARE, "/decryption_factors/0/0", text(GENERATOR))),
        Case.valid(
            "belenios/outside-share-dropped",
            "The same, with a factor outside the group.",
            threshold().with(Part.SHARE, "/decryption_factors/0/0", text(SMALL_ORDER))),
        Case.of(
            "belenios/open",
            "Voting has not been closed.",
            Verdict.INCONCLUSIVE,
            plain().withEvents(events -> events.subList(2, events.size()).clear())),
        Case.of(
            "belenios/no-result",
            "All is there but the result.",
            Verdict.INCONCLUSIVE,
            mixed().withEvents(events -> events.remove(events.size() - 1))),
        Case.of(
            "belenios/wide-question",
            "A mixed question has so many answers that a false factor could pass.",
            Verdict.INCONCLUSIVE,
            new Election(CURVE, 1, Poll.mixed(20))),
        Case.of(
            "belenios/eight-trustees",
            "So many shares are combined that their makers together could forge them.",
            Verdict.INCONCLUSIVE,
            new Election(CURVE, 1, Poll.plain(1, 0, 1)).withTrustees(8, 0, 0)),
        Case.of(
            "belenios/odd-embedding",
            "A voter sets bits above the answer's bytes.",
            Verdict.INCONCLUSIVE,
            mixed().voting(9, 1, 2, 3)),
        Case.of(
            "belenios/version-2",
            "The election has another version.",
            Verdict.UNVERIFIABLE,
            plain().with(Part.ELECTION, "/version", number(2))),
        Case.of(
            "belenios/unknown-question",
            "A question has an unknown type.",
            Verdict.UNVERIFIABLE,
            mixed().with(Part.ELECTION, "/questions/0/type", text("Other"))),
        Case.of(
            "belenios/cut-short",
            "The download broke off.",
            Verdict.UNVERIFIABLE,
            withBytes(plain(), bytes -> Arrays.copyOf(bytes, bytes.length - 100))));
  }

  private static List<Case> archives() {
    return List.of(
        invalid(
            "padding",
            "Something is hidden in a member's padding.",
            withBytes(
                plain(),
                bytes -> {
                  bytes[bytes.length - 1] = 1;
                  return bytes;
                }),
            ARCHIVE),
        invalid(
            "renamed-answer",
            "An answer is renamed within the archive.",
            plain()
                .withMembers(
                    members ->
                        members.set(
                            1,
                            new Draft.Member(
                                members.get(1).name(),
                                members.get(1).body().replace("Option 1", "Option 9")))),
            HASH),
        invalid(
            "ballot-cut-out",
            "A ballot and its event are cut out.",
            plain().withMembers(members -> members.subList(6, 8).clear()),
            CHAIN),
        invalid(
            "stray-data",
            "A member is named by no event.",
            plain().withMembers(members -> members.add(6, Draft.Member.of("{}", Archive.DATA))),
            PAYLOAD),
        invalid(
            "ballot-after-close",
            "A ballot follows the end of voting.",
            plain().withEvents(events -> Collections.swap(events, 1, 2)),
            ORDER),
        invalid("no-shuffle", "A mixed question is not shuffled.", mixed().withShuffles(0), ORDER),
        invalid(
            "leading-zero",
            "A reply has a leading zero.",
            plain()
                .with(
                    Part.BALLOT,
                    "/signature/proof/response",
                    old -> TextNode.valueOf("0" + old.asText())),
            ENCODING),
        invalid(
            "spaced-ballot",
            "A ballot is cast again with a space in it.",
            plain()
                .withEvents(
                    events ->
                        events.add(
                            2,
                            new Draft.Event("Ballot", List.of(" " + events.get(1).data().get(0))))),
            ENCODING));
  }

  private static List<Case> setups() {
    return List.of(
        invalid(
            "min-above-max",
            "No answer to a question is allowed.",
            plain().with(Part.ELECTION, "/questions/0/min", number(2)),
            ELECTION),
        invalid(
            "method-by-case",
            "A question's extra has the member Method.",
            mixed()
                .with(
                    Part.ELECTION,
                    "/questions/0/extra",
                    any -> Draft.object().put("Method", "STV")),
            ENCODING),
        invalid(
            "false-pok",
            "A trustee's proof has another reply.",
            plain().with(Part.TRUSTEES, "/0/1/pok/response", ONE),
            POK),
        invalid(
            "false-signature-of-set",
            "A member's signature on all certificates is false.",
            threshold().with(Part.TRUSTEES, "/0/1/signatures/1/response", ONE),
            CERT),
        invalid(
            "signatures-stripped",
            "A set with signed keys lacks its other signatures.",
            threshold().with(Part.TRUSTEES, "/0/1/signatures", any -> NullNode.instance),
            CERT),
        invalid(
            "keys-swapped",
            "Two members of a set have each other's keys.",
            threshold()
                .old()
                .with(
                    Part.TRUSTEES,
                    "/0/1/verification_keys",
                    keys -> Draft.array(List.of(keys.get(1), keys.get(0), keys.get(2)))),
            THRESHOLD),
        invalid(
            "other-key",
            "The election key is not the trustee's.",
            plain().with(Part.ELECTION, "/public_key", text(GENERATOR)),
            KEY),
        invalid(
            "no-trustee",
            "There is no trustee, and the key is neutral.",
            plain().withTrustees(0, 0, 0),
            KEY),
        invalid(
            "heavy-credential",
            "A weight is above the group's order.",
            plain()
                .with(
                    Part.CREDENTIALS,
                    "/1",
                    old -> TextNode.valueOf(old.asText() + "," + "9".repeat(77))),
            CREDENTIALS),
        invalid(
            "other-list",
            "The authority has certified another list.",
            plain().certified().with(Part.CERTIFICATE, "/public_creds_hash", text(NEUTRAL)),
            AUTHORITY));
  }

  private static List<Case> ballots() {
    return List.of(
        invalid(
            "wider-range",
            "A proof has one more branch than the question allows.",
            plain()
                .with(
                    Part.ANSWERS,
                    "/answers/0/overall_proof",
                    proof -> Draft.array(List.of(proof.get(0), proof.get(0)))),
            SHAPE),
        invalid(
            "small-order",
            "The commitment of a proof has order 2.",
            lists().with(Part.ANSWERS, "/answers/0/nonzero_proof/commitment", text(SMALL_ORDER)),
            MEMBER),
        invalid(
            "unreduced-reply",
            "A reply has the group's order added to it.",
            plain().with(Part.BALLOT, "/signature/proof/response", BeleniosCases::plusOrder),
            RANGE),
        invalid(
            "replayed",
            "A ballot is cast twice.",
            plain().withEvents(events -> events.add(1, events.get(1))),
            REPLAY),
        invalid(
            "other-election",
            "A ballot names another election.",
            plain().with(Part.ANSWERS, "/election_uuid", text("Another")),
            BALLOT_ELECTION),
        invalid(
            "unlisted-credential",
            "A ballot's credential is not in the list.",
            plain().with(Part.CREDENTIALS, "/0", text(GENERATOR)),
            ELIGIBLE),
        invalid(
            "false-signature",
            "A ballot's signature has another reply.",
            plain().with(Part.BALLOT, "/signature/proof/response", ONE),
            SIGNATURE),
        invalid(
            "replaced-ballot-false",
            "A ballot that a revote replaces has a false proof.",
            mixed().withRevotes(1).with(Part.ANSWERS, "/answers/0/proof/response", ONE),
            KNOWLEDGE),
        invalid("two-and-minus-one", "The cells hold 2 and -1.", plain().voting(2, -1), BIT),
        invalid(
            "two-choices",
            "Two answers are chosen where one is allowed.",
            plain().voting(1, 1),
            OVERALL),
        invalid("two-lists", "Two lists are chosen.", lists().voting(1, 1, 1, 1), OVERALL),
        invalid(
            "blank-and-vote",
            "A blank vote also chooses an answer.",
            new Election(CURVE, 1, Poll.plain(2, 1, 1).orBlank()).voting(1, 1, 0),
            BLANK),
        invalid(
            "other-list-candidate",
            "A candidate of another list is chosen.",
            lists().voting(1, 1, 0, 1),
            LIST),
        invalid(
            "no-candidate",
            "A list is chosen, and none of its candidates.",
            lists().voting(1, 0, 0, 0),
            NONZERO));
  }

  private static List<Case> counting() {
    return List.of(
        invalid(
            "more-tallied",
            "The stated number of ballots is too high.",
            plain().with(Part.TURNOUT, "/num_tallied", number(2)),
            TURNOUT),
        invalid(
            "weighted-mix",
            "The ballots of a mixed question have weights.",
            mixed().weighted(),
            WEIGHTS),
        invalid(
            "cells-swapped",
            "Two cells of the tally change places.",
            plain()
                .with(Part.TALLY, "/0", cells -> Draft.array(List.of(cells.get(1), cells.get(0)))),
            TALLY),
        invalid(
            "ballot-doubled",
            "A mixed ballot stands in the place of another.",
            mixed().with(Part.TALLY, "/0", rows -> Draft.array(List.of(rows.get(0), rows.get(0)))),
            TALLY),
        invalid(
            "blended-shuffle",
            "A shuffle blends two ballots.",
            mixed().blending(Blend::shearing),
            ShuffleCheck.TW_D),
        invalid(
            "two-shares",
            "A trustee gives a share twice.",
            plain().withEvents(events -> events.add(4, events.get(4))),
            OWNER),
        invalid(
            "false-share",
            "A single trustee's factor is false.",
            plain().with(Part.SHARE, "/decryption_factors/0/0", text(GENERATOR)),
            DECRYPTION),
        invalid(
            "unreduced-share",
            "A member of a set gives a reply that is out of range.",
            threshold()
                .with(Part.SHARE, "/decryption_proofs/0/0/response", BeleniosCases::plusOrder),
            RANGE),
        invalid(
            "too-few-shares",
            "One member of a set decrypts, and two are needed.",
            threshold().withEvents(events -> events.subList(4, 6).clear()),
            QUORUM),
        invalid(
            "other-count",
            "A count is not the decrypted one.",
            plain().with(Part.RESULT, "/result/0/1", number(1)),
            RESULT),
        invalid(
            "count-plus-order",
            "A count has the group's order added to it.",
            plain().with(Part.RESULT, "/result/0/0", BeleniosCases::plusOrder),
            RESULT),
        invalid(
            "other-row",
            "A rank in the result is not the decrypted one.",
            mixed().with(Part.RESULT, "/result/0/0/0", number(7)),
            RESULT));
  }

  private static Case invalid(String name, String description, Case.Writer writer, Check failing) {
    return Case.invalid("belenios/" + name, description, writer, failing);
  }

  private static Case.Writer withBytes(Election election, UnaryOperator<byte[]> change) {
    return (folder, bench) -> {
      election.write(folder, bench);
      Path file = folder.resolve("election.bel");
      Files.write(file, change.apply(Files.readAllBytes(file)));
    };
  }

  private static UnaryOperator<JsonNode> text(String text) {
    return any -> TextNode.valueOf(text);
  }

  private static UnaryOperator<JsonNode> number(int number) {
    return any -> IntNode.valueOf(number);
  }

  private static JsonNode plusOrder(JsonNode number) {
    BigInteger q =
        BigInteger.TWO.pow(252).add(new BigInteger("27742317777372353535851937790883648493"));
    return TextNode.valueOf(new BigInteger(number.asText()).add(q).toString());
  }
}
