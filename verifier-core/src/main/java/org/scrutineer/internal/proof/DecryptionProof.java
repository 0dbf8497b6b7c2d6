package org.scrutineer.internal.proof;

import static org.scrutineer.internal.proof.DecryptionProofCheck.DP_KEY;
import static org.scrutineer.internal.proof.DecryptionProofCheck.DP_PLAINTEXT;

import java.util.List;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.RowProduct;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Checks;

/**
 * Chaum-Pedersen proofs that carry their commitments, one to a row, as in spec/ivxv.md. Each shows
 * that log_g(y) = log_u(v / M), so that (u, v) decrypts to M under the key y.
 */
public final class DecryptionProof {
  public static final List<Check> CHECKS = List.of(DP_KEY, DP_PLAINTEXT);

  /** The claim that in each row (u, v) decrypts to M. */
  public record Statement(Element y, ElementVector u, ElementVector v, ElementVector M) {}

  /** The commitments and the reply of each row. */
  public record Proof(ElementVector a, ElementVector b, ScalarVector s) {}

  private DecryptionProof() {}

  /** Each challenge k must be a hash of its row's statement and commitments. */
  public static void verify(Statement claim, Proof proof, ScalarVector k, Checks checks) {
    Element g = claim.y().group().generator();

    // g^s = b · y^k
    checks.everyRow(
        DP_KEY, RowProduct.of(g, proof.s()), RowProduct.of(proof.b()).times(claim.y(), k));

    // u^s = a · (v / M)^k
    checks.everyRow(
        DP_PLAINTEXT,
        RowProduct.of(claim.u(), proof.s()),
        RowProduct.of(proof.a()).times(claim.v().over(claim.M()), k));
  }
}
