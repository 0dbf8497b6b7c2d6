package org.scrutineer.internal.proof;

import java.util.BitSet;
import java.util.function.Function;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.RowProduct;
import org.scrutineer.internal.algebra.ScalarVector;

/** Schnorr proofs, one a row, that the prover knows log_g(y). */
public final class Schnorr {
  private Schnorr() {}

  /**
   * The rows whose proof is false.
   *
   * @param hash derives each row's challenge from its statement and its commitment
   */
  public static BitSet failingRows(
      Element g,
      ElementVector y,
      CompactProofs proofs,
      Function<ElementVector, ScalarVector> hash) {
    return proofs.c().differences(hash.apply(commitments(g, y, proofs)));
  }

  /** The only commitments to which these replies answer these challenges. */
  public static ElementVector commitments(Element g, ElementVector y, CompactProofs proofs) {
    // a = g^r · y^c
    return RowProduct.of(g, proofs.r()).times(y, proofs.c()).evaluate();
  }
}
