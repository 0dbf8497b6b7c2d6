package org.scrutineer.internal.proof.bayergroth;

import static org.scrutineer.internal.proof.bayergroth.FoldCheck.F1;
import static org.scrutineer.internal.proof.bayergroth.FoldCheck.F2;
import static org.scrutineer.internal.proof.bayergroth.FoldCheck.F3;

import java.util.List;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.MultiCiphertexts;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.check.Checks;

/**
 * One step of the paper's section 4.2, which turns each f rows of a multi-exponentiation statement
 * into one.
 *
 * @param D commitments to 2f - 1 blinding messages
 * @param E as many blinded diagonals
 */
public record Fold(ElementVector D, MultiCiphertexts E, Scalar b, Scalar s) {

  public int f() {
    return (D.size() + 1) / 2;
  }

  /** Gives the smaller statement. The challenge w must follow D and E, and later ones b and s. */
  public MultiExpArgument.Statement verify(
      MultiExpArgument.Statement statement, CommitmentKey ck, Scalar w, Checks checks) {
    checks.trace("fold.w", w);
    checks.equal(F1, D.get(f() - 1), ck.group().identity());
    checks.equalColumns(F2, E.get(f() - 1), statement.T());

    // ∏ D[k]^(w^k) = com([b]; s)
    checks.equal(F3, D.polynomial(w), ck.commit(b, s));
    return fold(statement, w);
  }

  public MultiExpArgument.Statement fold(MultiExpArgument.Statement statement, Scalar w) {
    ScalarVector powers = w.powers(f());

    // T = Enc(g^-b, ..., g^-b; 0) · ∏ E[k]^(w^k)
    ElementVector T = statement.message(b.negate()).times(E.polynomial(w));

    // c_B[i] = ∏ c_B[f·i+j]^(w^j)
    List<ElementVector> blocks =
        Range.chunks(statement.c_B().size(), f()).stream()
            .map(block -> statement.c_B().slice(block.from(), block.to()))
            .toList();
    ElementVector c_B = ElementVector.multiExp(blocks, powers);

    // Row i of C' = ∏ (row f·i+j)^(w^(f-1-j))
    ScalarVector t =
        ScalarVector.concat(
            IntStream.range(0, f())
                .mapToObj(j -> statement.t().times(powers.get(f() - 1 - j)))
                .toList());
    return new MultiExpArgument.Statement(statement.pk(), statement.Cp(), T, c_B, t.stored());
  }
}
