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

/**
 * Proofs, one a row, that one of several claims is true: a Chaum-Pedersen proof for each claim, all
 * but one simulated.
 */
public final class DisjunctiveRange {
  /** That in its row (α, β) = (g^ξ, K^ξ · base^m) for some ξ. */
  public record Claim(ElementVector alpha, ElementVector beta, int m) {
    /** That one ciphertext holds least, or least + 1, and so on up to most. */
    public static List<Claim> range(ElementVector alpha, ElementVector beta, int least, int most) {
      return IntStream.rangeClosed(least, most).mapToObj(m -> new Claim(alpha, beta, m)).toList();
    }
  }

  /** That some claim is true under the key K, where messages are powers of the base. */
  public record Statement(Element K, Element base, List<Claim> claims) {
    /** That each row holds a number from 0 to L as a power of the key itself. */
    public Statement(Element K, ElementVector alpha, ElementVector beta, int L) {
      this(K, K, Claim.range(alpha, beta, 0, L));
    }
  }

  private DisjunctiveRange() {}

  /**
   * The rows whose proof is false.
   *
   * @param branches one for each claim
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
    if (branches.size() != statement.claims().size()) {
      throw new IllegalArgumentException(
          branches.size() + " branches for " + statement.claims().size() + " claims");
    }
    Element K = statement.K();
    Element g = K.group().generator();
    Element overBase = statement.base().inverse();
    List<RowProduct> products = new ArrayList<>();
    for (int j = 0; j < branches.size(); j++) {
      Claim claim = statement.claims().get(j);
      ScalarVector c = branches.get(j).c();
      ScalarVector r = branches.get(j).r();
      ScalarVector mc = c.times(K.group().scalars().of(claim.m()));

      // a_j = g^(r_j) · α^(c_j) and b_j = K^(r_j) · base^(-m·c_j) · β^(c_j)
      RowProduct fixed =
          statement.base().equals(K)
              ? RowProduct.of(K, r.minus(mc))
              : RowProduct.of(K, r).times(overBase, mc);
      products.add(RowProduct.of(g, r).times(claim.alpha(), c));
      products.add(fixed.times(claim.beta(), c));
    }
    List<ElementVector> values = RowProduct.evaluate(products);
    return IntStream.range(0, branches.size())
        .mapToObj(j -> new Commitments(values.get(2 * j), values.get(2 * j + 1)))
        .toList();
  }
}
