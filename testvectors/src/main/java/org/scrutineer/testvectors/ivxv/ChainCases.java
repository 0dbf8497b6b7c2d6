package org.scrutineer.testvectors.ivxv;

import static org.scrutineer.internal.format.ivxv.IvxvCheck.BOX_COPIES;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.CHOICE;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.DECRYPTED_ONCE;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.ENCODING;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.INVALID_CHOICE;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.INVALID_LISTED;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.INVALID_PROVED;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.MIX_INPUT;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.MIX_KEY;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.MIX_OUTPUT;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.MIX_SESSION;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.PARISH;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.PLAIN;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.SIGNATURE;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.TALLY_DISTRICT;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.TALLY_PARISH;
import static org.scrutineer.testvectors.ivxv.IvxvCases.invalid;
import static org.scrutineer.testvectors.ivxv.IvxvCases.mixOnly;
import static org.scrutineer.testvectors.ivxv.IvxvCases.modular;
import static org.scrutineer.testvectors.ivxv.IvxvCases.unmixed;
import static org.scrutineer.testvectors.ivxv.IvxvCases.whole;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.format.verificatum.Session;
import org.scrutineer.internal.format.verificatum.VerificatumCheck;
import org.scrutineer.internal.proof.ShuffleCheck;
import org.scrutineer.testvectors.Case;
import org.scrutineer.testvectors.verificatum.MixNet;

/** Counts that break between their stages. */
final class ChainCases {
  private static final String PARISH_1 = "/byparish/0000.1/0001";
  private static final String DISTRICT_1 = "/bydistrict/0000.1";

  private ChainCases() {}

  static List<Case> all() {
    return Stream.of(mix(), count(), results()).flatMap(List::stream).toList();
  }

  private static List<Case> mix() {
    return List.of(
        invalid(
            "box-copy",
            "The processor's box has a ballot fewer than the archive's.",
            Edits.of(
                mixOnly(),
                Edits.copy("BallotBox.json", Edits.BOX),
                Edits.json(Edits.BOX, box -> Edits.firstCell(box).remove(0))),
            BOX_COPIES),
        invalid(
            "box-copy-in-zip",
            "A zip beside the unpacked mix holds a mix with another box.",
            Edits.of(
                mixOnly(),
                Edits.copy("BallotBox.json", "other/BallotBox.json"),
                Edits.copy("prot.xml", "other/prot.xml"),
                Edits.json("other/BallotBox.json", box -> Edits.firstCell(box).remove(0)),
                Edits.pack("other.zip", List.of("other"))),
            BOX_COPIES),
        invalid(
            "mix-without-box",
            "The archive lacks its mixed box.",
            Edits.of(mixOnly(), Edits.remove("ShuffledBallotBox.json")),
            ENCODING),
        invalid(
            "mix-without-proof",
            "The archive lacks its proof directory.",
            Edits.of(mixOnly(), Edits.remove("mixnet")),
            VerificatumCheck.SESSION),
        invalid(
            "mix-false",
            "The proof of shuffle is false.",
            mixOnly().cheat(Cheat.FALSE_SHUFFLE)::write,
            ShuffleCheck.TW_A),
        invalid(
            "mix-other-width",
            "A true shuffle has the key width 1.",
            otherMix("P-384", 1),
            MIX_SESSION),
        invalid("mix-other-group", "A true shuffle is on P-256.", otherMix("P-256", 5), MIX_KEY),
        invalid(
            "mix-other-key",
            "The ballots are re-encrypted under another key.",
            mixOnly().cheat(Cheat.OTHER_MIX_KEY)::write,
            MIX_KEY),
        invalid(
            "replaced-before-mix",
            "Another vote enters the mix.",
            whole().cheat(Cheat.REPLACED_BEFORE_MIX)::write,
            MIX_INPUT),
        invalid(
            "moved-before-mix",
            "A ballot enters with another parish's label.",
            mixOnly().cheat(Cheat.MOVED_BEFORE_MIX)::write,
            MIX_INPUT),
        invalid(
            "dropped-before-mix",
            "A ballot does not enter the mix.",
            mixOnly().cheat(Cheat.DROPPED_BEFORE_MIX)::write,
            MIX_INPUT),
        invalid(
            "blinded-label",
            "The first part of a label is g.",
            mixOnly().cheat(Cheat.BLINDED_LABEL)::write,
            MIX_INPUT),
        invalid(
            "replaced-after-mix",
            "Another vote enters the mixed box.",
            whole().cheat(Cheat.REPLACED_AFTER_MIX)::write,
            MIX_OUTPUT),
        invalid(
            "moved-after-mix",
            "A mixed ballot is filed under another parish.",
            mixOnly().cheat(Cheat.MOVED_AFTER_MIX)::write,
            MIX_OUTPUT),
        invalid(
            "added-after-mix",
            "A mixed ballot is filed twice.",
            Edits.of(
                mixOnly(),
                Edits.json(
                    "ShuffledBallotBox.json",
                    box -> Edits.firstCell(box).add(Edits.firstCell(box).get(0)))),
            MIX_OUTPUT));
  }

