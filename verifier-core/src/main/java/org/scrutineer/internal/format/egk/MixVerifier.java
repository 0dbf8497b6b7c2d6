package org.scrutineer.internal.format.egk;

import static org.scrutineer.internal.format.egk.EgkCheck.ENCODING;
import static org.scrutineer.internal.format.egk.EgkCheck.MEMBER;
import static org.scrutineer.internal.format.egk.EgkCheck.NAME;
import static org.scrutineer.internal.format.egk.EgkCheck.RANGE;
import static org.scrutineer.internal.format.egk.EgkCheck.SHAPE;
import static org.scrutineer.internal.format.egk.EgkCheck.TWO_FORMS;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.PublicKey;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.format.Repeats;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.proof.BatchChallenges;
import org.scrutineer.internal.proof.Shuffle;
import org.scrutineer.internal.proof.TereliusWikstrom;
import org.scrutineer.report.Step;

/** Verifies one mix against the list that went into it. */
final class MixVerifier {
  private final Election election;
  private final Mix mix;
  private final Audit audit;
  private final Stage stage;
  private final InputFile binary;
  private final InputFile json;
  private final InputFile proofFile;
  private final boolean hasBothForms;

  MixVerifier(Election election, Mix mix, Audit audit) {
    this.election = election;
    this.mix = mix;
    this.audit = audit;
    binary = mix.folder().file(Mix.BINARY_ROWS);
    json = mix.folder().file(Mix.JSON_ROWS);
    proofFile = mix.folder().file(Mix.PROOF_FILE);
    hasBothForms = binary.exists() && json.exists();

    List<Check> checks = new ArrayList<>(List.of(ENCODING, RANGE, SHAPE, MEMBER, NAME));
    if (hasBothForms) {
      checks.add(TWO_FORMS);
    }
    checks.addAll(TereliusWikstrom.SHUFFLE_CHECKS);
    String folder = mix.folder().ownName();
    stage = audit.plan(Step.SHUFFLE, "mix " + folder, checks).by(folder);
  }

  /**
   * Checks what it can: without an input, only the files.
   *
   * @param input asked for only once the output has proved to have n rows of width W. A few small
   *     ballots beside one wide one would otherwise order any amount of padding
   * @return the output, if it can be read, whether or not it is proved
   */
  Optional<Ciphertexts> verify(Optional<Supplier<Ciphertexts>> input, int n, int W) {
    stage.count(n);
    if (!mix.width().equals(BigInteger.valueOf(W))) {
      String config = mix.folder().file(Mix.CONFIG_FILE).name();
      stage.fail(SHAPE, new Fault(config, "$.width: the cast ballots give the width " + W));
    }
    var intake = new Intake(election.group);
    Optional<RowsFile> rows =
        stage.attempt(ENCODING, () -> new RowsFile(binary, json, intake, n, W));
    Optional<ProofFile> proof =
        stage.attempt(ENCODING, () -> new ProofFile(proofFile, intake, n, W));
    proof.ifPresent(this::compareNames);
    if (rows.isEmpty()) {
      return Optional.empty();
    }
    if (hasBothForms) {
      String problem = "it differs from " + Mix.BINARY_ROWS;
      stage.in(json.name()).noRows(TWO_FORMS, rows.get().differing(), problem);
    }
    boolean members = intake.admit(stage);
    proof.ifPresent(read -> stage.finish(ENCODING, RANGE, SHAPE, MEMBER));
    if (!members) {
      return Optional.empty();
    }

    Ciphertexts output = rows.get().rows();
    if (input.isPresent() && proof.isPresent() && !stage.skipsProofs()) {
      Ciphertexts w = input.get().get();
      verifyShuffle(w, output, proof.get().mixName(), proof.get().proof());
      warnOfKeptPads(w, output);
    }
    return Optional.of(output);
  }

  boolean failed() {
    return stage.failed();
  }

  private void compareNames(ProofFile proof) {
    String problem = "$.mixname: the configuration names the mix " + Quote.of(mix.name());
    stage.in(proofFile.name()).require(NAME, proof.mixName().equals(mix.name()), problem);
  }

  private void verifyShuffle(
      Ciphertexts input, Ciphertexts output, String name, TereliusWikstrom.Proof proof) {
    FiatShamir hashes = election.hashes;
    ElementVector h = hashes.generators(name, input.size());
    byte[] seed = hashes.shuffleSeed(h, proof.u(), election.K, input, output);
    ScalarVector e = hashes.batchingVector(seed, name, input.size());
    Scalar v = hashes.shuffleChallenge(seed, proof.commitment(), proof.Fp());
    byte[] key = hashes.generatorKey(name);
    stage.trace("w", input);
    stage.trace("key", key);
    stage.trace("m_1", hashes.block(key, 1));
    stage.trace("h", h);
    stage.trace("seed", seed);
    stage.trace("Q(seed)", hashes.Q(seed));
    stage.trace("e", e);
    stage.trace("v", v);

    var shuffle = new Shuffle(new PublicKey(election.K.repeat(input.width())), input, output);
    TereliusWikstrom.verifyShuffle(
        shuffle, h, proof, new BatchChallenges(e, v), stage.in(proofFile.name()));
  }

  private void warnOfKeptPads(Ciphertexts input, Ciphertexts output) {
    long kept =
        election
            .workers()
            .map(input.width(), j -> shared(input.a().get(j), output.a().get(j)))
            .stream()
            .mapToLong(Long::longValue)
            .sum();
    if (kept > 0) {
      audit.warn(
          "The mix %s leaves %s as it found them, so their rows can be traced through it."
              .formatted(Quote.of(mix.folder().ownName()), Count.of(kept, "pad")));
    }
  }

  /** How many distinct values are in both lists. */
  private static long shared(ElementVector one, ElementVector other) {
    long repeats = Repeats.among(List.of(ElementVector.concat(List.of(one, other))));
    return repeats == 0 ? 0 : repeats - Repeats.among(List.of(one)) - Repeats.among(List.of(other));
  }
}
