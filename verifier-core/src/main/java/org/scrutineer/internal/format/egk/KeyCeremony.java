package org.scrutineer.internal.format.egk;

import static org.scrutineer.internal.format.egk.EgkCheck.ENCODING;
import static org.scrutineer.internal.format.egk.EgkCheck.GROUP;
import static org.scrutineer.internal.format.egk.EgkCheck.GUARDIANS;
import static org.scrutineer.internal.format.egk.EgkCheck.GUARDIAN_PROOF;
import static org.scrutineer.internal.format.egk.EgkCheck.HASHES;
import static org.scrutineer.internal.format.egk.EgkCheck.KEY;
import static org.scrutineer.internal.format.egk.EgkCheck.MANIFEST;
import static org.scrutineer.internal.format.egk.EgkCheck.MEMBER;
import static org.scrutineer.internal.format.egk.EgkCheck.RANGE;
import static org.scrutineer.internal.format.egk.EgkFormat.say;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.algebra.Scalars;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Checks;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.format.Strength;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.proof.CompactProofs;
import org.scrutineer.internal.proof.Schnorr;
import org.scrutineer.internal.read.Columns;
import org.scrutineer.internal.read.ElementColumn;
import org.scrutineer.internal.read.Origin;
import org.scrutineer.report.Step;

/** Verifies the group, the manifest, the base hashes, the guardians and the joint key. */
final class KeyCeremony {
  static final String CONFIG_FILE = "election_config.json";
  static final String KEY_FILE = "election_initialized.json";

  private static final int CHALLENGE_BITS = 256;

  /** Guardian x's commitment to its coefficient j, with the proof that it knows it. */
  private record Coefficient(int x, int j, Json json, Scalar c, Scalar r) {
    Scalar challenge(RecordHashes hashes, Element Y, Element a) {
      return hashes.guardianChallenge(x, j, Y, a);
    }
  }

  private final Folder top;
  private final Audit audit;
  private final Compute compute;
  private final Stage parameters;
  private final Stage key;

  KeyCeremony(Job job) {
    top = job.top();
    audit = job.audit();
    compute = job.compute();
    parameters =
        audit.plan(Step.PARAMETERS, say("stage.group"), List.of(ENCODING, GROUP, MANIFEST));
    key =
        audit.plan(
            Step.PARAMETERS,
            say("stage.key"),
            List.of(ENCODING, RANGE, MEMBER, HASHES, GUARDIANS, GUARDIAN_PROOF, KEY));
  }

  /** Returns the election as it is stated, even if it is false, so long as it can be read. */
  Optional<Election> verify() {
    Optional<Constants> constants =
        parameters.attempt(
            ENCODING,
            () -> Constants.read(top.file(Constants.FILE), compute, parameters.log("Hp")));
    constants.ifPresent(read -> parameters.finish(GROUP));
    Optional<Manifest> manifest =
        parameters.attempt(ENCODING, () -> new Manifest(JsonReader.whole(top.file(Manifest.FILE))));
    manifest.ifPresent(read -> parameters.finish(MANIFEST));
    if (constants.isEmpty() || manifest.isEmpty()) {
      return Optional.empty();
    }
    parameters.finish(ENCODING);
    parameters.trace("Hp", constants.get().Hp());
    Strength.assess(audit, constants.get().codec().group(), CHALLENGE_BITS);
    return key.attempt(ENCODING, () -> verifyKey(constants.get(), manifest.get()));
  }

  private Election verifyKey(Constants constants, Manifest manifest) {
    Json config = JsonReader.whole(top.file(CONFIG_FILE));
    Json keys = JsonReader.whole(top.file(KEY_FILE));
    int N = config.get("number_of_guardians").natural();
    int k = config.get("quorum").natural();
    List<Json> guardians = keys.get("guardians").items();
    Codec codec = constants.codec();
    List<Coefficient> coefficients = coefficients(codec, guardians);
    var columns = new Columns(key, Codec.RULES);
    ElementColumn jointKey =
        columns.elements(codec.encoding(), Origin.of(keys.get("joint_public_key")));
    jointKey.add(codec.element(keys.get("joint_public_key")));
    ElementColumn Y =
        columns.elements(
            codec.encoding(),
            Origin.byRow((i, problem) -> Fault.at(coefficients.get(i).json, problem)));
    coefficients.forEach(coefficient -> Y.add(codec.element(coefficient.json.get("public_key"))));
    columns.admitOrStop();
    Element K = jointKey.only();
    DigestRule dialect = dialectOf(constants, coefficients, Y.all());

    // Each hash is recomputed from the stored one before it, so that a finding names its cause.
    byte[] Hp = constants.Hp();
    stored(config.get("parameter_base_hash"), Hp, Constants.FILE);
    byte[] Hm =
        stored(
            config.get("manifest_hash"),
            Hashes.manifestHash(Hp, top.file(Manifest.FILE).bytes()),
            Manifest.FILE + ", which is hashed byte for byte and so must not be re-saved");
    byte[] Hb =
        stored(config.get("election_base_hash"), Hashes.baseHash(Hp, Hm, N, k), "this file");
    byte[] He =
        stored(
            keys.get("extended_base_hash"),
            Hashes.extendedHash(key.log("He"), Hb, codec.encoding().encode(K)),
            "the joint key");
    boolean chained = config.flag("chain_confirmation_codes");
    columns.settle();
    key.finish(HASHES);
    key.trace("He", He);

    countGuardians(guardians, N, k);
    var hashes = new RecordHashes(codec, dialect, Hp);
    key.settle(
        GUARDIAN_PROOF,
        falseProofs(hashes, coefficients, Y.all()),
        i -> Fault.at(coefficients.get(i).json, "the proof does not hold"));
    verifyJointKey(K, coefficients, Y.all());

    audit
        .from(top.file(KEY_FILE).name())
        .settles(Audit.GROUP)
        .identify(Audit.ELECTION_ID, HexFormat.of().formatHex(He))
        .identify(
            Audit.PUBLIC_KEY,
            HashFunction.SHA_256.start().add(Hp).add(codec.encoding().encode(K)).hex())
        .identify(Audit.PARTIES, N)
        .identify(Audit.THRESHOLD, k);
    audit.account().title(Sentence.verbatim(manifest.title()));
    audit.account().detail("guardians", N);
    audit.account().detail("quorum", k);
    return new Election(codec, hashes, manifest, K, He, chained);
  }