  private static Case.Writer otherMix(String group, int keyWidth) {
    MixNet net =
        new MixNet().group(group).type(Session.Type.SHUFFLING).keyWidth(keyWidth).ballots(2);
    return Edits.of(
        mixOnly(),
        (folder, bench) -> net.write(folder.resolve("prot.xml"), folder.resolve("mixnet"), bench));
  }

  private static List<Case> count() {
    return List.of(
        invalid(
            "foreign-ballot",
            "A ballot from elsewhere is decrypted and counted.",
            unmixed().cheat(Cheat.FOREIGN_BALLOT)::write,
            DECRYPTED_ONCE),
        invalid(
            "decrypted-twice",
            "One ballot stands in for another.",
            unmixed().cheat(Cheat.DECRYPTED_TWICE)::write,
            DECRYPTED_ONCE),
        invalid(
            "not-decrypted",
            "A ballot is left out.",
            unmixed().cheat(Cheat.NOT_DECRYPTED)::write,
            DECRYPTED_ONCE),
        invalid(
            "twin-not-decrypted",
            "Of two equal ballots, one is left out.",
            unmixed().withTwins().cheat(Cheat.NOT_DECRYPTED)::write,
            DECRYPTED_ONCE),
        invalid(
            "invalid-elsewhere",
            "An invalid vote is declared in another parish.",
            Edits.of(
                unmixed(),
                Edits.json(
                    Edits.DECLARED,
                    top -> ((ObjectNode) top.at("/invalid/0")).put("station", "0002"))),
            INVALID_LISTED,
            DECRYPTED_ONCE),
        invalid(
            "invalid-twice",
            "An invalid vote is declared and proved twice.",
            Edits.of(
                unmixed(),
                Edits.json(
                    Edits.DECLARED,
                    top -> top.withArrayProperty("invalid").add(top.at("/invalid/0"))),
                Edits.json(
                    Edits.INVALID_PROOFS,
                    top -> top.withArrayProperty("proofs").add(top.at("/proofs/0")))),
            INVALID_LISTED),
        invalid(
            "invalid-proof-missing",
            "One of two invalid votes has no proof.",
            Edits.of(
                unmixed(),
                Edits.json(Edits.INVALID_PROOFS, top -> top.withArrayProperty("proofs").remove(0))),
            INVALID_PROVED),
        invalid(
            "invalid-proof-twice",
            "An invalid vote has two proofs.",
            Edits.of(
                unmixed(),
                Edits.json(
                    Edits.INVALID_PROOFS,
                    top -> top.withArrayProperty("proofs").add(top.at("/proofs/0")))),
            INVALID_PROVED),
        invalid(
            "unlisted-parish",
            "A parish with ballots is not in the district list.",
            Edits.of(
                unmixed(),
                Edits.json(
                    "districts.json",
                    top -> ((ArrayNode) top.at("/districts/0000.1/parish")).remove(0))),
            PARISH),
        invalid(
            "invalid-counted",
            "A vote for another district's candidate is counted.",
            unmixed().cheat(Cheat.INVALID_COUNTED)::write,
            CHOICE),
        invalid(
            "other-name",
            "The votes have the right numbers and other names.",
            Edits.of(
                modular(unmixed().ballots(1, 0), Variant.Y2024),
                Edits.json(
                    "choices.json",
                    top ->
                        top.at("/choices/0000.1")
                            .forEach(
                                list ->
                                    list.properties()
                                        .forEach(
                                            c -> ((ObjectNode) list).put(c.getKey(), "TEINE"))))),
            CHOICE),
        invalid(
            "valid-refused",
            "A valid vote is declared invalid, with a true proof.",
            unmixed().cheat(Cheat.VALID_REFUSED)::write,
            INVALID_CHOICE));
  }

