package org.scrutineer.internal.proof.bayergroth;

import static org.scrutineer.internal.proof.bayergroth.BayerGrothCheck.H1;
import static org.scrutineer.internal.proof.bayergroth.BayerGrothCheck.H2;
import static org.scrutineer.internal.proof.bayergroth.BayerGrothCheck.M1;
import static org.scrutineer.internal.proof.bayergroth.BayerGrothCheck.M2;
import static org.scrutineer.internal.proof.bayergroth.BayerGrothCheck.M3;
import static org.scrutineer.internal.proof.bayergroth.BayerGrothCheck.M4;
import static org.scrutineer.internal.proof.bayergroth.BayerGrothCheck.M5;
import static org.scrutineer.internal.proof.bayergroth.BayerGrothCheck.S1;
import static org.scrutineer.internal.proof.bayergroth.BayerGrothCheck.S2;
import static org.scrutineer.internal.proof.bayergroth.BayerGrothCheck.S3;
import static org.scrutineer.internal.proof.bayergroth.BayerGrothCheck.S4;
import static org.scrutineer.internal.proof.bayergroth.BayerGrothCheck.Z1;
import static org.scrutineer.internal.proof.bayergroth.BayerGrothCheck.Z2;
import static org.scrutineer.internal.proof.bayergroth.BayerGrothCheck.Z3;
import static org.scrutineer.internal.proof.bayergroth.BayerGrothCheck.Z4;

import java.util.List;
import java.util.function.Function;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.MultiCiphertexts;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Checks;

/**
 * The Bayer-Groth argument of shuffle, as in spec/bayer-groth.md. The N ciphertexts form m rows of
 * n. The caller has checked every length. A "p" in a name is the mark ′.
 */
public record ShuffleArgument(
    ElementVector c_A, ElementVector c_B, ProductArgument product, MultiExpArgument multiExp) {
  /** The equations of every argument. */
  public static final List<Check> CHECKS = List.of(S1, S2, S3, S4, M1, M2, M3, M4, M5);

  /** The further equations of an argument with more than one row. */
  public static final List<Check> MATRIX_CHECKS = List.of(H1, H2, Z1, Z2, Z3, Z4);

  /** The claim that C' re-encrypts a permutation of C under pk, which is at least as wide. */
  public record Statement(ElementVector pk, MultiCiphertexts C, MultiCiphertexts Cp) {}

  public int m() {
    return c_A.size();
  }

  public void verify(Statement statement, CommitmentKey ck, Challenges challenges, Checks checks) {
    multiExp.verify(verifyProduct(statement, ck, challenges, checks), ck, challenges, checks);
  }

  /** The same with folds, for each of which in turn the function draws the challenge. */
  public void verify(
      Statement statement,
      List<Fold> folds,
      Function<Fold, Scalar> w,
      CommitmentKey ck,
      Challenges challenges,
      Checks checks) {
    MultiExpArgument.Statement claim = verifyProduct(statement, ck, challenges, checks);
    for (Fold fold : folds) {
      claim = fold.verify(claim, ck, w.apply(fold), checks);
    }
    multiExp.verify(claim, ck, challenges, checks);
  }

  /** Gives what is left to show. */
  private MultiExpArgument.Statement verifyProduct(
      Statement statement, CommitmentKey ck, Challenges challenges, Checks checks) {
    int N = statement.C().size();
    Scalar x = challenges.x(statement, c_A);
    Scalar y = challenges.y(statement, c_A, c_B);
    Scalar z = challenges.z(statement, c_A, c_B);
    checks.trace("x", x);
    checks.trace("y", y);
    checks.trace("z", z);

    // P_i = c_A[i]^y · c_B[i] · com(-z, ..., -z; 0)
    ElementVector P = c_A.pow(y).times(c_B).times(ck.commitToAll(z.negate()).repeat(m()));
    // β = ∏ (y·i + x^i - z)
    Scalar beta = y.multiples(N).plus(x.powers(N)).plus(z.negate()).product();
    // T = ∏ C_i^(x^i)
    ElementVector T = statement.C().polynomial(x);
    checks.trace("P", P);
    checks.trace("beta", beta);
    checks.trace("T", T);

    product.verify(P, beta, ck, challenges, checks);
    return new MultiExpArgument.Statement(statement.pk(), statement.Cp(), T, c_B);
  }
}
