package org.scrutineer.testvectors.proof;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.algebra.Scalars;
import org.scrutineer.internal.proof.CommitmentConsistentShuffle;
import org.scrutineer.internal.proof.Shuffle;
import org.scrutineer.internal.proof.TereliusWikstrom.Commitment;
import org.scrutineer.internal.proof.TereliusWikstrom.Proof;
import org.scrutineer.internal.proof.TereliusWikstrom.Reply;
import org.scrutineer.testvectors.Workbench;

/**
 * The prover of the Terelius-Wikström proof and of its precomputed form, for any format. The caller
 * hashes the statement to the batching vector e, and the first message to the challenge v. Given a
 * false statement it follows the same steps, so the hashes are right and some equation is not.
 */
public final class TereliusWikstromProver {
  /** A prover's first message, and its reply to any challenge. */
  public record Round<C, R>(C commitment, Function<Scalar, R> replies) {
    public R reply(Scalar v) {
      return replies.apply(v);
    }
  }

  /** The permuted batching vector e', and the masks ε that hide it in k_E. */
  private record Masked(ScalarVector ep, ScalarVector epsilon) {
    ScalarVector k_E(Scalar v) {
      return ep.times(v).plus(epsilon);
    }
  }

  private final Group group;
  private final Element g;
  private final Workbench bench;
  private final int maskBits;
  private final Function<ElementVector, Element> start;

  /** With masks as long as q. */
  public TereliusWikstromProver(Group group, Workbench bench) {
    this(group, bench, Integer.MAX_VALUE);
  }

  /** Masks of so many bits keep k_E short in a group of large order. */
  public TereliusWikstromProver(Group group, Workbench bench, int maskBits) {
    this(group.generator(), bench, maskBits, h -> h.get(0));
  }

  /** For commitments to another base than the group's generator. */
  public TereliusWikstromProver(Element g, Workbench bench) {
    this(g, bench, Integer.MAX_VALUE, h -> h.get(0));
  }

  /** The same prover, whose chain B starts from this element and not from h_0. */
  public TereliusWikstromProver startingAt(Element element) {
    return new TereliusWikstromProver(g, bench, maskBits, h -> element);
  }

  private TereliusWikstromProver(
      Element g, Workbench bench, int maskBits, Function<ElementVector, Element> start) {
    this.start = start;
    this.group = g.group();
    this.g = g;
    this.bench = bench;
    this.maskBits = maskBits;
  }

  /** A whole proof of shuffle. The challenge is a function of the commitment and of F'. */
  public Proof proveShuffle(
      Mix mix,
      PermutationCommitment u,
      ScalarVector e,
      BiFunction<Commitment, ElementVector, Scalar> challenge) {
    Masked masked = mask(u, e);
    Round<Commitment, Reply> permutation = permutation(u, e, masked);
    Round<ElementVector, ScalarVector> F = reencryption(mix, masked);
    Scalar v = challenge.apply(permutation.commitment(), F.commitment());
    return new Proof(
        u.u(), permutation.commitment(), F.commitment(), permutation.reply(v), F.reply(v));
  }

  /** The proof that u commits to a permutation. */
  public Round<Commitment, Reply> provePermutation(PermutationCommitment u, ScalarVector e) {
    return permutation(u, e, mask(u, e));
  }

  /** The proof that the mix used the permutation in u. */
  public Round<CommitmentConsistentShuffle.Commitment, CommitmentConsistentShuffle.Reply>
      proveConsistent(Mix mix, PermutationCommitment u, ScalarVector e) {
    Masked masked = mask(u, e);
    Round<Element, Scalar> A = opening(u, e, masked);
    Round<ElementVector, ScalarVector> B = reencryption(mix, masked);
    return new Round<>(
        new CommitmentConsistentShuffle.Commitment(A.commitment(), B.commitment()),
        v -> new CommitmentConsistentShuffle.Reply(A.reply(v), B.reply(v), masked.k_E(v)));
  }

  private Masked mask(PermutationCommitment u, ScalarVector e) {
    ScalarVector epsilon =
        maskBits < group.q().bitLength()
            ? group.scalars().reduce(e.size(), () -> bench.bits(maskBits))
            : bench.scalars(group, e.size());
    return new Masked(u.matrix().apply(e), epsilon);
  }

  private Round<Commitment, Reply> permutation(
      PermutationCommitment u, ScalarVector e, Masked masked) {
    int N = e.size();
    Element h_0 = start.apply(u.h());

    // B_i = g^(x_i) · h_0^(y_i), where y_i = e'_0 ··· e'_i. So every power has a fixed base.
    ScalarVector x = ScalarVector.concat(List.of(scalar(0).repeat(1), bench.scalars(group, N)));
    ScalarVector y = runningProducts(masked.ep());
    ScalarVector b = x.slice(1, N + 1).minus(x.slice(0, N).times(masked.ep()));
    ElementVector B = g.pow(x.slice(1, N + 1)).times(h_0.pow(y.slice(1, N + 1)));

    // B'_i = g^(β_i) · B_(i-1)^(ε_i)
    ScalarVector beta = bench.scalars(group, N);
    ElementVector Bp =
        g.pow(beta.plus(x.slice(0, N).times(masked.epsilon())))
            .times(h_0.pow(y.slice(0, N).times(masked.epsilon())));

    Round<Element, Scalar> A = opening(u, e, masked);
    Round<Element, Scalar> C = logarithm(u.r().sum());
    Round<Element, Scalar> D = logarithm(x.get(N));
    return new Round<>(
        new Commitment(B, A.commitment(), Bp, C.commitment(), D.commitment()),
        v -> new Reply(A.reply(v), b.times(v).plus(beta), C.reply(v), D.reply(v), masked.k_E(v)));
  }

  /** A' = g^α · ∏ h_i^(ε_i) */
  private Round<Element, Scalar> opening(PermutationCommitment u, ScalarVector e, Masked masked) {
    Round<Element, Scalar> r = logarithm(u.r().dot(e));
    return new Round<>(r.commitment().times(u.h().multiExp(masked.epsilon())), r.replies());
  }

  /** F' = pk^(-φ) · ∏ w'_i^(ε_i) */
  private Round<ElementVector, ScalarVector> reencryption(Mix mix, Masked masked) {
    ScalarVector phi = bench.scalars(group, mix.s().size());
    ScalarVector s =
        ScalarVector.of(group.scalars(), mix.s().stream().map(masked.ep()::dot).toList());
    Shuffle shuffle = mix.shuffle();
    return new Round<>(
        shuffle.pk().pow(phi.negate()).times(shuffle.outputs().multiExp(masked.epsilon())),
        v -> s.times(v).plus(phi));
  }

  private Round<Element, Scalar> logarithm(Scalar secret) {
    Scalar mask = bench.scalar(group);
    return new Round<>(g.pow(mask), v -> secret.times(v).plus(mask));
  }

  /** (1, e_0, e_0 · e_1, ...), which is one entry longer than e. */
  private ScalarVector runningProducts(ScalarVector e) {
    Scalars.Builder products = group.scalars().builder();
    Scalar[] product = {scalar(1)};
    products.add(product[0]);
    e.forEach(
        factor -> {
          product[0] = product[0].times(factor);
          products.add(product[0]);
        });
    return products.build();
  }

  private Scalar scalar(int value) {
    return group.scalars().of(value);
  }
}
