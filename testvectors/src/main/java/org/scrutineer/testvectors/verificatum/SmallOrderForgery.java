package org.scrutineer.testvectors.verificatum;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.PublicKey;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.format.verificatum.Session;
import org.scrutineer.internal.format.verificatum.Shape;
import org.scrutineer.internal.proof.TereliusWikstrom;
import org.scrutineer.testvectors.Case;
import org.scrutineer.testvectors.Workbench;
import org.scrutineer.testvectors.proof.Mix;
import org.scrutineer.testvectors.proof.Permutation;
import org.scrutineer.testvectors.proof.PermutationCommitment;

/**
 * A shuffle by one party in a modular group, in which one element has been multiplied by a residue
 * t of small order. The prover tries until t drops out of every equation, so that nothing but the
 * membership test stops it.
 *
 * @param order a prime that divides (p - 1) / q
 */
record SmallOrderForgery(MixNet net, Target target, int order) implements Case.Writer {
  /** Whose last row carries t. */
  enum Target {
    /** It enters (F) to the power of k_E. */
    OUTPUT,
    /** It enters (A) and (C) to powers that are multiples of v. */
    PERMUTATION_COMMITMENT
  }

  @Override
  public void write(Path folder, Workbench bench) throws IOException {
    MixNet.Lists honest = net.type(Session.Type.SHUFFLING).write(folder, bench);
    Desk desk = Desk.of(net, folder.resolve(Edit.DIRECTORY), bench);
    Group group = desk.group();
    ElementVector h = desk.hashes().generators(net.N);
    Permutation pi = Permutation.random(group, net.N, bench);
    var u = PermutationCommitment.of(h, pi, bench);
    Mix mix = Mix.of(new PublicKey(honest.y()), honest.input(), pi, bench);

    Shape shape = desk.session().ciphertext();
    ByteTree uTree = ByteTree.of(tree -> tree.column(u.u()));
    ByteTree output = ByteTree.of(tree -> tree.array(shape, mix.shuffle().outputs().columns()));
    ByteTree victim = (target == Target.OUTPUT ? output.at(1) : uTree).at(net.N - 1);
    victim.change(x -> x.multiply(rootOfUnity(group.p())).mod(group.p()));
    byte[] seed =
        desk.hashes()
            .seed(
                tree -> {
                  uTree.writeTo(tree.node(6).element(group.generator()).column(h));
                  tree.node(2).element(group.generator()).element(honest.y().get(0));
                  output.writeTo(tree.array(shape, honest.input().columns()));
                });

    var prover = new ShuffleProver(desk, 1, Cheat.NONE, 0);
    TereliusWikstrom.Proof proof;
    Scalar exponent;
    do {
      proof = prover.prove(mix, u, seed);
      exponent =
          target == Target.OUTPUT
              ? proof.reply().k_E().get(net.N - 1)
              : desk.challenge(seed, prover.message(proof.commitment(), proof.Fp()));
    } while (exponent.value().mod(BigInteger.valueOf(order)).signum() != 0);
    prover.write(proof);
    desk.write(1, "PermutationCommitment", uTree::writeTo);
    desk.write(1, "Ciphertexts", output::writeTo);
    desk.write("ShuffledCiphertexts.bt", output::writeTo);
  }

  private BigInteger rootOfUnity(BigInteger p) {
    BigInteger exponent = p.divide(BigInteger.valueOf(order));
    return Stream.iterate(BigInteger.TWO, BigInteger.ONE::add)
        .map(base -> base.modPow(exponent, p))
        .filter(t -> !t.equals(BigInteger.ONE))
        .findFirst()
        .orElseThrow();
  }
}
