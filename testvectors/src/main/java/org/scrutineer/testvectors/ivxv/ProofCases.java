package org.scrutineer.testvectors.ivxv;

import static org.scrutineer.internal.format.ivxv.IvxvCheck.ELECTION;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.ENCODING;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.KEY;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.KEY_COPIES;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.MEMBER;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.MESSAGE;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.RANGE;
import static org.scrutineer.internal.proof.DecryptionProofCheck.DP_KEY;
import static org.scrutineer.internal.proof.DecryptionProofCheck.DP_PLAINTEXT;
import static org.scrutineer.testvectors.ivxv.IvxvCases.invalid;
import static org.scrutineer.testvectors.ivxv.IvxvCases.modular;
import static org.scrutineer.testvectors.ivxv.IvxvCases.proofsOnly;
import static org.scrutineer.testvectors.ivxv.IvxvCases.unmixed;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.crypto.agreement.DHStandardGroups;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.testvectors.Case;

/** False keys, encodings and proofs of decryption. */
final class ProofCases {
  private static final String PROOFS = "TEST-proof";

  /** Enough proofs to be tested as a batch. */
  private static final int BATCH = 20;

  private ProofCases() {}

  static List<Case> all() {
    return Stream.of(keys(), encodings(), proofs()).flatMap(List::stream).toList();
  }

  private static List<Case> keys() {
    BigInteger p = DHStandardGroups.rfc3526_2048.getP();
    BigInteger two = BigInteger.TWO;
    byte[] origin = new byte[97];
    origin[0] = 4;
    return List.of(
        key("key-neutral", "y is 1.", Codec.modularKey(p, two, BigInteger.ONE)),
        key("key-no-square", "y is p - 2.", Codec.modularKey(p, two, p.subtract(two))),
        key("key-generator", "g is p - 1.", Codec.modularKey(p, p.subtract(BigInteger.ONE), two)),
        key(
            "key-composite-order",
            "p is 31, so q is 15.",
            Codec.modularKey(BigInteger.valueOf(31), two, two)),
        key("key-at-origin", "y is (0, 0).", Codec.curveKey(new DEROctetString(origin), "P-384")),
        invalid(
            "key-no-pem",
            "The key file is empty.",
            Edits.of(proofsOnly(), Edits.text(Edits.KEY_FILE, "")),
            KEY),
        invalid(
            "key-copy",
            "The archive has another key.",
            Edits.of(proofsOnly(), Edits.key("Publickey.pem", Codec.modularKey(p, two, two))),
            KEY_COPIES));
  }

  private static Case key(String name, String description, ASN1Encodable key) {
    return invalid(name, description, Edits.of(proofsOnly(), Edits.key(Edits.KEY_FILE, key)), KEY);
  }

  private static List<Case> encodings() {
    return List.of(
        der("proof-empty", "A proof is an empty sequence.", "proof", bytes -> new byte[] {0x30, 0}),
        der(
            "proof-trailing-byte",
            "A byte follows a proof.",
            "proof",
            bytes -> Arrays.copyOf(bytes, bytes.length + 1)),
        der(
            "proof-cut-short",
            "A proof lacks its last byte.",
            "proof",
            bytes -> Arrays.copyOf(bytes, bytes.length - 1)),
        der(
            "ciphertext-long-length",
            "A length has a leading zero byte.",
            "ciphertext",
            bytes ->
                ByteBuffer.allocate(bytes.length + 1)
                    .put(new byte[] {0x30, (byte) 0x82, 0})
                    .put(bytes, 2, bytes.length - 2)
                    .array()),
        der(
            "ciphertext-other-kind",
            "A ciphertext has another object identifier.",
            "ciphertext",
            bytes -> ByteBuffer.wrap(bytes).put(15, (byte) 2).array()),
        der(
            "point-hybrid",
            "A point begins with 06.",
            "ciphertext",
            bytes -> ByteBuffer.wrap(bytes).put(21, (byte) 6).array()),
        invalid(
            "unknown-member",
            "The proof file has a further member.",
            Edits.of(proofsOnly(), Edits.json(PROOFS, top -> top.putArray("more"))),
            ENCODING),
        invalid(
            "no-election",
            "The proof file names no election.",
            Edits.of(proofsOnly(), Edits.json(PROOFS, top -> top.remove("election"))),
            ENCODING),
        invalid(
            "other-election",
            "The proof file names another election.",
            Edits.of(proofsOnly(), Edits.json(PROOFS, top -> top.put("election", "OTHER"))),
            ELECTION),
        invalid(
            "box-off-curve",
            "A ballot in the box is off the curve.",
            Edits.of(
                unmixed(),
                Edits.json(
                    Edits.BOX,
                    box -> {
                      byte[] bytes =
                          Base64.getDecoder().decode(Edits.firstCell(box).get(0).asText());
                      bytes[bytes.length - 1] ^= 1;
                      Edits.firstCell(box).set(0, Codec.base64(bytes));
                    })),
            MEMBER));
  }

