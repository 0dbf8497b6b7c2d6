package org.scrutineer.testvectors.voteproof;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_BALLOT;
import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_COPY_CHALLENGE;
import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_COPY_GENERATORS;
import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_COPY_PARAMETERS;
import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_COPY_PRODUCT;
import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_COPY_VECTORS;
import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_DISTINCT;
import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_MEMBERS;
import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_PARAMETERS;
import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_SCALARS;
import static org.scrutineer.internal.proof.BulletproofCheck.BP_INNER;
import static org.scrutineer.internal.proof.BulletproofCheck.BP_POLYNOMIAL;
import static org.scrutineer.internal.proof.CrossGroupCheck.CGE_CIPHERTEXT;
import static org.scrutineer.internal.proof.CrossGroupCheck.CGE_FIRST;
import static org.scrutineer.internal.proof.CrossGroupCheck.CGE_RANDOMNESS;
import static org.scrutineer.internal.proof.CrossGroupCheck.CGE_SECOND;
import static org.scrutineer.internal.proof.CrossGroupCheck.CGE_WINDOW;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.format.voteproof.Edition;
import org.scrutineer.internal.format.voteproof.Setting;
import org.scrutineer.internal.format.voteproof.SoundProfile;
import org.scrutineer.internal.format.voteproof.VoteproofFormat;
import org.scrutineer.report.Verdict;
import org.scrutineer.testvectors.Case;

/** Ballot boxes in both profiles. */
public final class VoteproofCases {
  private static final Box SOUND = Box.sound("P-256", 1);
  private static final Box PROTOTYPE = Box.prototype("P-256", 1);
  private static final String PARAMETERS = VoteproofFormat.PARAMETERS;
  private static final String BOX = SoundProfile.BOX;
  private static final String BALLOT = PrototypeForm.fileOf(0);

  /** What fails when the statement is changed, since every challenge changes with it. */
  private static final Check[] ALL_EQUATIONS = {
    BP_POLYNOMIAL, BP_INNER, CGE_RANDOMNESS, CGE_CIPHERTEXT, CGE_FIRST, CGE_SECOND
  };

  private VoteproofCases() {}

  public static List<Case> all() {
    return Stream.of(
            honest(),
            cheating(),
            edges(),
            forgeries(),
            altered(),
            encodings(),
            prototype(),
            aggregated())
        .flatMap(List::stream)
        .toList();
  }

  private static List<Case> honest() {
    return List.of(
        Case.valid("voteproof/p384", "Three ballots on P-384.", Box.sound("P-384", 3)::write),
        Case.valid(
            "voteproof/p256-widest-range",
            "The votes 0 and 65535 in the widest range.",
            Box.sound("P-256", 2).withRange(0, Setting.LARGEST_VOTE)::write),
        Case.valid("voteproof/one-choice", "A range of one number.", SOUND.withRange(7, 7)::write),
        Case.of(
            "voteproof/empty",
            "A box with no ballot.",
            Verdict.INCONCLUSIVE,
            Box.sound("P-256", 0)::write));
  }

  private static List<Case> cheating() {
    return List.of(
        cheat(Cheat.ABOVE_RANGE, "A vote one above the range.", BP_POLYNOMIAL),
        cheat(Cheat.BELOW_RANGE, "A vote one below the range.", BP_POLYNOMIAL),
        cheat(Cheat.FITTED_PRODUCT, "A vote above the range, with t̂ chosen to fit.", BP_INNER),
        cheat(Cheat.WRONG_ROUND, "A false last round of the inner-product argument.", BP_INNER),
        cheat(Cheat.LONG_REPLY, "Z is just above its window.", CGE_WINDOW),
        cheat(Cheat.SHORT_REPLY, "Z is below its window.", CGE_WINDOW),
        cheat(Cheat.WRONG_U, "u has other randomness than v.", CGE_RANDOMNESS),
        cheat(
            Cheat.OTHER_PLAINTEXT,
            "The ciphertext holds another number than the commitments.",
            CGE_CIPHERTEXT),
        cheat(Cheat.OTHER_LOWER, "The lower range proof is for another vote.", CGE_FIRST),
        cheat(Cheat.OTHER_UPPER, "The upper range proof is for another vote.", CGE_SECOND),
        cheat(Cheat.NEGATED_U, "u is outside the group, and all equations hold.", VP_MEMBERS),
        cheat(Cheat.UNREDUCED_REPLY, "q is added to s.", VP_SCALARS));
  }

