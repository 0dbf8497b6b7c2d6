package org.scrutineer.internal.proof.bayergroth;

import static org.scrutineer.internal.proof.bayergroth.BayerGrothCheck.S1;
import static org.scrutineer.internal.proof.bayergroth.BayerGrothCheck.S2;
import static org.scrutineer.internal.proof.bayergroth.BayerGrothCheck.S3;
import static org.scrutineer.internal.proof.bayergroth.BayerGrothCheck.S4;

import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.check.Checks;

/** Shows that the n entries committed in c multiply to β. A "t" in a name is a tilde. */
public record SingleValueArgument(Commitment commitment, Reply reply) {
  /** The commitment and the claimed product. */
  public record Statement(Element c, Scalar beta) {}

  /** Commitments to the blinding row and to the two cross terms. */
  public record Commitment(Element c_d, Element c_delta, Element c_Delta) {}

  /** The blinded entries and partial products, and the randomness of the two openings. */
  public record Reply(ScalarVector at, ScalarVector bt, Scalar rt, Scalar st) {}

  public void verify(Statement statement, CommitmentKey ck, Challenges challenges, Checks checks) {
    int n = ck.n();
    ScalarVector at = reply.at();
    ScalarVector bt = reply.bt();
    Scalar w = challenges.w(statement, commitment);
    checks.trace("single.w", w);

    // c^w · c_d = com(ã; r̃)
    checks.equal(S1, statement.c().pow(w).times(commitment.c_d()), ck.commit(at, reply.rt()));

    // c_Δ^w · c_δ = com([w·b̃_(i+1) - b̃_i·ã_(i+1) for i < n-1]; s̃)
    ScalarVector links = bt.slice(1, n).times(w).minus(bt.slice(0, n - 1).times(at.slice(1, n)));
    checks.equal(
        S2,
        commitment.c_Delta().pow(w).times(commitment.c_delta()),
        ck.commit(links.stored(), reply.st()));

    checks.equal(S3, bt.get(0), at.get(0));
    checks.equal(S4, bt.get(n - 1), w.times(statement.beta()));
  }
}
