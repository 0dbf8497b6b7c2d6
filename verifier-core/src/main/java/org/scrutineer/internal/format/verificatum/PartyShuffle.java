package org.scrutineer.internal.format.verificatum;

import static org.scrutineer.internal.format.verificatum.Directory.PROOF_CHECKS;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.KEEP_LIST;

import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Checks;
import org.scrutineer.internal.check.Rejection;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.proof.BatchChallenges;
import org.scrutineer.internal.proof.CommitmentConsistentShuffle;
import org.scrutineer.internal.proof.Shuffle;
import org.scrutineer.internal.proof.TereliusWikstrom;

/** Reads and verifies the proof of party l, with or without precomputation. */
record PartyShuffle(Directory directory, int l, Stage stage, int N, Generators h) {
  /** A message of the proof of shuffle: the part about the permutation, and the rest. */
  private record Both<P, R>(P permutation, R rest) {}

  static final List<Check> COMMITMENT_CHECKS =
      Lists.join(PROOF_CHECKS, TereliusWikstrom.PERMUTATION_CHECKS);

  static List<Check> checks(Session session, Scope scope) {
    return session.N_0().isEmpty()
        ? Lists.join(PROOF_CHECKS, TereliusWikstrom.SHUFFLE_CHECKS)
        : Lists.join(
            PROOF_CHECKS,
            List.of(KEEP_LIST),
            scope.commitments() ? TereliusWikstrom.PERMUTATION_CHECKS : List.of(),
            CommitmentConsistentShuffle.CHECKS);
  }

  /**
   * Checks as much as the files allow. The statement is absent if one of its lists was unreadable.
   *
   * @return whether every file was well formed and every equation was tested
   */
  boolean verify(Optional<Shuffle> statement, Scope scope) {
    int rows = directory.session().N_0().orElse(N);
    Optional<ElementVector> u = readCommitment(rows);
    boolean complete =
        directory.session().N_0().isEmpty()
            ? verifyPlain(u, statement)
            : verifyPrecomputed(u, statement, rows, scope);
    if (complete) {
      PROOF_CHECKS.forEach(stage::finish);
    }
    return complete;
  }

  /** Checks only that the precomputed u, of N rows, commits to a permutation. */
  void verifyCommitment() {
    if (verifyPermutation(readCommitment(N), N)) {
      PROOF_CHECKS.forEach(stage::finish);
    }
  }

  private Optional<ElementVector> readCommitment(int rows) {
    Optional<ElementVector> u = read("PermutationCommitment", in -> in.column("u", rows));
    u.ifPresent(value -> stage.trace("u", value));
    return u;
  }

  private Optional<TereliusWikstrom.Proof> readProof(Optional<ElementVector> u) {
    Session session = directory.session();
    Optional<Both<TereliusWikstrom.Commitment, ElementVector>> tau =
        read(
            "PoSCommitment",
            in -> new Both<>(commitment(in.node(6), N), in.element("F'", session.ciphertext())));
    Optional<Both<TereliusWikstrom.Reply, ScalarVector>> reply =
        read(
            "PoSReply",
            in -> new Both<>(reply(in.node(6), N), in.scalars("k_F", session.plaintext())));
    if (u.isEmpty() || tau.isEmpty() || reply.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        new TereliusWikstrom.Proof(
            u.get(),
            tau.get().permutation(),
            tau.get().rest(),
            reply.get().permutation(),
            reply.get().rest()));
  }

  private boolean verifyPlain(Optional<ElementVector> u, Optional<Shuffle> statement) {
    if (u.isEmpty() || statement.isEmpty() || stage.skipsProofs()) {
      readProof(u);
      return false;
    }
    // The seed covers the statement alone, so it is hashed while the proof is read.
    Workers.Pair<Optional<TereliusWikstrom.Proof>, byte[]> both =
        u.get()
            .group()
            .workers()
            .both(
                () -> readProof(u),
                () ->
                    directory
                        .hashes(stage, "PoS.s")
                        .shuffleSeed(h.untraced(), u.get(), statement.get()));
    if (both.first().isEmpty()) {
      return false;
    }
    TereliusWikstrom.Proof proof = both.first().get();
    stage.trace("PoS", proof);
    TereliusWikstrom.Bases bases = TereliusWikstrom.Bases.of(h.get());
    BatchChallenges challenges =
        directory.challenges(
            stage,
            "PoS",
            both.second(),
            N,
            tree ->
                write(tree.node(6), proof.commitment())
                    .named("F'")
                    .element(directory.session().ciphertext(), proof.Fp()));
    TereliusWikstrom.verifyShuffle(statement.get(), bases, proof, challenges, in("PoSReply"));
    return true;
  }