  private static List<Case> edges() {
    List<Case> cases = new ArrayList<>();
    for (String curve : List.of("P-256", "P-384")) {
      String id = "voteproof/" + curve.replace("P-", "p");
      Box one = Box.sound(curve, 1).withRange(0, 1);
      Box ends =
          Box.sound(curve, 2)
              .withRange(0, 1)
              .with(Cheat.LEAST_REPLY, 0)
              .with(Cheat.GREATEST_REPLY, 1);
      cases.add(Case.valid(id + "-window-ends", "Z is at each end of its window.", ends::write));
      cases.add(
          Case.invalid(
              id + "-one-below-window",
              "Z is one below its window.",
              one.with(Cheat.ONE_BELOW_WINDOW, 0)::write,
              CGE_WINDOW));
      cases.add(
          Case.invalid(
              id + "-one-above-window",
              "Z is one above its window.",
              one.with(Cheat.ONE_ABOVE_WINDOW, 0)::write,
              CGE_WINDOW));
    }
    Box widest = SOUND.withRange(0, Setting.LARGEST_VOTE);
    cases.add(
        Case.invalid(
            "voteproof/above-widest-range",
            "The vote 65536.",
            widest.with(Cheat.ABOVE_RANGE, 0)::write,
            BP_POLYNOMIAL));
    cases.add(
        Case.invalid(
            "voteproof/below-widest-range",
            "The vote -1.",
            widest.with(Cheat.BELOW_RANGE, 0)::write,
            BP_POLYNOMIAL));
    cases.add(
        Case.valid(
            "voteproof/unblinded",
            "u and v are 1, and X_b is the point at infinity.",
            widest.with(Cheat.UNBLINDED, 0)::write));
    return cases;
  }

  /** Each of these would pass if the challenges did not cover the statement and each other. */
  private static List<Case> forgeries() {
    return List.of(
        cheat(
            Cheat.LATE_CIPHERTEXT, "The ciphertext is chosen after the challenge.", ALL_EQUATIONS),
        cheat(Cheat.REENCRYPTED, "A ballot is re-encrypted and its reply adjusted.", ALL_EQUATIONS),
        cheat(
            Cheat.MERGED_CHALLENGES,
            "A vote above the range, proved as if z were y.",
            BP_POLYNOMIAL));
  }

  private static List<Case> altered() {
    Box empty = Box.sound("P-256", 0);
    return List.of(
        Case.invalid(
            "voteproof/other-voter",
            "A ballot is handed in under another name.",
            edited(SOUND, BOX, line -> line.put("voter", "voter-1")),
            ALL_EQUATIONS),
        Case.invalid(
            "voteproof/other-election",
            "A ballot is moved to another election.",
            edited(SOUND, PARAMETERS, file -> file.put("election", "other")),
            ALL_EQUATIONS),
        Case.invalid(
            "voteproof/other-question",
            "A ballot is moved to another question.",
            edited(SOUND, PARAMETERS, file -> file.put("question", "other")),
            ALL_EQUATIONS),
        Case.invalid(
            "voteproof/reversed-range",
            "The highest vote is below the lowest.",
            edited(empty, PARAMETERS, file -> file.put("highest", empty.lowest() - 1)),
            VP_PARAMETERS),
        Case.invalid(
            "voteproof/range-too-wide",
            "The highest vote is 65536.",
            edited(empty, PARAMETERS, file -> file.put("highest", Setting.LARGEST_VOTE + 1)),
            VP_PARAMETERS),
        Case.invalid(
            "voteproof/repeated",
            "One ballot occurs twice.",
            (folder, bench) -> {
              SOUND.write(folder, bench);
              Files.writeString(
                  folder.resolve(BOX), Files.readString(folder.resolve(BOX)).repeat(2));
            },
            VP_DISTINCT),
        Case.invalid(
            "voteproof/three-rounds",
            "L has three entries.",
            edited(SOUND, BOX, line -> line.withArray("/lower/L").remove(3)),
            VP_BALLOT),
        Case.invalid(
            "voteproof/key-is-one",
            "The public key is 1.",
            edited(
                empty,
                PARAMETERS,
                file ->
                    file.put("publicKey", FixedWidth.of(Setting.RESIDUE_BYTES, BigInteger.ONE))),
            VP_PARAMETERS),
        Case.of(
            "voteproof/future-version",
            "The parameters name voteproof/3.",
            Verdict.UNVERIFIABLE,
            edited(empty, PARAMETERS, file -> file.put("format", "voteproof/3"))));
  }

