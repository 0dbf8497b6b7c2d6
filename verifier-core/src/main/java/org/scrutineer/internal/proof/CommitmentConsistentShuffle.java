package org.scrutineer.internal.proof;

import static org.scrutineer.internal.proof.ShuffleCheck.CCPOS_A;
import static org.scrutineer.internal.proof.ShuffleCheck.CCPOS_B;

import java.util.List;
import org.scrutineer.internal.algebra.ColumnProduct;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Checks;

/** Wikström's commitment-consistent proof of shuffle, as in spec/shuffle.md. */
public final class CommitmentConsistentShuffle {
  public static final List<Check> CHECKS = List.of(CCPOS_A, CCPOS_B);

  /** The prover's first message. B' is a ciphertext. */
  public record Commitment(Element Ap, ElementVector Bp) {}

  /** The prover's second message. */
  public record Reply(Scalar k_A, ScalarVector k_B, ScalarVector k_E) {}

  private CommitmentConsistentShuffle() {}

  /** Shows the shuffle, given that u is known to commit to a permutation under h. */
  public static void verify(
      Shuffle shuffle,
      ElementVector h,
      ElementVector u,
      Commitment commitment,
      Reply reply,
      BatchChallenges challenges,
      Checks checks) {
    Element g = h.group().generator();
    ScalarVector e = challenges.e();
    Scalar v = challenges.v();

    // (∏ u_i^(e_i))^v · A' = g^(k_A) · ∏ h_i^(k_E,i)
    checks.equal(
        CCPOS_A,
        u.multiExp(e).pow(v).times(commitment.Ap()),
        g.pow(reply.k_A()).times(h.multiExp(reply.k_E())));

    // (∏ w_i^(e_i))^v · B' = pk^(-k_B) · ∏ w'_i^(k_E,i)
    checks.equalColumns(
        CCPOS_B,
        ColumnProduct.of(shuffle.inputs(), e).pow(v).times(commitment.Bp()),
        ColumnProduct.of(shuffle.outputs(), reply.k_E())
            .times(shuffle.pk().pow(reply.k_B().negate())));
  }
}