  private boolean verifyPrecomputed(
      Optional<ElementVector> u, Optional<Shuffle> statement, int N_0, Scope scope) {
    boolean committed = !scope.commitments() || verifyPermutation(u, N_0);
    Session session = directory.session();
    Optional<BitSet> keep = read("KeepList", in -> keepList(in, N_0));
    keep.ifPresent(list -> stage.finish(KEEP_LIST));
    Optional<CommitmentConsistentShuffle.Commitment> tau =
        read(
            "CCPoSCommitment",
            in ->
                new CommitmentConsistentShuffle.Commitment(
                    in.node(2).element("A'"), in.element("B'", session.ciphertext())));
    Optional<CommitmentConsistentShuffle.Reply> reply =
        read(
            "CCPoSReply",
            in ->
                new CommitmentConsistentShuffle.Reply(
                    in.node(3).scalar("k_A"),
                    in.scalars("k_B", session.plaintext()),
                    in.scalarColumn("k_E", N)));
    if (u.isEmpty()
        || keep.isEmpty()
        || tau.isEmpty()
        || reply.isEmpty()
        || statement.isEmpty()
        || stage.skipsProofs()) {
      return false;
    }
    ElementVector uKept = u.get().select(keep.get());
    ElementVector hFirst = h.get().slice(0, N);
    BatchChallenges challenges =
        directory.challenges(
            stage,
            "CCPoS",
            directory.hashes(stage, "CCPoS.s").shuffleSeed(hFirst, uKept, statement.get()),
            N,
            tree ->
                tree.node(2).element(tau.get().Ap()).element(session.ciphertext(), tau.get().Bp()));
    CommitmentConsistentShuffle.verify(
        statement.get(), hFirst, uKept, tau.get(), reply.get(), challenges, in("CCPoSReply"));
    return committed;
  }

  private boolean verifyPermutation(Optional<ElementVector> u, int N_0) {
    Optional<TereliusWikstrom.Commitment> tau =
        read("PoSCCommitment", in -> commitment(in.node(5), N_0));
    Optional<TereliusWikstrom.Reply> reply = read("PoSCReply", in -> reply(in.node(5), N_0));
    if (u.isEmpty() || tau.isEmpty() || reply.isEmpty() || stage.skipsProofs()) {
      return false;
    }
    byte[] seed = directory.hashes(stage, "PoSC.s").permutationSeed(h.get(), u.get());
    BatchChallenges challenges =
        directory.challenges(stage, "PoSC", seed, N_0, tree -> write(tree.node(5), tau.get()));
    TereliusWikstrom.verifyPermutation(
        TereliusWikstrom.Bases.of(h.get()),
        u.get(),
        tau.get(),
        reply.get(),
        challenges,
        in("PoSCReply"));
    return true;
  }

  private BitSet keepList(ValueReader in, int N_0) throws IOException {
    BitSet keep = in.booleans(N_0);
    if (keep.cardinality() != N) {
      String problem = "it keeps " + keep.cardinality() + " commitments for " + N + " ciphertexts";
      throw new Rejection(KEEP_LIST, file("KeepList").name(), problem);
    }
    return keep;
  }

  private static TereliusWikstrom.Commitment commitment(ValueReader in, int rows)
      throws IOException {
    ElementVector B = in.column("B", rows);
    Element Ap = in.element("A'");
    return new TereliusWikstrom.Commitment(
        B, Ap, in.column("B'", rows), in.element("C'"), in.element("D'"));
  }

  private static TreeWriter write(TreeWriter tree, TereliusWikstrom.Commitment tau) {
    return tree.named("B")
        .column(tau.B())
        .named("A'")
        .element(tau.Ap())
        .named("B'")
        .column(tau.Bp())
        .named("C'")
        .element(tau.Cp())
        .named("D'")
        .element(tau.Dp());
  }

  private static TereliusWikstrom.Reply reply(ValueReader in, int rows) throws IOException {
    return new TereliusWikstrom.Reply(
        in.scalar("k_A"),
        in.scalarColumn("k_B", rows),
        in.scalar("k_C"),
        in.scalar("k_D"),
        in.scalarColumn("k_E", rows));
  }

  private <T> Optional<T> read(String kind, ValueReader.Parser<T> parser) {
    return directory.read(stage, file(kind), parser);
  }

  private Checks in(String kind) {
    return stage.in(file(kind).name());
  }

  private InputFile file(String kind) {
    return directory.fileOf(l, kind);
  }
}
