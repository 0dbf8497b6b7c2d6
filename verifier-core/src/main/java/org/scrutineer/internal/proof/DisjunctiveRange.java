package org.scrutineer.internal.proof;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.RowProduct;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.proof.ChaumPedersen.Commitments;

/** Range proofs, one a row: a Chaum-Pedersen proof for each value, all but one simulated. */
public final class DisjunctiveRange {
  /** The claim that each row is (α, β) = (g^ξ, K^(m+ξ)) for some ξ and an m from 0 to L. */
  public record Statement(Element K, ElementVector alpha, ElementVector beta, int L) {}

  private DisjunctiveRange() {}

  /**
   * The rows whose proof is false.
   *
   * @param branches one for each value from 0 to L
   * @param hash derives each row's challenge from its statement and the commitments of all branches
   */
  public static BitSet failingRows(
      Statement statement,
      List<CompactProofs> branches,
      Function<List<Commitments>, ScalarVector> hash) {
    ScalarVector sum =
        branches.stream().map(CompactProofs::c).reduce((x, y) -> x.plus(y).stored()).orElseThrow();
    return sum.differences(hash.apply(commitments(statement, branches)));
  }

  /** The only commitments to which these replies answer these challenges. */
  public static List<Commitments> commitments(Statement statement, List<CompactProofs> branches) {
    if (branches.size() - 1 != statement.L()) {
      throw new IllegalArgumentException(branches.size() + " branches for 0 to " + statement.L());
    }
    Element K = statement.K();
    Element g = K.group().generator();
    List<Commitments> commitments = new ArrayList<>();
    for (CompactProofs branch : branches) {
      Scalar j = K.group().scalars().of(commitments.size());
      ScalarVector c = branch.c();
      ScalarVector r = branch.r();

      // a_j = g^(r_j) · α^(c_j) and b_j = K^(r_j - j·c_j) · β^(c_j)
      commitments.add(
          new Commitments(
              RowProduct.of(g, r).times(statement.alpha(), c).evaluate(),
              RowProduct.of(K, r.minus(c.times(j))).times(statement.beta(), c).evaluate()));
    }
    return commitments;
  }
}