  private static Case der(
      String name, String description, String member, UnaryOperator<byte[]> change) {
    return invalid(
        name,
        description,
        Edits.of(proofsOnly(), Edits.firstProof(PROOFS, member, change)),
        ENCODING);
  }

  private static List<Case> proofs() {
    return List.of(
        invalid(
            "wrong-plaintext",
            "The last proof of a batch is for another candidate.",
            proofsOnly().ballots(BATCH, 0).cheat(Cheat.WRONG_PLAINTEXT, BATCH - 1)::write,
            DP_PLAINTEXT),
        invalid(
            "wrong-plaintext-2023",
            "A text is that of another candidate.",
            modular(proofsOnly(), Variant.Y2023).cheat(Cheat.WRONG_PLAINTEXT)::write,
            DP_PLAINTEXT),
        invalid(
            "wrong-plaintext-counted",
            "A vote is counted for another candidate.",
            unmixed().cheat(Cheat.WRONG_PLAINTEXT)::write,
            DP_PLAINTEXT),
        invalid(
            "wrong-secret",
            "The first proof of a batch is made with another secret.",
            proofsOnly().ballots(BATCH, 0).cheat(Cheat.WRONG_SECRET)::write,
            DP_KEY),
        invalid(
            "cancelling-replies",
            "Two false replies have the right sum.",
            proofsOnly().ballots(BATCH, 0).cheat(Cheat.CANCELLING_REPLIES)::write,
            DP_KEY,
            DP_PLAINTEXT),
        invalid(
            "false-proof-of-invalid",
            "The reply is changed in the proof of an invalid vote.",
            Edits.of(
                unmixed(),
                Edits.firstProof(
                    Edits.INVALID_PROOFS,
                    "proof",
                    bytes -> {
                      bytes[bytes.length - 1] ^= 1;
                      return bytes;
                    })),
            DP_KEY,
            DP_PLAINTEXT),
        invalid(
            "unreduced-reply",
            "q is added to a reply.",
            proofsOnly().cheat(Cheat.UNREDUCED_REPLY)::write,
            RANGE),
        invalid(
            "commitment-off-curve",
            "A commitment is off the curve.",
            proofsOnly().cheat(Cheat.STRANGE_COMMITMENT)::write,
            MEMBER),
        invalid(
            "commitment-negated",
            "A commitment is no square.",
            modular(proofsOnly(), Variant.Y2024).cheat(Cheat.STRANGE_COMMITMENT)::write,
            MEMBER),
        invalid(
            "message-longer",
            "A message has one more leading zero, and a true proof.",
            modular(proofsOnly(), Variant.Y2024).cheat(Cheat.LONGER_MESSAGE)::write,
            MESSAGE),
        invalid(
            "message-above-q",
            "A message is p - m in the place of m.",
            Edits.of(
                modular(proofsOnly(), Variant.Y2024),
                Edits.firstProof(
                    PROOFS,
                    "message",
                    m ->
                        FixedWidth.of(
                            m.length,
                            DHStandardGroups.rfc3526_2048.getP().subtract(new BigInteger(1, m))))),
            MESSAGE),
        invalid(
            "text-too-long",
            "A text leaves no room for its padding.",
            Edits.of(
                modular(proofsOnly(), Variant.Y2023),
                Edits.json(
                    PROOFS,
                    top ->
                        ((ObjectNode) top.at("/proofs/0")).put("message", "\u001f".repeat(254)))),
            MESSAGE));
  }
}
