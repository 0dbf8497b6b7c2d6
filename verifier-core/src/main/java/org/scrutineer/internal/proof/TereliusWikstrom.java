package org.scrutineer.internal.proof;

import static org.scrutineer.internal.proof.ShuffleCheck.TW_A;
import static org.scrutineer.internal.proof.ShuffleCheck.TW_B;
import static org.scrutineer.internal.proof.ShuffleCheck.TW_C;
import static org.scrutineer.internal.proof.ShuffleCheck.TW_D;
import static org.scrutineer.internal.proof.ShuffleCheck.TW_F;

import java.util.List;
import org.scrutineer.internal.algebra.ColumnProduct;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.RowProduct;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Checks;

/** The Terelius-Wikström proof of shuffle, as in spec/shuffle.md. A "p" in a name is the mark ′. */
public final class TereliusWikstrom {
  public static final List<Check> PERMUTATION_CHECKS = List.of(TW_A, TW_B, TW_C, TW_D);
  public static final List<Check> SHUFFLE_CHECKS = List.of(TW_A, TW_B, TW_C, TW_D, TW_F);

  /**
   * Nobody may know a relation among g and h, or between g and the start.
   *
   * @param g the base of commitments
   * @param start what stands before the chain B
   */
  public record Bases(Element g, Element start, ElementVector h) {
    /** The usual choice: the group's generator, and a chain that starts from h_0. */
    public static Bases of(ElementVector h) {
      return new Bases(h.group().generator(), h.get(0), h);
    }
  }

  /** The prover's first message about the permutation. */
  public record Commitment(ElementVector B, Element Ap, ElementVector Bp, Element Cp, Element Dp) {}

  /** The prover's second message about the permutation. */
  public record Reply(Scalar k_A, ScalarVector k_B, Scalar k_C, Scalar k_D, ScalarVector k_E) {}

  /** A whole proof of shuffle: the proof that u commits to a permutation, and F' and k_F. */
  public record Proof(
      ElementVector u, Commitment commitment, ElementVector Fp, Reply reply, ScalarVector k_F) {}

  private TereliusWikstrom() {}

  /** Shows that the outputs re-encrypt a permutation of the inputs. */
  public static void verifyShuffle(
      Shuffle shuffle, Bases bases, Proof proof, BatchChallenges challenges, Checks checks) {
    verifyPermutation(bases, proof.u(), proof.commitment(), proof.reply(), challenges, checks);

    ColumnProduct F = ColumnProduct.of(shuffle.inputs(), challenges.e());
    checks.trace("F", F.onDemand());

    // F^v · F' = pk^(-k_F) · ∏ w'_i^(k_E,i)
    checks.equalColumns(
        TW_F,
        F.pow(challenges.v()).times(proof.Fp()),
        ColumnProduct.of(shuffle.outputs(), proof.reply().k_E())
            .times(shuffle.pk().pow(proof.k_F().negate())));
  }

  /** Equation C alone. It proves nothing, and shows whether a proof was made for this challenge. */
  public static boolean answers(ElementVector h, Proof proof, Scalar v) {
    Element C = proof.u().product().over(h.product());
    return C.pow(v)
        .times(proof.commitment().Cp())
        .equals(h.group().generator().pow(proof.reply().k_C()));
  }

  /** Shows that u commits to a permutation under these bases. */
  public static void verifyPermutation(
      Bases bases,
      ElementVector u,
      Commitment commitment,
      Reply reply,
      BatchChallenges challenges,
      Checks checks) {
    ElementVector h = bases.h();
    int N = h.size();
    Element g = bases.g();
    ScalarVector e = challenges.e();
    Scalar v = challenges.v();
    ElementVector B = commitment.B();

    Element A = u.multiExp(e);
    Element C = u.product().over(h.product());
    Element D = (N == 0 ? bases.start() : B.get(N - 1)).over(bases.start().pow(e.product()));
    checks.trace("A", A);
    checks.trace("C", C);
    checks.trace("D", D);

    // A^v · A' = g^(k_A) · ∏ h_i^(k_E,i)
    checks.equal(
        TW_A, A.pow(v).times(commitment.Ap()), g.pow(reply.k_A()).times(h.multiExp(reply.k_E())));

    // B_i^v · B'_i = g^(k_B,i) · B_(i-1)^(k_E,i), where B_(-1) is the start
    ElementVector before = B.after(bases.start());
    checks.everyRow(
        TW_B,
        RowProduct.of(B, v).times(commitment.Bp()),
        RowProduct.of(g, reply.k_B()).times(before, reply.k_E()));

    // C^v · C' = g^(k_C)
    checks.equal(TW_C, C.pow(v).times(commitment.Cp()), g.pow(reply.k_C()));

    // D^v · D' = g^(k_D)
    checks.equal(TW_D, D.pow(v).times(commitment.Dp()), g.pow(reply.k_D()));
  }
}
