package org.scrutineer.testvectors.ivxv;

import static org.scrutineer.report.Verdict.INCONCLUSIVE;
import static org.scrutineer.report.Verdict.UNVERIFIABLE;
import static org.scrutineer.report.Verdict.VALID;
import static org.scrutineer.testvectors.ivxv.IvxvCases.honest;
import static org.scrutineer.testvectors.ivxv.IvxvCases.mixOnly;
import static org.scrutineer.testvectors.ivxv.IvxvCases.modular;
import static org.scrutineer.testvectors.ivxv.IvxvCases.proofsOnly;
import static org.scrutineer.testvectors.ivxv.IvxvCases.unmixed;
import static org.scrutineer.testvectors.ivxv.IvxvCases.whole;

import java.nio.file.Files;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import org.bouncycastle.asn1.ASN1Boolean;
import org.bouncycastle.asn1.DEROctetString;
import org.scrutineer.testvectors.Case;

/** Honest counts, whole and in part. No check fails in them. */
final class HonestCases {
  private HonestCases() {}

  static List<Case> all() {
    return Stream.of(valid(), inconclusive(), unverifiable()).flatMap(List::stream).toList();
  }

  private static List<Case> valid() {
    return List.of(
        honest("2025", "A whole count on P-384.", VALID, whole()::write),
        honest(
            "2024",
            "A whole count in a modular group.",
            VALID,
            modular(whole().ballots(4, 2), Variant.Y2024)::write),
        honest(
            "2023",
            "Messages as text, and no invalid vote.",
            VALID,
            modular(unmixed().ballots(3, 0), Variant.Y2023)::write),
        honest(
            "one-ballot",
            "One ballot, and parishes with none.",
            VALID,
            whole().ballots(1, 0)::write),
        honest(
            "all-invalid",
            "Each vote is invalid, in one of three ways.",
            VALID,
            unmixed().ballots(3, 3)::write),
        honest(
            "two-questions",
            "Two tallies from one proof file.",
            VALID,
            whole().questions(2)::write),
        honest(
            "twins",
            "One ciphertext counts twice in a parish, and is invalid in another district.",
            VALID,
            unmixed().withTwins()::write),
        honest("proofs-only", "The key and the proofs.", VALID, proofsOnly()::write),
        honest("mix-only", "The key and the archive of the mix.", VALID, mixOnly()::write),
        honest(
            "packed",
            "The mix is in its zip, and the lists in their containers.",
            VALID,
            Edits.of(
                whole(),
                Edits.pack("shuffle_proof.zip", Edits.ARCHIVE),
                Edits.contain("choices.json", "valikud.asice", "valikud.json"),
                Edits.contain("districts.json", "districts.bdoc", "TEST.districts.json"))),
        honest(
            "in-subfolders",
            "Each program's output is in a folder of its own.",
            VALID,
            Edits.of(
                unmixed(),
                Edits.move(Edits.KEY_FILE, "initout/" + Edits.KEY_FILE),
                Edits.move("TEST-sign.pem", "initout/TEST-sign.pem"),
                Edits.move(Edits.BOX, "out-4/" + Edits.BOX))),
        honest(
            "mixed-box-on",
            "The mixed box and what follows it.",
            VALID,
            Edits.of(unmixed(), Edits.move(Edits.BOX, "shuffled.json"))),
        honest(
            "key-in-der",
            "The key is in DER only.",
            VALID,
            Edits.of(
                proofsOnly(),
                (folder, bench) -> {
                  String body =
                      Files.readString(folder.resolve(Edits.KEY_FILE))
                          .replaceAll("-----.*-----", "");
                  Files.write(folder.resolve("TEST-pub.der"), Base64.getMimeDecoder().decode(body));
                },
                Edits.remove(Edits.KEY_FILE))));
  }

  private static List<Case> inconclusive() {
    return List.of(
        honest(
            "invalid-unproved",
            "Ballots are declared invalid without proof.",
            INCONCLUSIVE,
            Edits.of(unmixed(), Edits.remove(Edits.INVALID_PROOFS))),
        honest(
            "tally-without-box",
            "No box ties the tally to ballots.",
            INCONCLUSIVE,
            Edits.of(unmixed(), Edits.remove(Edits.BOX))),
        honest(
            "tally-without-proofs",
            "Nothing shows what the box decrypts to.",
            INCONCLUSIVE,
            Edits.of(unmixed(), Edits.remove(Edits.PROOFS))),
        honest(
            "tally-without-choices",
            "Nothing says which votes are valid.",
            INCONCLUSIVE,
            Edits.of(unmixed(), Edits.remove("choices.json"))),
        honest(
            "boxes-without-mix",
            "Both boxes are there, and no proof joins them.",
            INCONCLUSIVE,
            Edits.of(whole(), Edits.remove("prot.xml", "mixnet"))),
        honest(
            "box-before-mix-only",
            "The box is the one before a mix that is absent.",
            INCONCLUSIVE,
            Edits.of(whole(), Edits.remove("prot.xml", "mixnet", "ShuffledBallotBox.json"))),
        honest(
            "no-proofs",
            "The list of proofs is empty.",
            INCONCLUSIVE,
            proofsOnly().ballots(0, 0)::write),
        honest(
            "small-group",
            "The modulus has 1024 bits.",
            INCONCLUSIVE,
            proofsOnly().variant(Variant.Y2024).modulusBits(1024)::write));
  }

  private static List<Case> unverifiable() {
    var point = new DEROctetString(new byte[97]);
    return List.of(
        honest(
            "no-key",
            "Proofs come without a key.",
            UNVERIFIABLE,
            Edits.of(proofsOnly(), Edits.remove(Edits.KEY_FILE))),
        honest(
            "other-curve",
            "The key is on P-256.",
            UNVERIFIABLE,
            Edits.of(proofsOnly(), Edits.key(Edits.KEY_FILE, Codec.curveKey(point, "P-256")))),
        honest(
            "lifted-key",
            "The key has a further parameter.",
            UNVERIFIABLE,
            Edits.of(
                proofsOnly(),
                Edits.key(Edits.KEY_FILE, Codec.curveKey(point, "P-384", ASN1Boolean.TRUE)))),
        honest(
            "long-identifier",
            "The election's identifier has 1,025 bytes.",
            UNVERIFIABLE,
            Edits.of(
                proofsOnly(),
                Edits.key(Edits.KEY_FILE, Codec.curveKey("E".repeat(1025), point, "P-384")))),
        honest(
            "zips-too-deep",
            "The proofs lie in three zips, one within another.",
            UNVERIFIABLE,
            Edits.of(
                proofsOnly(),
                Edits.pack("3.zip", List.of("TEST-proof")),
                Edits.pack("2.zip", List.of("3.zip")),
                Edits.pack("1.zip", List.of("2.zip")))),
        honest(
            "two-proof-files",
            "A second, different proof file lies beside the first.",
            UNVERIFIABLE,
            Edits.of(proofsOnly(), Edits.text("OTHER-proof", "{}"))));
  }
}
