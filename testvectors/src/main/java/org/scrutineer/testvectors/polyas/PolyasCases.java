package org.scrutineer.testvectors.polyas;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.scrutineer.internal.format.polyas.BulletinBoard.AUTHORISATIONS;
import static org.scrutineer.internal.format.polyas.BulletinBoard.BOX;
import static org.scrutineer.internal.format.polyas.BulletinBoard.DECRYPTION;
import static org.scrutineer.internal.format.polyas.BulletinBoard.FILTERED;
import static org.scrutineer.internal.format.polyas.BulletinBoard.FLAGGED;
import static org.scrutineer.internal.format.polyas.BulletinBoard.INPUT;
import static org.scrutineer.internal.format.polyas.BulletinBoard.KEY;
import static org.scrutineer.internal.format.polyas.BulletinBoard.MIX;
import static org.scrutineer.internal.format.polyas.BulletinBoard.REGISTRY;
import static org.scrutineer.internal.format.polyas.BulletinBoard.REVOCATIONS;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.format.polyas.BulletinBoard;
import org.scrutineer.internal.format.polyas.PolyasCheck;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.proof.ShuffleCheck;
import org.scrutineer.report.Verdict;
import org.scrutineer.testvectors.Case;

/** The POLYAS cases. */
public final class PolyasCases {
  private static final Election SMALL = Election.of(false, 3, 3, 4);
  private static final Election IRREGULAR = Election.of(false, 4, 3, 4).madeIrregular();
  private static final String OFF_CURVE = "02" + "0".repeat(64);

  private PolyasCases() {}

  public static List<Case> all() {
    return Stream.of(notInvalid(), boards(), ballots(), packets()).flatMap(List::stream).toList();
  }

  private static List<Case> notInvalid() {
    return List.of(
        Case.valid("polyas/classic", "Three ballots in one packet.", SMALL),
        Case.valid(
            "polyas/left-out",
            "One voter is revoked, and one ballot stands in the box twice.",
            IRREGULAR),
        Case.valid(
            "polyas/enhanced-privacy",
            "The other dialect, with two packets of width 2 and two entries left out.",
            Election.of(true, 5, 28, 2).madeIrregular()),
        Case.of(
            "polyas/signed-revocation",
            "A revocation rests on an OpenPGP signature.",
            Verdict.INCONCLUSIVE,
            IRREGULAR.with(PolyasCases::authorise)),
        Case.of(
            "polyas/sheet-twice",
            "A voter's label names the sheet twice.",
            Verdict.UNVERIFIABLE,
            SMALL.with(boards -> boards.at(REGISTRY, "/0/voters/0").put("publicLabel", "A:A"))),
        Case.of(
            "polyas/long-reply",
            "A ballot's reply has more digits than are read.",
            Verdict.UNVERIFIABLE,
            SMALL.with(
                boards ->
                    boards
                        .at(BOX, "/0/ballots/0/ballot/proofOfKnowledgeOfPrivateCredential")
                        .put("f", "1".repeat(Limits.JSON_DIGITS + 1)))),
        Case.of(
            "polyas/write-in",
            "A candidate is written in.",
            Verdict.UNVERIFIABLE,
            SMALL.with(
                boards ->
                    boards
                        .at(REGISTRY, "/0/ballotStructures/0/lists/0/candidates/0")
                        .put("writeInSize", 9))));
  }

  private static void authorise(Boards boards) {
    byte[] token = "REVOCATION_TOKEN{ELECTION=example,VOTERS=[voter0]}".getBytes(UTF_8);
    boards
        .at(REGISTRY, "/0/revocationPolicy")
        .put("threshold", 1)
        .withArray("verificationKeys")
        .add("key");
    boards
        .of(AUTHORISATIONS)
        .addObject()
        .put("publicKey", "key")
        .put("tokenFingerprint", HashFunction.SHA_256.hex(token).substring(0, 20))
        .put("signature", "");
  }

  private static List<Case> boards() {
    return List.of(
        edit(
            "two-keys",
            "The key's board has two records.",
            PolyasCheck.ENCODING,
            boards -> boards.of(KEY).add(boards.of(KEY).get(0))),
        afterSealing(
            "renamed-candidate",
            "A candidate is renamed after the board was sealed.",
            PolyasCheck.CHAIN,
            REGISTRY,
            "Tree 1",
            "Tree 9"),
        afterSealing(
            "no-seal",
            "The ballot box is cut off before its seal.",
            PolyasCheck.SEAL,
            BOX,
            ",\n.*\"S\".*",
            ""),
        edit(
            "off-curve",
            "A credential is no point.",
            PolyasCheck.MEMBER,
            boards -> boards.at(REGISTRY, "/0/voters/0").put("cred", OFF_CURVE)),
        edit(
            "large-reply",
            "A reply in a shuffle is not below q.",
            PolyasCheck.RANGE,
            boards -> boards.at(MIX, "/0/proof/s").put("s1", "9".repeat(78))),
        edit(
            "shared-credential",
            "Two voters have one credential.",
            PolyasCheck.REGISTRY,
            boards ->
                boards
                    .at(REGISTRY, "/0/voters/0")
                    .set("cred", boards.of(REGISTRY).at("/0/voters/1/cred"))),
        edit(
            "false-key-proof",
            "The key's proof has another reply.",
            PolyasCheck.KEY,
            boards -> boards.at(KEY, "/0/zkp").put("f", "1")));
  }

