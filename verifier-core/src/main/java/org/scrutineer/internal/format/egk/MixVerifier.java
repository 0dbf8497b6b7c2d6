package org.scrutineer.internal.format.egk;

import static org.scrutineer.internal.format.egk.EgkCheck.ENCODING;
import static org.scrutineer.internal.format.egk.EgkCheck.MEMBER;
import static org.scrutineer.internal.format.egk.EgkCheck.NAME;
import static org.scrutineer.internal.format.egk.EgkCheck.RANGE;
import static org.scrutineer.internal.format.egk.EgkCheck.SHAPE;
import static org.scrutineer.internal.format.egk.EgkCheck.TWO_FORMS;
import static org.scrutineer.internal.format.egk.EgkFormat.say;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.PublicKey;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Repeats;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.proof.BatchChallenges;
import org.scrutineer.internal.proof.Shuffle;
import org.scrutineer.internal.proof.TereliusWikstrom;
import org.scrutineer.internal.read.Columns;
import org.scrutineer.report.Step;

/** Verifies one mix against the list that went into it. */
final class MixVerifier {
  private final Election election;
  final MixFolder mix;
  private final Audit audit;
  private final Stage stage;
  private final InputFile binary;
  private final InputFile json;
  private final InputFile proofFile;
  private final boolean hasBothForms;

  // Each is absent until it has been read, and if it is unreadable.
  private Optional<Ciphertexts> output = Optional.empty();
  private Optional<TereliusWikstrom.Proof> proof = Optional.empty();
  private String name = "";
  private @Nullable ElementVector generators;

  MixVerifier(Election election, MixFolder mix, Audit audit) {
    this.election = election;
    this.mix = mix;
    this.audit = audit;
    binary = mix.folder().file(MixFolder.BINARY_ROWS);
    json = mix.folder().file(MixFolder.JSON_ROWS);
    proofFile = mix.folder().file(MixFolder.PROOF_FILE);
    hasBothForms = binary.exists() && json.exists();

    List<Check> checks = new ArrayList<>(List.of(ENCODING, RANGE, SHAPE, MEMBER, NAME));
    if (hasBothForms) {
      checks.add(TWO_FORMS);
    }
    checks.addAll(TereliusWikstrom.SHUFFLE_CHECKS);
    String folder = mix.folder().ownName();
    stage = audit.plan(Step.SHUFFLE, say("stage.mix", folder), checks).by(folder);
  }

  /** Reads the files, which must have n rows of width W. */
  void read(int n, int W) {
    stage.count(n);
    if (!mix.width().equals(BigInteger.valueOf(W))) {
      stage.fail(
          SHAPE,
          mix.folder().file(MixFolder.CONFIG_FILE).name(),
          "$.width: the cast ballots give the width " + W);
    }
    var ofRows = new Columns(stage, Codec.RULES);
    var ofProof = new Columns(stage, Codec.RULES);
    Optional<RowsFile> rows =
        ofRows.attempt(() -> new RowsFile(binary, json, election.codec(), ofRows, n, W));
    Optional<ShuffleProofFile> file =
        ofProof.attempt(() -> new ShuffleProofFile(proofFile, election.codec(), ofProof, n, W));
    file.ifPresent(this::compareNames);
    if (hasBothForms) {
      rows.ifPresent(
          read ->
              stage
                  .in(json.name())
                  .noRows(TWO_FORMS, read.differing(), "it differs from " + MixFolder.BINARY_ROWS));
    }
    output = rows.filter(read -> ofRows.admit()).map(RowsFile::rows);
    proof = file.filter(read -> ofProof.settle()).map(ShuffleProofFile::proof);
  }

  /** The output, whether or not it is proved. */
  Optional<Ciphertexts> output() {
    return output;
  }

  boolean canVerify() {
    return output.isPresent() && proof.isPresent() && !stage.skipsProofs();
  }

  /** Whether the proof was made for this input. It may still be false. */
  boolean follows(Ciphertexts input) {
    return canVerify()
        && TereliusWikstrom.answers(
            generators(),
            proof.orElseThrow(),
            challenge(election.hashes(), seed(election.hashes(), input)));
  }

  private void compareNames(ShuffleProofFile file) {
    name = file.mixName();
    stage
        .in(proofFile.name())
        .require(
            NAME,
            name.equals(mix.name()),
            "$.mixname: the configuration names the mix " + Quote.of(mix.name()));
  }

  private ElementVector generators() {
    if (generators == null) {
      generators = election.hashes().generators(name, output.orElseThrow().size());
    }
    return generators;
  }

  private byte[] seed(RecordHashes hashes, Ciphertexts input) {
    return hashes.shuffleSeed(
        generators(), proof.orElseThrow().u(), election.K(), input, output.orElseThrow());
  }

  private Scalar challenge(RecordHashes hashes, byte[] seed) {
    return hashes.shuffleChallenge(
        seed, proof.orElseThrow().commitment(), proof.orElseThrow().Fp());
  }

  /** Only for a mix that {@link #canVerify}. */
  void verify(Ciphertexts input) {
    Function<String, RecordHashes> hashes = value -> election.hashes().logging(stage.log(value));
    ElementVector h = generators();
    byte[] seed = seed(hashes.apply("seed"), input);
    ScalarVector e = hashes.apply("e").batchingVector(seed, name, input.size());
    Scalar v = challenge(hashes.apply("v"), seed);
    byte[] key = hashes.apply("key").generatorKey(name);
    stage.trace("w", input);
    stage.trace("key", key);
    stage.trace("m_1", hashes.apply("m_1").block(key, 1));
    stage.trace("h", h);
    stage.trace("seed", seed);
    stage.trace("Q(seed)", hashes.apply("Q(seed)").Q(seed));
    stage.trace("e", e);
    stage.trace("v", v);

    var shuffle =
        new Shuffle(new PublicKey(election.K().repeat(input.width())), input, output.orElseThrow());
    TereliusWikstrom.verifyShuffle(
        shuffle,
        TereliusWikstrom.Bases.of(h),
        proof.orElseThrow(),
        new BatchChallenges(e, v),
        stage.in(proofFile.name()));
    warnOfKeptPads(input, output.orElseThrow());
  }

  private void warnOfKeptPads(Ciphertexts input, Ciphertexts mixed) {
    long kept =
        election
            .workers()
            .map(input.width(), j -> shared(input.a().get(j), mixed.a().get(j)))
            .stream()
            .mapToLong(Long::longValue)
            .sum();
    if (kept > 0) {
      audit.account().warn(say("warn.keptPads", Quote.of(mix.folder().ownName()), kept));
    }
  }

  /** How many distinct values are in both lists. */
  private static long shared(ElementVector one, ElementVector other) {
    long repeats = Repeats.among(List.of(ElementVector.concat(one, other)));
    return repeats == 0 ? 0 : repeats - Repeats.among(List.of(one)) - Repeats.among(List.of(other));
  }
}
