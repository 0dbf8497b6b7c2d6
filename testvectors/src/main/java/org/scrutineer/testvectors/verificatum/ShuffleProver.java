package org.scrutineer.testvectors.verificatum;

import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.PublicKey;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.format.verificatum.ProtocolInfo;
import org.scrutineer.internal.format.verificatum.Session;
import org.scrutineer.internal.format.verificatum.TreeWriter;
import org.scrutineer.internal.proof.CommitmentConsistentShuffle;
import org.scrutineer.internal.proof.TereliusWikstrom.Commitment;
import org.scrutineer.internal.proof.TereliusWikstrom.Proof;
import org.scrutineer.internal.proof.TereliusWikstrom.Reply;
import org.scrutineer.testvectors.proof.Blend;
import org.scrutineer.testvectors.proof.Matrix;
import org.scrutineer.testvectors.proof.Mix;
import org.scrutineer.testvectors.proof.Nudge;
import org.scrutineer.testvectors.proof.Permutation;
import org.scrutineer.testvectors.proof.PermutationCommitment;
import org.scrutineer.testvectors.proof.TereliusWikstromProver;

/** The shuffle of party l, and the files of its proof. */
record ShuffleProver(Desk desk, int l, Cheat cheat, int row) {
  Mix shuffle(PublicKey pk, Ciphertexts w, ElementVector h) throws IOException {
    Permutation pi = Permutation.random(desk.group(), h.size(), desk.bench());
    var u = PermutationCommitment.of(h, blended(pi), desk.bench());
    desk.write(l, "PermutationCommitment", tree -> tree.column(u.u()));
    boolean precomputed = desk.session().N_0().isPresent();
    Permutation shrunk = precomputed ? pi.shrink(w.size()) : pi;
    Matrix used = blended(cheat == Cheat.OTHER_PERMUTATION ? rotated(shrunk, w.size()) : shrunk);
    Mix mix = falsified(Mix.of(pk, w, used, desk.bench()));
    if (precomputed) {
      provePermutation(u);
      BitSet kept = pi.sourcesOfFirst(w.size());
      desk.writeFlags(Desk.fileOf(l, "KeepList"), h.size(), kept::get);
      proveConsistent(mix, u.shrink(kept, used));
    } else {
      PermutationCommitment opened = u.openedAs(used);
      write(prove(mix, opened, desk.hashes().shuffleSeed(h, u.u(), mix.shuffle())));
    }
    return mix;
  }

  /** The proof of shuffle for a statement with this seed. */
  Proof prove(Mix mix, PermutationCommitment u, byte[] seed) {
    ScalarVector e = desk.hashes().batchingVector(seed, u.h().size());
    Proof proof =
        prover()
            .proveShuffle(
                mix, u, e, (tau, Fp) -> desk.challenge(seed, message(falsified(tau, u, e), Fp)));
    Commitment tau = falsified(proof.commitment(), u, e);
    return new Proof(u.u(), tau, proof.Fp(), falsified(proof.reply()), proof.k_F());
  }

  void write(Proof proof) throws IOException {
    desk.write(l, "PoSCommitment", message(proof.commitment(), proof.Fp()));
    desk.write(
        l,
        "PoSReply",
        tree -> {
          put(tree.node(6), proof.reply());
          desk.scalars(tree, desk.session().plaintext(), proof.k_F());
        });
  }

  Consumer<TreeWriter> message(Commitment tau, ElementVector Fp) {
    return tree -> put(tree.node(6), tau).element(desk.session().ciphertext(), Fp);
  }

  private void provePermutation(PermutationCommitment u) throws IOException {
    byte[] seed = desk.hashes().permutationSeed(u.h(), u.u());
    ScalarVector e = desk.hashes().batchingVector(seed, u.h().size());
    var round = prover().provePermutation(u, e);
    Commitment tau = falsified(round.commitment(), u, e);
    Consumer<TreeWriter> message = tree -> put(tree.node(5), tau);
    Reply reply = falsified(round.reply(desk.challenge(seed, message)));
    desk.write(l, "PoSCCommitment", message);
    desk.write(l, "PoSCReply", tree -> put(tree.node(5), reply));
  }

