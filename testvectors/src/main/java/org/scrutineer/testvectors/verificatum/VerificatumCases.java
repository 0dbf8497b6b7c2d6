package org.scrutineer.testvectors.verificatum;

import static org.scrutineer.internal.format.verificatum.VerificatumCheck.DECRYPTERS;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.KEY_GENERATOR;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.KEY_IDENTITY;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.KEY_POLYNOMIAL;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.MEMBER;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.OUTPUT;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.SHUFFLERS;
import static org.scrutineer.internal.proof.DecryptionCheck.DEC_FACTORS;
import static org.scrutineer.internal.proof.DecryptionCheck.DEC_KEY;
import static org.scrutineer.internal.proof.DecryptionCheck.DEC_PLAINTEXTS;
import static org.scrutineer.internal.proof.ShuffleCheck.CCPOS_A;
import static org.scrutineer.internal.proof.ShuffleCheck.CCPOS_B;
import static org.scrutineer.internal.proof.ShuffleCheck.TW_A;
import static org.scrutineer.internal.proof.ShuffleCheck.TW_B;
import static org.scrutineer.internal.proof.ShuffleCheck.TW_C;
import static org.scrutineer.internal.proof.ShuffleCheck.TW_D;
import static org.scrutineer.internal.proof.ShuffleCheck.TW_F;

import java.util.List;
import java.util.stream.Stream;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.format.verificatum.Session;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.report.Verdict;
import org.scrutineer.testvectors.Case;
import org.scrutineer.testvectors.verificatum.SmallOrderForgery.Target;

/** The Verificatum cases: honest sessions, and those of provers who cheat under correct hashes. */
public final class VerificatumCases {
  private VerificatumCases() {}

  public static List<Case> all() {
    return Stream.of(
            honest(),
            weak(),
            shuffles(),
            decryptions(),
            keys(),
            nonMembers(),
            MalformedCases.all(),
            LayoutCases.all(),
            SignedCases.all(),
            PublishedCases.all())
        .flatMap(List::stream)
        .toList();
  }

  static String id(String name) {
    return "verificatum/" + name;
  }

  static MixNet mixing() {
    return new MixNet();
  }

  static MixNet shuffling() {
    return new MixNet().type(Session.Type.SHUFFLING);
  }

  static MixNet decrypting() {
    return new MixNet().type(Session.Type.DECRYPTION);
  }

  private static List<Case> honest() {
    return List.of(
        valid("mixing", "One party shuffles and decrypts.", mixing()),
        valid("shuffling", "Two of three parties shuffle.", shuffling().parties(2, 3)),
        valid("decryption", "Three of five parties decrypt.", decrypting().parties(3, 5)),
        valid("one-ballot", "A list of one row.", mixing().ballots(1)),
        valid(
            "wide",
            "Width 3 under a key of width 2.",
            mixing().parties(2, 2).width(3).keyWidth(2).ballots(3)),
        valid(
            "precomputed",
            "Commitments for 8 rows serve for 5.",
            mixing().parties(2, 3).precomputed(8)),
        valid(
            "precomputed-shuffling",
            "The last list is only in ShuffledCiphertexts.bt.",
            shuffling().precomputed(5).width(2)),
        valid("inactive-party", "Party 2 of 3 takes no part.", mixing().parties(2, 3).inactive(2)),
        valid(
            "skipped-party",
            "Party 1's proof is false, and its output is its input.",
            mixing().parties(2, 3).skipped(1)),
        valid(
            "unused-false-share",
            "The third share is false, and two are enough.",
            decrypting().parties(2, 3).cheat(Cheat.OTHER_SHARE, 3, 0)),
        valid("ten-parties", "Party indices of two digits.", mixing().parties(10, 11).ballots(2)),
        valid("safe-prime", "A 2048-bit safe-prime group.", mixing().group("modp2048").ballots(2)),
        valid(
            "short-order",
            "A 2048-bit group of 256-bit order.",
            mixing().group("modp2048q256").ballots(2)),
        valid(
            "odd-lengths",
            "Two hash functions, and lengths that are not whole bytes.",
            mixing().hashes(HashFunction.SHA_384, HashFunction.SHA_512).bits(259, 301)),
        valid(
            "version-3.0.3",
            "The oldest version, with an auxsid of its own.",
            mixing().version("3.0.3").auxsid("District_7")),
        valid(
            "at-the-floors",
            "The least sizes that are not inconclusive.",
            mixing().group("modp1024q160").bits(80, 80).ballots(2)));
  }

  private static List<Case> weak() {
    return List.of(
        weak("weak-modulus", "A 768-bit modulus.", shuffling().group("modp768")),
        weak("weak-order", "A 128-bit order.", shuffling().group("modp1024q128")),
        weak("weak-challenge", "A 79-bit challenge.", shuffling().bits(256, 79)),
        weak("weak-batching", "79-bit batching values.", shuffling().bits(79, 256)),
        invalid(
            "weak-and-false",
            "A false proof is invalid at any strength.",
            shuffling().bits(64, 64).cheat(Cheat.CHANGED_BALLOT),
            TW_F));
  }

