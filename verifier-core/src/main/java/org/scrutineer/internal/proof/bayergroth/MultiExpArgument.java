package org.scrutineer.internal.proof.bayergroth;

import static org.scrutineer.internal.proof.bayergroth.BayerGrothCheck.M1;
import static org.scrutineer.internal.proof.bayergroth.BayerGrothCheck.M2;
import static org.scrutineer.internal.proof.bayergroth.BayerGrothCheck.M3;
import static org.scrutineer.internal.proof.bayergroth.BayerGrothCheck.M4;
import static org.scrutineer.internal.proof.bayergroth.BayerGrothCheck.M5;

import java.util.List;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.MultiCiphertexts;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.check.Checks;

/** Shows that T re-encrypts the product of the outputs to the exponents committed in c_B. */
public record MultiExpArgument(Commitment commitment, Reply reply) {
  /**
   * The outputs C' form as many rows as c_B has entries. T is one ciphertext.
   *
   * @param t after {@link Fold}s, each row is the product of so many rows of C' to these powers,
   *     and is never computed
   */
  public record Statement(
      ElementVector pk, MultiCiphertexts Cp, ElementVector T, ElementVector c_B, ScalarVector t) {
    public Statement(ElementVector pk, MultiCiphertexts Cp, ElementVector T, ElementVector c_B) {
      this(pk, Cp, T, c_B, pk.group().scalars().of(1).repeat(1));
    }

    /** The exponents on C' that raise one row to a. */
    public ScalarVector spread(ScalarVector a) {
      return t.size() == 1
          ? a
          : ScalarVector.concat(t.toList().stream().map(a::times).toList()).stored();
    }

    /** Enc((g^b, ..., g^b); 0) */
    ElementVector message(Scalar b) {
      Group group = pk.group();
      return ElementVector.concat(
          List.of(group.identity().asVector(), group.generator().pow(b).repeat(Cp.width())));
    }
  }

  /** Commitments to a blinding row and to 2m blinding messages, and the 2m blinded diagonals. */
  public record Commitment(Element F_0, ElementVector D, MultiCiphertexts E) {}

  /** The combined row a and message b, the randomness of their openings, and that of E. */
  public record Reply(ScalarVector a, Scalar r, Scalar b, Scalar s, Scalar tau) {}

  public void verify(Statement statement, CommitmentKey ck, Challenges challenges, Checks checks) {
    int m = statement.c_B().size();
    Scalar w = challenges.w(statement, commitment);
    checks.trace("multi.w", w);

    checks.equal(M1, commitment.D().get(m), ck.group().identity());
    checks.equalColumns(M2, commitment.E().get(m), statement.T());

    // F_0 · ∏ c_B[i]^(w^(i+1)) = com(a; r)
    ElementVector F = ElementVector.concat(List.of(commitment.F_0().asVector(), statement.c_B()));
    checks.equal(M3, F.polynomial(w), ck.commit(reply.a(), reply.r()));

    // ∏ D[i]^(w^i) = com([b]; s)
    checks.equal(M4, commitment.D().polynomial(w), ck.commit(reply.b(), reply.s()));

    // ∏ E[i]^(w^i) = Enc((g^b, ..., g^b); τ) · ∏∏ C'_(i·n+j)^(w^(m-1-i) · a_j)
    checks.equalColumns(
        M5,
        commitment.E().polynomial(w),
        blinding(statement).times(statement.Cp().matrixPower(w, statement.spread(reply.a()))));
  }

  /** Enc((g^b, ..., g^b); τ) = (g^τ, pk_0^τ · g^b, ...) */
  private ElementVector blinding(Statement statement) {
    Element g = statement.pk().group().generator();
    ElementVector key =
        ElementVector.concat(
            List.of(g.asVector(), statement.pk().slice(0, statement.Cp().width())));
    return key.pow(reply.tau()).times(statement.message(reply.b()));
  }
}