  private static List<Coefficient> coefficients(Codec codec, List<Json> guardians) {
    List<Coefficient> all = new ArrayList<>();
    for (Json guardian : guardians) {
      int x = guardian.get("x_coordinate").integer(1, Integer.MAX_VALUE);
      int j = 0;
      for (Json proof : guardian.get("coefficient_proofs").items()) {
        Scalar c = codec.scalar(proof.get("challenge"));
        all.add(new Coefficient(x, j++, proof, c, codec.scalar(proof.get("response"))));
      }
    }
    return all;
  }

  private byte[] stored(Json json, byte[] computed, String source) {
    byte[] stored = json.base64(Hashes.BYTES);
    if (!Arrays.equals(stored, computed)) {
      key.fail(HASHES, json, "does not follow from " + source);
    }
    return stored;
  }

  private void countGuardians(List<Json> guardians, int N, int k) {
    if (k < 1 || k > N) {
      key.fail(GUARDIANS, CONFIG_FILE, "the quorum " + k + " is not from 1 to " + N);
    }
    if (guardians.size() != N) {
      String found = Count.of(guardians.size(), "guardian");
      key.fail(GUARDIANS, KEY_FILE, found + ", where " + N + " are announced");
    }
    Set<BigInteger> places = new HashSet<>();
    for (Json guardian : guardians) {
      if (!places.add(guardian.get("x_coordinate").integer())) {
        key.fail(GUARDIANS, guardian, "an earlier guardian has the same x_coordinate");
      }
      if (guardian.get("coefficient_proofs").items().size() != k) {
        key.fail(GUARDIANS, guardian, "expected " + Count.of(k, "coefficient proof"));
      }
    }
    key.finish(GUARDIANS);
  }

  /** The first proof settles the dialect of the whole record. */
  private DigestRule dialectOf(Constants constants, List<Coefficient> all, ElementVector Y) {
    BiPredicate<DigestRule, Integer> fits =
        (dialect, count) ->
            !all.isEmpty()
                && falseProofs(
                        new RecordHashes(constants.codec(), dialect, constants.Hp()),
                        all.subList(0, count),
                        Y.slice(0, count))
                    .isEmpty();
    List<DigestRule> known = constants.codec().dialects();
    Optional<DigestRule> found =
        known.stream().filter(dialect -> fits.test(dialect, 1)).findFirst();
    if (found.isEmpty() && fits.test(DigestRule.INTEGER, all.size())) {
      throw new Unverifiable(
          "every guardian's proof follows the hashes of egk-ec-mixnet before 18 May 2024, and that version is not supported");
    }
    boolean early = found.equals(Optional.of(DigestRule.EARLY));
    if (early) {
      audit.account().warn(say("warn.early"));
    }
    audit.account().detail("dialect", early ? "early" : "current");
    return found.orElse(known.get(known.size() - 1));
  }

  private static BitSet falseProofs(RecordHashes hashes, List<Coefficient> all, ElementVector Y) {
    Scalars field = Y.group().scalars();
    var proofs =
        new CompactProofs(
            ScalarVector.of(field, all.stream().map(Coefficient::c).toList()),
            ScalarVector.of(field, all.stream().map(Coefficient::r).toList()));
    return Schnorr.failingRows(
        Y.group().generator(),
        Y,
        proofs,
        a ->
            ScalarVector.of(
                field,
                Lists.of(all.size(), i -> all.get(i).challenge(hashes, Y.get(i), a.get(i)))));
  }

  private void verifyJointKey(Element K, List<Coefficient> all, ElementVector Y) {
    BitSet constantTerms = Lists.where(all.size(), i -> all.get(i).j == 0);
    Checks checks = key.in(KEY_FILE);
    checks.require(
        KEY,
        K.equals(Y.select(constantTerms).product()),
        "the joint key is not the product of the guardians' keys");
    checks.require(KEY, !K.isIdentity(), "the joint key is neutral, so nothing is encrypted");
  }
}