  private static List<Case> ballots() {
    return List.of(
        edit(
            "unflagged-entry",
            "The last entry has no flag.",
            PolyasCheck.COPY,
            boards -> boards.of(FLAGGED).withArray("/0/values").remove(2)),
        edit(
            "other-voter",
            "An entry names another voter than its credential's.",
            PolyasCheck.VOTER,
            boards -> boards.at(BOX, "/0/ballots/0").put("voterID", "voter1")),
        edit(
            "false-signature",
            "A ballot with a false signature is counted.",
            PolyasCheck.FLAG,
            boards ->
                boards
                    .at(BOX, "/0/ballots/0/ballot/proofOfKnowledgeOfPrivateCredential")
                    .put("f", "1")),
        edit(
            "false-coin-proof",
            "A ballot with a false proof of its coin is counted.",
            PolyasCheck.FLAG,
            boards ->
                boards
                    .at(BOX, "/0/ballots/0/ballot/proofOfKnowledgeOfEncryptionCoins/0")
                    .put("f", "1")),
        Case.invalid(
            "polyas/never-revoked",
            "A ballot is left out as revoked, and no token says so.",
            IRREGULAR.with(boards -> boards.of(REVOCATIONS).removeAll()),
            PolyasCheck.FLAG),
        edit(
            "spare-notice",
            "There is a notice, and no entry is left out.",
            PolyasCheck.FILTERED,
            boards -> boards.of(FILTERED).add("Left out.")));
  }

  private static List<Case> packets() {
    return List.of(
        edit(
            "unmixed-ballot",
            "A good ballot is not in the input.",
            PolyasCheck.INPUT,
            boards -> boards.of(INPUT).withArray("/0/ciphertexts").remove(0)),
        edit(
            "large-packet",
            "The packet is larger than the registry allows.",
            PolyasCheck.PACKET,
            boards -> boards.at(REGISTRY, "/0").put("packetSize", 2)),
        edit(
            "relabelled-shuffle",
            "A shuffle has another label than its input.",
            PolyasCheck.MIX_LINK,
            boards -> boards.at(MIX, "/0").put("publicLabel", "B")),
        edit(
            "short-reply",
            "A list of replies is one short.",
            PolyasCheck.MIX_SHAPE,
            boards -> boards.of(MIX).withArray("/0/proof/s/sHat").remove(0)),
        Case.invalid(
            "polyas/changed-vote",
            "The shuffle changes a ballot, whose old message is published.",
            SMALL.lying(Vendor.Lie.CHANGED_VOTE),
            ShuffleCheck.TW_F,
            PolyasCheck.PLAINTEXT),
        edit(
            "missing-message",
            "A shuffled row is not decrypted.",
            PolyasCheck.DEC_LINK,
            boards -> boards.of(DECRYPTION).withArray("/0/messagesWithZKP").remove(0)),
        Case.invalid(
            "polyas/changed-share",
            "A decryption share is changed before it is proved.",
            SMALL.lying(Vendor.Lie.CHANGED_SHARE),
            PolyasCheck.DEC_PROOF,
            PolyasCheck.PLAINTEXT),
        edit(
            "false-share-proof",
            "The proof of a true share has another reply.",
            PolyasCheck.DEC_PROOF,
            boards -> boards.at(DECRYPTION, "/0/messagesWithZKP/0/proof/0/eqlogZKP").put("f", "1")),
        edit(
            "other-message",
            "A message is a vote for another candidate.",
            PolyasCheck.PLAINTEXT,
            boards -> boards.at(DECRYPTION, "/0/messagesWithZKP/0").put("message", "0000000001")));
  }

  private static Case edit(String name, String description, Check failing, Consumer<Boards> edit) {
    return Case.invalid("polyas/" + name, description, SMALL.with(edit), failing);
  }

  private static Case afterSealing(
      String name,
      String description,
      Check failing,
      BulletinBoard board,
      String regex,
      String replacement) {
    return Case.invalid(
        "polyas/" + name,
        description,
        (folder, bench) -> {
          SMALL.write(folder, bench);
          Path file = folder.resolve(board.file());
          Files.writeString(file, Files.readString(file).replaceFirst(regex, replacement));
        },
        failing);
  }
}
