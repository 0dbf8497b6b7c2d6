package org.scrutineer.internal.proof;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.RowProduct;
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
    List<RowProduct> products = new ArrayList<>();
    for (int j = 0; j < branches.size(); j++) {
      ScalarVector c = branches.get(j).c();
      ScalarVector r = branches.get(j).r();
      // a_j = g^(r_j) · α^(c_j) and b_j = K^(r_j - j·c_j) · β^(c_j)
      products.add(RowProduct.of(g, r).times(statement.alpha(), c));
      products.add(
          RowProduct.of(K, r.minus(c.times(K.group().scalars().of(j)))).times(statement.beta(), c));
    }
    List<ElementVector> values = RowProduct.evaluate(products);
    return IntStream.range(0, branches.size())
        .mapToObj(j -> new Commitments(values.get(2 * j), values.get(2 * j + 1)))
        .toList();
  }
}
