package org.scrutineer.internal.proof;

import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.RowProduct;
import org.scrutineer.internal.algebra.ScalarVector;

/**
 * Proofs, one a row, that two ciphertexts under two keys hold one plaintext. The replies are z_i =
 * k_i + e·r_i.
 */
public final class EqualPlaintexts {
  /** The claim that (a, b) under the key h and (u, v) under the key w decrypt alike. */
  public record Statement(
      Element h, ElementVector a, ElementVector b, Element w, ElementVector u, ElementVector v) {}

  private EqualPlaintexts() {}

  /**
   * The rows whose proof is false.
   *
   * @param hash derives each row's challenge from its statement and its three commitments
   */
  public static BitSet failingRows(
      Statement s,
      ScalarVector e,
      ScalarVector z_0,
      ScalarVector z_1,
      Function<List<ElementVector>, ScalarVector> hash) {
    Element g = s.h().group().generator();
    List<RowProduct> c =
        List.of(
            // c_0 = g^(z_0) · a^(-e) and c_1 = g^(z_1) · u^(-e)
            RowProduct.of(g, z_0).times(s.a().inverse(), e),
            RowProduct.of(g, z_1).times(s.u().inverse(), e),
            // c_2 = h^(z_0) · w^(-z_1) · (b/v)^(-e)
            RowProduct.of(s.h(), z_0).times(s.w().inverse(), z_1).times(s.v().over(s.b()), e));
    return e.differences(hash.apply(RowProduct.evaluate(c)));
  }
}
