package org.scrutineer.internal.proof;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.RowProduct;
import org.scrutineer.internal.algebra.ScalarVector;

/**
 * Proofs, one a row, that one exponent takes g and each of the bases to its power. The reply is z =
 * k + e·x.
 */
public final class EqualExponents {
  /** The claim that y = g^x, and that each power is its base to the same x. */
  public record Statement(
      Element g, ElementVector y, List<ElementVector> bases, List<ElementVector> powers) {}

  private EqualExponents() {}

  /**
   * The rows whose proof is false.
   *
   * @param hash derives each row's challenge from its statement and its commitments, that for g
   *     first
   */
  public static BitSet failingRows(
      Statement statement,
      ScalarVector e,
      ScalarVector z,
      Function<List<ElementVector>, ScalarVector> hash) {
    // c_i = B_i^z · Y_i^(-e)
    List<RowProduct> c = new ArrayList<>();
    c.add(RowProduct.of(statement.g(), z).times(statement.y().inverse(), e));
    for (int i = 0; i < statement.bases().size(); i++) {
      c.add(
          RowProduct.of(statement.bases().get(i), z).times(statement.powers().get(i).inverse(), e));
    }
    return e.differences(hash.apply(RowProduct.evaluate(c)));
  }
}