  private static List<Case> encodings() {
    // P-256 has no point with x = 1.
    byte[] offCurve = FixedWidth.of(33, BigInteger.TWO.shiftLeft(256).add(BigInteger.ONE));
    return List.of(
        Case.valid(
            "voteproof/resaved",
            "The box has a byte-order mark, blank lines and CR LF.",
            rewritten(line -> ("\uFEFF\r\n" + line + "\r\n \t\r\n").getBytes(UTF_8))),
        Case.invalid(
            "voteproof/utf-16",
            "The box is in UTF-16.",
            rewritten(line -> line.getBytes(UTF_16BE)),
            VP_BALLOT),
        Case.invalid(
            "voteproof/overlong-utf-8",
            "The 0 in the voter's name is written as the bytes C0 B0.",
            rewritten(line -> line.replace("voter-0", "voter-\u00C0\u00B0").getBytes(ISO_8859_1)),
            VP_BALLOT),
        Case.invalid(
            "voteproof/point-of-zeros",
            "A point begins with the byte 0.",
            edited(SOUND, BOX, line -> line.withObject("/link").put("Ka", new byte[33])),
            VP_BALLOT),
        Case.invalid(
            "voteproof/off-curve",
            "No point has the x of upper.T2.",
            edited(SOUND, BOX, line -> line.withObject("/upper").put("T2", offCurve)),
            VP_MEMBERS),
        Case.invalid(
            "voteproof/scalar-is-order",
            "sb is the order of the curve.",
            (folder, bench) -> {
              BigInteger n = CurveGroup.named(SOUND.curve(), bench.compute()).orElseThrow().q();
              SOUND.write(folder, bench);
              edit(
                  folder.resolve(BOX),
                  line -> line.withObject("/link").put("sb", FixedWidth.of(32, n)));
            },
            VP_SCALARS));
  }

  private static List<Case> aggregated() {
    Box one = Box.aggregated(Edition.RISTRETTO, 1);
    List<Case> cases =
        new ArrayList<>(
            List.of(
                Case.valid(
                    "voteproof/2-ristretto255",
                    "Two ballots of voteproof/2, with the votes 0 and 65535.",
                    Box.aggregated(Edition.RISTRETTO, 2).withRange(0, Setting.LARGEST_VOTE)::write),
                Case.valid(
                    "voteproof/2-p256",
                    "An aggregated proof on P-256.",
                    Box.aggregated("P-256", 1)::write),
                Case.valid(
                    "voteproof/2-p384",
                    "An aggregated proof on P-384.",
                    Box.aggregated("P-384", 1)::write),
                Case.valid(
                    "voteproof/2-window-ends",
                    "Z is at each end of its window on ristretto255.",
                    Box.aggregated(Edition.RISTRETTO, 2)
                            .withRange(0, 1)
                            .with(Cheat.LEAST_REPLY, 0)
                            .with(Cheat.GREATEST_REPLY, 1)
                        ::write),
                Case.invalid(
                    "voteproof/2-neutral-point",
                    "Ka is the neutral element.",
                    edited(one, BOX, line -> line.withObject("/link").put("Ka", new byte[32])),
                    VP_MEMBERS),
                Case.invalid(
                    "voteproof/2-negative-point",
                    "The bytes of Kb are an odd number, which RFC 9496 refuses.",
                    edited(
                        one,
                        BOX,
                        line ->
                            line.withObject("/link").put("Kb", Arrays.copyOf(new byte[] {1}, 32))),
                    VP_MEMBERS),
                Case.invalid(
                    "voteproof/2-four-rounds",
                    "L has four entries.",
                    edited(one, BOX, line -> line.withArray("/range/L").remove(4)),
                    VP_BALLOT),
                Case.invalid(
                    "voteproof/2-commitments-swapped",
                    "The two commitments change places.",
                    edited(
                        one,
                        BOX,
                        line ->
                            line.withArray("/range/V").add(line.withArray("/range/V").remove(0))),
                    ALL_EQUATIONS),
                Case.invalid(
                    "voteproof/ristretto255-in-1",
                    "The parameters of voteproof/1 name ristretto255.",
                    edited(
                        Box.sound("P-256", 0),
                        PARAMETERS,
                        file -> file.put("curve", Edition.RISTRETTO)),
                    VP_PARAMETERS)));
    new TreeMap<>(
            Map.of(
                Cheat.ABOVE_RANGE,
                BP_POLYNOMIAL,
                Cheat.BELOW_RANGE,
                BP_POLYNOMIAL,
                Cheat.FITTED_PRODUCT,
                BP_INNER,
                Cheat.WRONG_ROUND,
                BP_INNER,
                Cheat.WRONG_U,
                CGE_RANDOMNESS,
                Cheat.OTHER_PLAINTEXT,
                CGE_CIPHERTEXT,
                Cheat.OTHER_LOWER,
                CGE_FIRST,
                Cheat.OTHER_UPPER,
                CGE_SECOND,
                Cheat.ONE_ABOVE_WINDOW,
                CGE_WINDOW,
                Cheat.UNREDUCED_REPLY,
                VP_SCALARS))
        .forEach(
            (cheat, check) ->
                cases.add(
                    Case.invalid(
                        "voteproof/2-" + nameOf(cheat),
                        "The cheat " + nameOf(cheat) + " in an aggregated proof on ristretto255.",
                        one.withRange(0, 1).with(cheat, 0)::write,
                        check)));
    return cases;
  }