  private static List<Case> shuffles() {
    return List.of(
        invalid(
            "other-permutation",
            "The shuffle is not the committed one.",
            shuffling().cheat(Cheat.OTHER_PERMUTATION),
            TW_A),
        invalid(
            "forged-chain",
            "Two ballots are blended, and the chain's last link is made to fit.",
            shuffling().cheat(Cheat.FORGED_CHAIN),
            TW_B),
        invalid(
            "scaled-matrix",
            "One ballot is squared, and another replaced by its root.",
            shuffling().cheat(Cheat.SCALED_MATRIX),
            TW_C),
        invalid(
            "sheared-matrix",
            "Two ballots are blended by a matrix whose rows sum to 1.",
            shuffling().cheat(Cheat.SHEARED_MATRIX),
            TW_D),
        invalid(
            "changed-ballot",
            "The second shuffler changes a vote, which is then decrypted.",
            mixing().parties(2, 3).cheat(Cheat.CHANGED_BALLOT, 2, 4),
            TW_F),
        invalid(
            "copied-ballot",
            "One ballot takes the place of another.",
            shuffling().cheat(Cheat.COPIED_BALLOT),
            TW_F),
        invalid(
            "cancelling-rows",
            "Errors in two rows of (B) cancel under equal weights.",
            shuffling().ballots(20).cheat(Cheat.CANCELLING_ROWS),
            TW_B),
        invalid(
            "cancelling-equations",
            "Errors in (C) and (D) cancel under equal weights.",
            shuffling().cheat(Cheat.CANCELLING_EQUATIONS),
            TW_C,
            TW_D),
        invalid(
            "precomputed-other-permutation",
            "The shuffle is not the precomputed one.",
            shuffling().precomputed(7).cheat(Cheat.OTHER_PERMUTATION),
            CCPOS_A),
        invalid(
            "precomputed-changed-ballot",
            "A vote is changed after precomputation.",
            shuffling().precomputed(7).cheat(Cheat.CHANGED_BALLOT),
            CCPOS_B),
        invalid(
            "precomputed-scaled-matrix",
            "The precomputed matrix is no permutation, and the shuffle follows it.",
            shuffling().precomputed(7).cheat(Cheat.SCALED_MATRIX),
            TW_C),
        invalid(
            "precomputed-forged-chain",
            "The precomputed matrix blends two ballots.",
            shuffling().precomputed(7).cheat(Cheat.FORGED_CHAIN),
            TW_B),
        invalid(
            "other-output",
            "The published list is not the proved one.",
            shuffling().cheat(Cheat.OTHER_OUTPUT),
            OUTPUT),
        invalid(
            "too-few-shufflers",
            "One party shuffles, and the threshold is two.",
            shuffling().parties(2, 3).inactive(1, 3),
            SHUFFLERS),
        invalid(
            "too-many-skipped",
            "A skipped party does not count towards the threshold.",
            mixing().parties(2, 2).skipped(2),
            SHUFFLERS),
        Case.invalid(
            id("mixing-without-shuffle"),
            "A decryption calls itself a mixing.",
            Edit.text("type", "mixing").after(decrypting()),
            SHUFFLERS));
  }

  private static List<Case> decryptions() {
    return List.of(
        invalid(
            "other-share",
            "Party 2 decrypts with a secret that is not its share.",
            decrypting().parties(2, 3).cheat(Cheat.OTHER_SHARE, 2, 0),
            DEC_KEY),
        invalid(
            "changed-factor",
            "A factor and its plaintext are changed together.",
            decrypting().parties(2, 3).cheat(Cheat.CHANGED_FACTOR, 1, 4),
            DEC_FACTORS),
        invalid(
            "cancelling-factors",
            "Errors in two factors cancel under equal weights.",
            decrypting().cheat(Cheat.CANCELLING_FACTORS),
            DEC_FACTORS),
        invalid(
            "changed-plaintext",
            "A plaintext does not follow from the factors.",
            mixing().cheat(Cheat.CHANGED_PLAINTEXT),
            DEC_PLAINTEXTS),
        invalid(
            "too-few-decrypters",
            "One party decrypts, and the threshold is two.",
            decrypting().parties(2, 3).inactive(1, 2),
            DECRYPTERS));
  }

  private static List<Case> keys() {
    return List.of(
        invalid(
            "neutral-key",
            "The secret key is 0.",
            shuffling().cheat(Cheat.NEUTRAL_KEY),
            KEY_IDENTITY),
        invalid(
            "other-generator",
            "The key names g² as its generator.",
            shuffling().cheat(Cheat.OTHER_GENERATOR),
            KEY_GENERATOR),
        invalid(
            "low-degree",
            "One party alone could decrypt, and the threshold is two.",
            decrypting().parties(2, 3).cheat(Cheat.LOW_DEGREE),
            KEY_POLYNOMIAL),
        invalid(
            "other-polynomial",
            "The shares are those of another key.",
            decrypting().parties(2, 3).cheat(Cheat.OTHER_POLYNOMIAL),
            KEY_POLYNOMIAL));
  }

  private static List<Case> nonMembers() {
    return List.of(
        nonMember("nonresidue-output", "An output is negated.", "modp1024", Target.OUTPUT, 2),
        nonMember(
            "nonresidue-commitment",
            "An entry of u is negated.",
            "modp1024",
            Target.PERMUTATION_COMMITMENT,
            2),
        nonMember(
            "small-order-output",
            "An output has a factor of order 3, which is a square.",
            "modp1024q160",
            Target.OUTPUT,
            3),
        nonMember(
            "small-order-commitment",
            "An entry of u has a factor of order 3.",
            "modp1024q160",
            Target.PERMUTATION_COMMITMENT,
            3));
  }

  private static Case valid(String name, String description, MixNet net) {
    return Case.valid(id(name), description, net::write);
  }

  private static Case weak(String name, String description, MixNet net) {
    return Case.of(id(name), description, Verdict.INCONCLUSIVE, net.ballots(2)::write);
  }

  private static Case invalid(String name, String description, MixNet net, Check... failing) {
    return Case.invalid(id(name), description, net::write, failing);
  }

  private static Case nonMember(String name, String what, String group, Target target, int order) {
    var forgery = new SmallOrderForgery(shuffling().group(group).ballots(3), target, order);
    return Case.invalid(id(name), what + " Every equation holds modulo p.", forgery, MEMBER);
  }
}
