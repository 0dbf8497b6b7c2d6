package org.scrutineer.internal.format.verificatum;

import static org.scrutineer.internal.format.verificatum.Directory.LIST_CHECKS;
import static org.scrutineer.internal.format.verificatum.Directory.PROOF_CHECKS;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.DECRYPTERS;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.KEY_POLYNOMIAL;
import static org.scrutineer.internal.format.verificatum.VerificatumFormat.say;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Checks;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Rejection;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.proof.BatchChallenges;
import org.scrutineer.internal.proof.ThresholdDecryption;
import org.scrutineer.internal.proof.ThresholdDecryption.Batched;
import org.scrutineer.internal.proof.ThresholdDecryption.Share;
import org.scrutineer.report.Step;

/** Reads the parties' decryption shares and verifies the plaintexts against them. */
final class Decryption {
  private record Commitment(ElementVector yp, ElementVector Bp) {}

  private final Directory directory;
  private final Session session;
  private final Audit audit;
  private final int k;
  private final int lambda;
  private final List<Stage> shareStages = new ArrayList<>();
  private final Stage stage;

  /** Plans the stages. */
  Decryption(Directory directory, Audit audit) {
    this.directory = directory;
    this.session = directory.session();
    this.audit = audit;
    k = session.info().k();
    lambda = session.info().lambda();
    for (int l = 1; l <= k; l++) {
      String party = Directory.party(l);
      shareStages.add(
          audit
              .plan(Step.DECRYPTION, say("stage.share", Directory.named(l)), PROOF_CHECKS)
              .by(party));
    }
    stage =
        audit.plan(
            Step.DECRYPTION,
            say("stage.decryption"),
            LIST_CHECKS,
            List.of(KEY_POLYNOMIAL, DECRYPTERS),
            ThresholdDecryption.CHECKS);
  }

  Stage stage() {
    return stage;
  }

  /** Returns the plaintexts by column, if they are proved. The list w is absent if unreadable. */
  Optional<List<ElementVector>> verify(ElementVector y, Optional<Ciphertexts> w, int N) {
    stage.count(N);
    InputFile plaintextFile = directory.file(Arrangement.PLAINTEXTS);
    InputFile flagFile = directory.file("proofs/CorrectIndices.bt");
    Optional<List<ElementVector>> gamma = readPolynomial(y);
    Optional<BitSet> flags = directory.read(stage, flagFile, in -> in.booleans(k + 1));
    Optional<List<ElementVector>> plaintexts =
        directory.read(
            stage, plaintextFile, in -> in.array("the plaintexts", session.plaintext(), N));
    List<Share> shares =
        IntStream.rangeClosed(1, k)
            .mapToObj(l -> readShare(l, N))
            .flatMap(Optional::stream)
            .toList();
    if (gamma.isPresent() && flags.isPresent() && plaintexts.isPresent()) {
      LIST_CHECKS.forEach(stage::finish);
    }
    boolean enough = flags.isPresent() && enoughFlagged(flags.get(), flagFile);
    if (!enough || gamma.isEmpty() || shares.size() < k || w.isEmpty() || audit.skipsProofs()) {
      return Optional.empty();
    }

    var proof =
        new ThresholdDecryption(gamma.get(), k, w.get(), challenges(w.get(), gamma.get(), shares));
    List<Batched> flagged =
        shares.stream().filter(s -> flags.get().get(s.l())).map(proof::batch).toList();
    List<Batched> delta = flagged.subList(0, lambda);
    List<Integer> falseShares =
        flagged.stream().filter(b -> !proof.holdsAlone(b)).map(b -> b.share().l()).toList();
    proof.verifyFactors(delta, stage.in(culprit(delta, falseShares)));
    plaintexts.ifPresent(m -> proof.verifyPlaintexts(delta, m, stage.in(plaintextFile.name())));
    for (int l : falseShares) {
      audit.account().warn(say("warn.falseShare", Directory.named(l)));
    }
    if (!stage.passed()) {
      return Optional.empty();
    }
    List<Sentence> parties = delta.stream().map(b -> Directory.named(b.share().l())).toList();
    audit
        .account()
        .establish(
            session.type() == Session.Type.MIXING
                ? say("shown.decryption", N, parties)
                : say("shown.inputDecryption", N, parties));
    return plaintexts;
  }

