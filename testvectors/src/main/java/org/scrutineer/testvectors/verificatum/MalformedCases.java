package org.scrutineer.testvectors.verificatum;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.ENCODING;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.GROUP;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.INFO;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.KEEP_LIST;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.KEY_POLYNOMIAL;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.LENGTH;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.MEMBER;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.RANGE;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.SESSION;
import static org.scrutineer.testvectors.verificatum.VerificatumCases.decrypting;
import static org.scrutineer.testvectors.verificatum.VerificatumCases.id;
import static org.scrutineer.testvectors.verificatum.VerificatumCases.mixing;
import static org.scrutineer.testvectors.verificatum.VerificatumCases.shuffling;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.check.Check;
import org.scrutineer.report.Verdict;
import org.scrutineer.testvectors.Case;

/** Honest sessions with one file changed afterwards, which must not get as far as an equation. */
final class MalformedCases {
  private static final String REPLY = "proofs/PoSReply01.bt";
  private static final String PLAINTEXTS = "Plaintexts.bt";

  private MalformedCases() {}

  static List<Case> all() {
    return Stream.of(parameters(), groups(), unsupported(), trees(), lengths(), values())
        .flatMap(List::stream)
        .toList();
  }

  private static List<Case> parameters() {
    return List.of(
        edited(
            "doctype",
            "The protocol info has a DOCTYPE.",
            INFO,
            Edit.info(
                xml ->
                    "<!DOCTYPE protocol [<!ENTITY e \"Test\">]>\n"
                        + xml.replace(">Test<", ">&e;<"))),
        edited(
            "repeated-field",
            "The protocol info has two thresholds.",
            INFO,
            Edit.info(xml -> xml.replace("<thres>", "<thres>1</thres><thres>"))),
        edited(
            "truncated-info",
            "The protocol info stops halfway.",
            INFO,
            Edit.info(xml -> xml.substring(0, xml.length() / 2))),
        edited(
            "party-count",
            "Two parties are announced, and one is listed.",
            INFO,
            Edit.field("nopart", "2")),
        edited(
            "unknown-field",
            "The protocol info has a field that its version lacks.",
            INFO,
            Edit.info(xml -> xml.replace("</version>", "</version><novel>1</novel>"))),
        edited(
            "unknown-hash-name",
            "The hash function is neither a known name nor marshalled.",
            INFO,
            Edit.field("rohash", "SHA-1")),
        edited("threshold-zero", "The threshold is 0.", INFO, Edit.field("thres", "0")),
        edited(
            "other-version",
            "The directory and the protocol info differ in version.",
            SESSION,
            Edit.text("version", "3.0.4")),
        edited(
            "unknown-type",
            "The type is none of the three.",
            SESSION,
            Edit.text("type", "counting")),
        edited("width-zero", "The width is 0.", SESSION, Edit.text("width", "0")),
        edited(
            "active-threshold",
            "The last shuffler is party 2 of 1.",
            SESSION,
            Edit.text("proofs/activethreshold", "2")));
  }

  private static List<Case> groups() {
    return List.of(
        group("composite-order", "q is the Carmichael number 561.", 1123, 561, 4, 0),
        group("composite-modulus", "p is 23 · 89, and g has order 11.", 2047, 11, 2, 0),
        group("negative-modulus", "p is -7.", -7, 3, 2, 0),
        group("neutral-generator", "g is 1.", 23, 11, 1, 0),
        group("generator-of-order-2", "g is p - 1.", 23, 11, 22, 0),
        group("unfit-encoding", "Encoding 1 with a prime that is not safe.", 67, 11, 9, 1));
  }

  private static List<Case> unsupported() {
    return List.of(
        unverifiable(
            "unknown-class",
            "The group is of a class that nobody knows.",
            Edit.field(
                "pgroup", GroupTexts.marshal("P-256", "arithm.Other", tree -> tree.leaf("P-256")))),
        unverifiable(
            "unknown-curve",
            "The curve is not one of Verificatum's.",
            Edit.field("pgroup", GroupTexts.named("sect283k1"))),
        unverifiable(
            "future-version",
            "The version is later than any known.",
            Edit.field("version", "4.0.0")),
        unverifiable(
            "future-field",
            "A later version has a field that the known ones lack.",
            Edit.info(xml -> xml.replace("3.1.0</version>", "4.0.0</version><novel>1</novel>"))),
        unverifiable(
            "interactive", "The proofs were interactive.", Edit.field("corr", "interactive")),
        unverifiable(
            "width-past-limit", "The width is 2^31 - 1.", Edit.text("width", "2147483647")));
  }