  private static List<Case> prototype() {
    return List.of(
        Case.of(
            "voteproof/prototype-p384",
            "Two honest ballots on P-384.",
            Verdict.INCONCLUSIVE,
            Box.prototype("P-384", 2)::write),
        Case.of(
            "voteproof/prototype-secp256k1",
            "An honest ballot on secp256k1.",
            Verdict.INCONCLUSIVE,
            Box.prototype("secp256k1", 1)::write),
        prototypeCheat(Cheat.TWO_NUMBERS, "One long Z answers for two numbers.", CGE_WINDOW),
        prototypeCheat(Cheat.FITTED_PRODUCT, "Tprime is not the proved product.", VP_COPY_PRODUCT),
        prototypeCheat(Cheat.WRONG_MU, "P does not follow from Mu.", VP_COPY_VECTORS),
        prototypeCheat(Cheat.WRONG_END, "The last reply is false.", BP_INNER),
        prototypeCheat(Cheat.WRONG_GENERATOR, "A rescaled generator is false.", VP_COPY_GENERATORS),
        Case.invalid(
            "voteproof/prototype-other-challenge",
            "Challenge is not the hash.",
            edited(PROTOTYPE, BALLOT, file -> file.withObject("/voteProof").put("Challenge", 1)),
            VP_COPY_CHALLENGE),
        Case.invalid(
            "voteproof/prototype-other-range",
            "The ballot's copy of the range is not the trusted one.",
            edited(
                PROTOTYPE,
                BALLOT,
                file -> file.withObject("/voteProof/Params").put("RangeHi", 2001)),
            VP_COPY_PARAMETERS),
        Case.invalid(
            "voteproof/prototype-known-logarithm",
            "The trusted parameters give G for H.",
            edited(
                Box.prototype("P-256", 0),
                PARAMETERS,
                file -> file.withObject("/GEC").set("H", file.at("/GEC/G"))),
            VP_PARAMETERS));
  }

  private static Case cheat(Cheat cheat, String description, Check... failing) {
    return Case.invalid(
        "voteproof/" + nameOf(cheat), description, SOUND.with(cheat, 0)::write, failing);
  }

  private static Case prototypeCheat(Cheat cheat, String description, Check failing) {
    return Case.invalid(
        "voteproof/prototype-" + nameOf(cheat),
        description,
        PROTOTYPE.with(cheat, 0)::write,
        failing);
  }

  private static String nameOf(Cheat cheat) {
    return cheat.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private static Case.Writer edited(Box box, String file, Consumer<ObjectNode> change) {
    return (folder, bench) -> {
      box.write(folder, bench);
      edit(folder.resolve(file), change);
    };
  }

  /** Makes the bytes of the box from the line of one honest ballot. */
  private static Case.Writer rewritten(Function<String, byte[]> bytesOfLine) {
    return (folder, bench) -> {
      SOUND.write(folder, bench);
      Path box = folder.resolve(BOX);
      Files.write(box, bytesOfLine.apply(Files.readString(box).strip()));
    };
  }

  /** Changes a file that holds one JSON object. */
  static void edit(Path file, Consumer<ObjectNode> change) throws IOException {
    var object = (ObjectNode) new ObjectMapper().readTree(file.toFile());
    change.accept(object);
    Files.writeString(file, object + "\n");
  }
}