  private boolean enoughFlagged(BitSet flags, InputFile file) {
    int flagged = flags.get(1, k + 1).cardinality();
    String marked = "it marks " + Count.of(flagged, "party", "parties") + " as correct";
    return stage
        .in(file.name())
        .require(DECRYPTERS, flagged >= lambda, marked + ", but the threshold is " + lambda);
  }

  /** A combined equation fails only if some share in Δ does. Its finding goes to the first. */
  private Checks.Locator culprit(List<Batched> delta, List<Integer> falseShares) {
    List<Integer> used =
        delta.stream().map(b -> b.share().l()).filter(falseShares::contains).toList();
    return (row, message) -> {
      if (used.isEmpty()) {
        return new Fault(directory.file("proofs").name(), message);
      }
      String whose = String.join(", ", used.stream().map(Directory::party).toList());
      return new Fault(
              directory.fileOf(used.get(0), "DecrFactReply").name(),
              message + "; false shares: " + whose)
          .by(Directory.party(used.get(0)));
    };
  }

  private BatchChallenges challenges(Ciphertexts w, List<ElementVector> gamma, List<Share> shares) {
    byte[] seed =
        directory
            .hashes(stage, "Dec.s")
            .decryptionSeed(w, gamma, shares.stream().map(Share::f).toList());
    return directory.challenges(
        stage,
        "Dec",
        seed,
        w.size(),
        tree -> {
          tree.node(k);
          shares.forEach(
              s ->
                  tree.node(2)
                      .element(session.keyPart(), s.yp())
                      .element(session.plaintext(), s.Bp()));
        });
  }

  private Optional<List<ElementVector>> readPolynomial(ElementVector y) {
    InputFile file = directory.file("proofs/PolynomialInExponent.bt");
    Optional<List<ElementVector>> gamma = directory.read(stage, file, in -> coefficients(in, file));
    if (gamma.isEmpty()) {
      return gamma;
    }
    stage.trace("Gamma", gamma.get());
    Checks checks = stage.in(file.name());
    boolean startsWithKey = gamma.get().get(0).differences(y).isEmpty();
    boolean fullDegree = gamma.get().get(lambda - 1).identities() == 0;
    checks.require(KEY_POLYNOMIAL, startsWithKey, "the constant term is not the public key");
    checks.require(
        KEY_POLYNOMIAL,
        fullDegree,
        "the last coefficient is neutral, so fewer parties than the threshold can decrypt");
    return startsWithKey ? gamma : Optional.empty();
  }

  private List<ElementVector> coefficients(ValueReader in, InputFile file) throws IOException {
    int count = in.anyNode();
    if (count != lambda) {
      String problem =
          "it has " + Count.of(count, "coefficient") + ", but the threshold is " + lambda;
      throw new Rejection(KEY_POLYNOMIAL, file.name(), problem);
    }
    List<ElementVector> gamma = new ArrayList<>();
    for (int s = 0; s < lambda; s++) {
      gamma.add(in.element("coefficient " + s, session.keyPart()));
    }
    return gamma;
  }

  private Optional<Share> readShare(int l, int N) {
    Stage own = shareStages.get(l - 1);
    own.count(N);
    Optional<List<ElementVector>> f =
        directory.read(
            own,
            directory.fileOf(l, "DecryptionFactors"),
            in -> in.array("the factors", session.plaintext(), N));
    Optional<Commitment> tau =
        directory.read(
            own,
            directory.fileOf(l, "DecrFactCommitment"),
            in ->
                new Commitment(
                    in.node(2).element("y'", session.keyPart()),
                    in.element("B'", session.plaintext())));
    Optional<ScalarVector> reply =
        directory.read(
            own, directory.fileOf(l, "DecrFactReply"), in -> in.scalars("k", session.keyPart()));
    if (f.isEmpty() || tau.isEmpty() || reply.isEmpty()) {
      return Optional.empty();
    }
    PROOF_CHECKS.forEach(own::finish);
    return Optional.of(new Share(l, f.get(), tau.get().yp(), tau.get().Bp(), reply.get()));
  }
}
