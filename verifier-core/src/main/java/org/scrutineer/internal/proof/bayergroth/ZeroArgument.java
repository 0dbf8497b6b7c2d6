package org.scrutineer.internal.proof.bayergroth;

import static org.scrutineer.internal.proof.bayergroth.BayerGrothCheck.Z1;
import static org.scrutineer.internal.proof.bayergroth.BayerGrothCheck.Z2;
import static org.scrutineer.internal.proof.bayergroth.BayerGrothCheck.Z3;
import static org.scrutineer.internal.proof.bayergroth.BayerGrothCheck.Z4;

import java.util.List;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.check.Checks;

/** Shows that the rows committed in U and V satisfy Σ U_i ⋆ V_i = 0, for the bilinear map ⋆. */
public record ZeroArgument(Commitment commitment, Reply reply) {
  /** The scalar v defines the bilinear map. */
  public record Statement(ElementVector U, ElementVector V, Scalar v) {}

  /** Commitments to two blinding rows, and to the 2m + 1 diagonals. */
  public record Commitment(Element A_0, Element B_m, ElementVector d) {}

  /** The two combined rows a' and b', and the randomness of the three openings. */
  public record Reply(ScalarVector ap, ScalarVector bp, Scalar rp, Scalar sp, Scalar tp) {}

  public void verify(Statement statement, CommitmentKey ck, Challenges challenges, Checks checks) {
    int m = statement.U().size();
    ElementVector d = commitment.d();
    Scalar w = challenges.w(statement, commitment);
    checks.trace("zero.w", w);

    checks.equal(Z1, d.get(m + 1), ck.group().identity());

    // A_0 · ∏ U_i^(w^(i+1)) = com(a'; r')
    ElementVector left = ElementVector.concat(List.of(commitment.A_0().asVector(), statement.U()));
    checks.equal(Z2, left.polynomial(w), ck.commit(reply.ap(), reply.rp()));

    // B_m · ∏ V_i^(w^(m-i)) = com(b'; s')
    ElementVector right = ElementVector.concat(List.of(statement.V(), commitment.B_m().asVector()));
    checks.equal(
        Z3, right.gather(m + 1, i -> m - i).polynomial(w), ck.commit(reply.bp(), reply.sp()));

    // ∏ d[i]^(w^i) = com([a' ⋆ b']; t')
    checks.equal(
        Z4, d.polynomial(w), ck.commit(star(reply.ap(), reply.bp(), statement.v()), reply.tp()));
  }

  /** The bilinear map a ⋆ b = Σ a_j · b_j · v^(j+1). */
  public static Scalar star(ScalarVector a, ScalarVector b, Scalar v) {
    return a.times(b).dot(v.powers(a.size())).times(v);
  }
}