  private void proveConsistent(Mix mix, PermutationCommitment u) throws IOException {
    Session session = desk.session();
    byte[] seed = desk.hashes().shuffleSeed(u.h(), u.u(), mix.shuffle());
    var round = prover().proveConsistent(mix, u, desk.hashes().batchingVector(seed, u.h().size()));
    CommitmentConsistentShuffle.Commitment tau = round.commitment();
    Consumer<TreeWriter> message =
        tree -> tree.node(2).element(tau.Ap()).element(session.ciphertext(), tau.Bp());
    CommitmentConsistentShuffle.Reply reply = round.reply(desk.challenge(seed, message));
    desk.write(l, "CCPoSCommitment", message);
    desk.write(
        l,
        "CCPoSReply",
        tree -> {
          desk.scalar(tree.node(3), reply.k_A());
          desk.scalars(tree, session.plaintext(), reply.k_B());
          desk.scalarColumn(tree, reply.k_E());
        });
  }

  private TereliusWikstromProver prover() {
    ProtocolInfo info = desk.session().info();
    int maskBits = info.n_e() + info.n_v() + info.n_r();
    return new TereliusWikstromProver(desk.group(), desk.bench(), maskBits);
  }

  private static TreeWriter put(TreeWriter tree, Commitment tau) {
    return tree.column(tau.B())
        .element(tau.Ap())
        .column(tau.Bp())
        .element(tau.Cp())
        .element(tau.Dp());
  }

  private void put(TreeWriter tree, Reply reply) {
    desk.scalar(tree, reply.k_A());
    desk.scalarColumn(tree, reply.k_B());
    desk.scalar(tree, reply.k_C());
    desk.scalar(tree, reply.k_D());
    desk.scalarColumn(tree, reply.k_E());
  }

  private Matrix blended(Permutation pi) {
    return switch (cheat) {
      case SCALED_MATRIX -> Blend.scaling(pi, desk.group().scalars());
      case SHEARED_MATRIX, FORGED_CHAIN -> Blend.shearing(pi, desk.group().scalars());
      default -> pi;
    };
  }

  private Permutation rotated(Permutation pi, int N) {
    return new Permutation(
        desk.group(), IntStream.range(0, N).map(i -> pi.source((i + 1) % N)).toArray());
  }

  private Mix falsified(Mix mix) {
    return switch (cheat) {
      case CHANGED_BALLOT -> mix.withPlaintextChanged(row);
      case COPIED_BALLOT ->
          mix.claiming(
              Ciphertexts.of(
                  mix.shuffle().outputs().columns().stream().map(this::copied).toList()));
      default -> mix;
    };
  }

  private ElementVector copied(ElementVector column) {
    int N = column.size();
    ElementVector next = column.get((row + 1) % N).asVector();
    return ElementVector.concat(List.of(column.slice(0, row), next, column.slice(row + 1, N)));
  }

  private Commitment falsified(Commitment tau, PermutationCommitment u, ScalarVector e) {
    if (cheat != Cheat.FORGED_CHAIN) {
      return tau;
    }
    int last = e.size() - 1;
    Element gap = u.h().get(0).pow(e.product().minus(u.matrix().apply(e).product()));
    ElementVector B =
        ElementVector.concat(
            List.of(tau.B().slice(0, last), tau.B().get(last).times(gap).asVector()));
    return new Commitment(B, tau.Ap(), tau.Bp(), tau.Cp(), tau.Dp());
  }

  private Reply falsified(Reply k) {
    Scalar one = desk.group().scalars().of(1);
    return switch (cheat) {
      case CANCELLING_ROWS -> {
        int next = (row + 1) % k.k_B().size();
        ScalarVector k_B = Nudge.at(Nudge.at(k.k_B(), row, one), next, one.negate());
        yield new Reply(k.k_A(), k_B, k.k_C(), k.k_D(), k.k_E());
      }
      case CANCELLING_EQUATIONS ->
          new Reply(k.k_A(), k.k_B(), k.k_C().plus(one), k.k_D().minus(one), k.k_E());
      default -> k;
    };
  }
}
