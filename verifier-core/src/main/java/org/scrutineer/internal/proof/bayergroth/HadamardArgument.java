package org.scrutineer.internal.proof.bayergroth;

import static org.scrutineer.internal.proof.bayergroth.BayerGrothCheck.H1;
import static org.scrutineer.internal.proof.bayergroth.BayerGrothCheck.H2;

import java.util.List;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.check.Checks;

/**
 * Shows that c_b commits to the entry-by-entry product of the rows committed in P.
 *
 * @param B commitments to the products of the first 1, 2, ..., m rows
 */
public record HadamardArgument(ElementVector B, ZeroArgument zero) {
  /** P has at least two entries. */
  public record Statement(ElementVector P, Element c_b) {}

  public void verify(Statement statement, CommitmentKey ck, Challenges challenges, Checks checks) {
    ElementVector P = statement.P();
    Scalar u = challenges.u(statement, B);
    Scalar v = challenges.v(statement, B);
    checks.trace("u", u);
    checks.trace("v", v);

    checks.equal(H1, B.get(0), P.get(0));
    checks.equal(H2, B.get(P.size() - 1), statement.c_b());
    zero.verify(zeroStatement(P, B, u, v, ck), ck, challenges, checks);
  }

  /** The claim that row i of B is row i - 1 of B times row i of P, for all i at once. */
  public static ZeroArgument.Statement zeroStatement(
      ElementVector P, ElementVector B, Scalar u, Scalar v, CommitmentKey ck) {
    int m = P.size();
    ScalarVector powers = u.powers(m).slice(1, m);
    Element minusOnes = ck.commitToAll(ck.group().scalars().of(-1));

    // U = [P_1, ..., P_(m-1), com(-1, ..., -1; 0)]
    ElementVector U = ElementVector.concat(List.of(P.slice(1, m), minusOnes.asVector()));
    // V = [B[0]^u, ..., B[m-2]^(u^(m-1)), ∏ B[i]^(u^i)], the product over i from 1
    ElementVector V =
        ElementVector.concat(
            List.of(B.slice(0, m - 1).pow(powers), B.slice(1, m).multiExp(powers).asVector()));
    return new ZeroArgument.Statement(U, V, v);
  }
}