  private static List<Case> trees() {
    return List.of(
        edited("missing-file", "A reply is absent.", ENCODING, Edit.delete(REPLY)),
        edited("empty-file", "A reply has no bytes.", ENCODING, Edit.text(REPLY, "")),
        edited(
            "truncated",
            "A reply lacks its last byte.",
            ENCODING,
            Edit.bytes(REPLY, bytes -> Arrays.copyOf(bytes, bytes.length - 1))),
        edited(
            "trailing-byte",
            "A byte follows the plaintexts.",
            ENCODING,
            Edit.bytes(PLAINTEXTS, bytes -> Arrays.copyOf(bytes, bytes.length + 1))),
        edited(
            "huge-count",
            "The input announces 2^31 - 1 rows.",
            ENCODING,
            Edit.bytes(
                "Ciphertexts.bt",
                bytes -> ByteBuffer.wrap(bytes).putInt(6, Integer.MAX_VALUE).array())),
        edited(
            "unknown-tag",
            "A node has the tag 2.",
            ENCODING,
            Edit.bytes(REPLY, bytes -> ByteBuffer.wrap(bytes).put((byte) 2).array())),
        edited(
            "extra-child",
            "A reply has a seventh part.",
            ENCODING,
            Edit.tree(REPLY, (tree, group) -> tree.children().add(tree.at(0)))),
        edited(
            "padded-scalar",
            "A scalar has one more leading zero.",
            ENCODING,
            Edit.tree(
                REPLY,
                (tree, group) -> tree.at(0).setLeaf(FixedWidth.of(34, tree.at(0).number())))),
        edited(
            "flag-of-2",
            "A flag is neither 0 nor 1.",
            ENCODING,
            Edit.tree("proofs/CorrectIndices.bt", (tree, group) -> tree.leaf()[1] = 2)),
        Case.invalid(
            id("missing-output"),
            "The published list is absent.",
            Edit.delete("ShuffledCiphertexts.bt").after(shuffling()),
            ENCODING));
  }

  private static List<Case> lengths() {
    return List.of(
        edited(
            "dropped-plaintext",
            "There is one plaintext too few.",
            LENGTH,
            Edit.tree(PLAINTEXTS, (tree, group) -> tree.children().remove(0))),
        edited(
            "long-reply",
            "k_E has one row too many.",
            LENGTH,
            Edit.tree(REPLY, (tree, group) -> tree.at(4).children().add(tree.at(0)))),
        edited(
            "ragged-input",
            "The input has fewer b than a.",
            LENGTH,
            Edit.tree("Ciphertexts.bt", (tree, group) -> tree.at(1).children().remove(0))),
        edited(
            "no-ballots",
            "The input has no rows.",
            LENGTH,
            Edit.tree(
                "Ciphertexts.bt",
                (tree, group) -> tree.children().forEach(column -> column.children().clear()))),
        Case.invalid(
            id("long-keep-list"),
            "The keep list keeps 7 commitments for 5 ballots.",
            Edit.tree("proofs/KeepList01.bt", (tree, group) -> Arrays.fill(tree.leaf(), (byte) 1))
                .after(shuffling().precomputed(7)),
            KEEP_LIST),
        Case.invalid(
            id("short-polynomial"),
            "The key polynomial lacks its last coefficient.",
            Edit.tree("proofs/PolynomialInExponent.bt", (tree, group) -> tree.children().remove(1))
                .after(decrypting().parties(2, 3)),
            KEY_POLYNOMIAL));
  }

  private static List<Case> values() {
    return List.of(
        edited(
            "scalar-plus-q",
            "k_A is q too large.",
            RANGE,
            Edit.number(REPLY, (k, group) -> k.add(group.q()), 0)),
        edited(
            "negative-scalar",
            "A row of k_B is q too small.",
            RANGE,
            Edit.number(REPLY, (k, group) -> k.subtract(group.q()), 1, 1)),
        Case.invalid(
            id("unused-reply-of-q"),
            "The reply of an inactive party is q.",
            Edit.number("proofs/DecrFactReply03.bt", (k, group) -> group.q())
                .after(decrypting().parties(2, 3).inactive(3)),
            RANGE),
        edited(
            "off-curve",
            "A plaintext is not on the curve.",
            MEMBER,
            Edit.number(PLAINTEXTS, (y, group) -> y.add(ONE), 0, 1)),
        edited(
            "coordinate-plus-p",
            "The x of a plaintext is p too large.",
            MEMBER,
            Edit.number(PLAINTEXTS, (x, group) -> x.add(group.p()), 0, 0)),
        edited(
            "zero-point",
            "A plaintext is (0, 0), which is not infinity.",
            MEMBER,
            Edit.tree(
                PLAINTEXTS,
                (tree, group) -> tree.at(0).children().forEach(leaf -> leaf.change(x -> ZERO)))),
        residue(
            "residue-plus-p",
            "A plaintext is p too large.",
            Edit.number(PLAINTEXTS, (x, group) -> x.add(group.p()), 0)),
        residue(
            "residue-zero", "A plaintext is 0.", Edit.number(PLAINTEXTS, (x, group) -> ZERO, 0)),
        residue(
            "negated-factor",
            "A decryption factor is negated.",
            Edit.number("proofs/DecryptionFactors01.bt", (x, group) -> group.p().subtract(x), 1)));
  }

  private static Case edited(String name, String description, Check failing, Edit edit) {
    return Case.invalid(id(name), description, edit.after(mixing().ballots(2)), failing);
  }

  private static Case residue(String name, String description, Edit edit) {
    MixNet net = decrypting().group("modp1024").ballots(2);
    return Case.invalid(id(name), description, edit.after(net), MEMBER);
  }

  private static Case group(String name, String description, int p, int q, int g, int encoding) {
    String text =
        GroupTexts.modular(
            BigInteger.valueOf(p), BigInteger.valueOf(q), BigInteger.valueOf(g), encoding);
    return edited(name, description, GROUP, Edit.field("pgroup", text));
  }

  private static Case unverifiable(String name, String description, Edit edit) {
    return Case.of(id(name), description, Verdict.UNVERIFIABLE, edit.after(mixing().ballots(2)));
  }
}