  private static List<Case> results() {
    return List.of(
        tally(
            "vote-made-invalid",
            "The tally has a vote as invalid.",
            top -> {
              String choice = Edits.voted(top.at(PARISH_1));
              for (String place : List.of(PARISH_1, DISTRICT_1)) {
                Edits.add(top.at(place), choice, -1);
                Edits.add(top.at(place), Register.INVALID_VOTE, 1);
              }
            },
            TALLY_PARISH),
        tally(
            "vote-in-other-parish",
            "The tally has a vote in another parish of its district.",
            top -> {
              String choice = Edits.voted(top.at(PARISH_1));
              Edits.add(top.at(PARISH_1), choice, -1);
              Edits.add(top.at("/byparish/0000.1/0002"), choice, 1);
            },
            TALLY_PARISH),
        tally(
            "further-parish",
            "The tally has votes from a parish that does not exist.",
            top -> {
              top.withObject("/byparish/0000.1/9999").put("0000.101", 7);
              Edits.add(top.at(DISTRICT_1), "0000.101", 7);
            },
            TALLY_PARISH),
        tally(
            "district-total",
            "A district's figure is one too high.",
            top -> Edits.add(top.at(DISTRICT_1), "0000.101", 1),
            TALLY_DISTRICT),
        invalid(
            "tally-in-two-zips",
            "A false tally lies in a zip within a zip.",
            Edits.of(
                unmixed(),
                Edits.json(Edits.TALLY, top -> Edits.add(top.at(DISTRICT_1), "0000.101", 1)),
                Edits.pack("inner.zip", List.of(Edits.TALLY)),
                Edits.pack("outer.zip", List.of("inner.zip"))),
            TALLY_DISTRICT),
        invalid(
            "tally-missing",
            "One of two questions has no tally.",
            Edits.of(unmixed().questions(2), Edits.remove(Edits.TALLY)),
            TALLY_PARISH),
        invalid(
            "further-tally",
            "There is a tally for a question that is not in the box.",
            Edits.of(unmixed(), Edits.copy(Edits.TALLY, "decout/TEST.question-2.tally")),
            TALLY_PARISH),
        invalid(
            "plain-parish",
            "A parish's list of choices lacks a vote.",
            Edits.of(
                unmixed(),
                Edits.json(Edits.PLAIN_LIST, top -> ((ArrayNode) top.at(PARISH_1)).remove(0))),
            PLAIN),
        invalid(
            "plain-district",
            "A district's list of choices has a further vote.",
            Edits.of(
                unmixed(),
                Edits.json(
                    Edits.PLAIN_LIST, top -> ((ArrayNode) top.at(DISTRICT_1)).add("0000.101"))),
            PLAIN),
        invalid(
            "other-signature",
            "The tally has the signature of another file.",
            Edits.of(
                unmixed(),
                Edits.remove(Edits.TALLY + ".signature"),
                Edits.copy(Edits.PLAIN_LIST + ".signature", Edits.TALLY + ".signature")),
            SIGNATURE),
        invalid(
            "empty-signature",
            "A signature has no bytes.",
            Edits.of(unmixed(), Edits.text(Edits.PLAIN_LIST + ".signature", "")),
            SIGNATURE),
        invalid(
            "two-certificates",
            "The certificate file holds two.",
            Edits.of(unmixed(), Edits.rewrite("TEST-sign.pem", text -> text.repeat(2))),
            ENCODING),
        invalid(
            "no-certificate",
            "The certificate file holds none.",
            Edits.of(unmixed(), Edits.text("TEST-sign.pem", "none")),
            ENCODING));
  }

  private static Case tally(
      String name, String description, Consumer<ObjectNode> change, Check failing) {
    return invalid(
        name, description, Edits.of(unmixed(), Edits.json(Edits.TALLY, change)), failing);
  }
}
