package org.scrutineer.internal.proof;

import java.util.BitSet;
import java.util.function.Function;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.RowProduct;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.proof.ChaumPedersen.Commitments;

/**
 * Proofs, one a row, that a ciphertext does not hold the neutral element, as in spec/belenios.md.
 */
public final class NonZero {
  /** The claim that in each row log_g(α) differs from log_y(β). */
  public record Statement(Element y, ElementVector alpha, ElementVector beta) {}

  /** A is a secret power of the plaintext, and the rest shows that. */
  public record Proofs(ElementVector A, ScalarVector c, ScalarVector r, ScalarVector s) {}

  private NonZero() {}

  /**
   * The rows whose proof is false.
   *
   * @param hash derives each row's challenge from its statement, A and its commitments
   */
  public static BitSet failingRows(
      Statement statement, Proofs proofs, Function<Commitments, ScalarVector> hash) {
    ElementVector A = proofs.A();
    BitSet failing = A.differences(A.group().identity().repeat(A.size()));
    failing.flip(0, A.size()); // A ≠ 1
    failing.or(proofs.c().differences(hash.apply(commitments(statement, proofs))));
    return failing;
  }

  /** The only commitments to which these replies answer these challenges. */
  public static Commitments commitments(Statement statement, Proofs proofs) {
    Element g = statement.y().group().generator();

    // a = α^r · g^s and b = β^r · y^s · A^c
    return new Commitments(
        RowProduct.of(statement.alpha(), proofs.r()).times(g, proofs.s()).evaluate(),
        RowProduct.of(statement.beta(), proofs.r())
            .times(statement.y(), proofs.s())
            .times(proofs.A(), proofs.c())
            .evaluate());
  }
}
