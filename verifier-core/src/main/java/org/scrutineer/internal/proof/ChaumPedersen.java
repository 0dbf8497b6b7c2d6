package org.scrutineer.internal.proof;

import java.util.BitSet;
import java.util.function.Function;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.RowProduct;
import org.scrutineer.internal.algebra.ScalarVector;

/** Chaum-Pedersen proofs in (challenge, reply) form, one a row, all under one key. */
public final class ChaumPedersen {
  /** The claim that log_g(y) = log_u(w) in every row. */
  public record Statement(Element g, Element y, ElementVector u, ElementVector w) {}

  /** The prover's first message, (g^k, u^k) in each row. */
  public record Commitments(ElementVector a, ElementVector b) {}

  private ChaumPedersen() {}

  /**
   * The rows whose proof is false.
   *
   * @param hash derives each row's challenge from its statement and its commitment
   */
  public static BitSet failingRows(
      Statement statement, CompactProofs proofs, Function<Commitments, ScalarVector> hash) {
    return proofs.c().differences(hash.apply(commitments(statement, proofs)));
  }

  /** The only commitments to which these replies answer these challenges. */
  public static Commitments commitments(Statement statement, CompactProofs proofs) {
    ScalarVector c = proofs.c();
    ScalarVector r = proofs.r();

    // a = g^r · y^c and b = u^r · w^c
    return new Commitments(
        RowProduct.of(statement.g(), r).times(statement.y(), c).evaluate(),
        RowProduct.of(statement.u(), r).times(statement.w(), c).evaluate());
  }
}
