package org.scrutineer.internal.proof.bayergroth;

import java.util.Optional;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.check.Checks;

/**
 * Shows that the entries of all the rows committed in P multiply to β.
 *
 * @param rows present exactly if there is more than one row
 */
public record ProductArgument(Optional<Rows> rows, SingleValueArgument singleValue) {
  /** A commitment to the entry-by-entry product of the rows, and the argument that it is one. */
  public record Rows(Element c_b, HadamardArgument hadamard) {}

  public void verify(
      ElementVector P, Scalar beta, CommitmentKey ck, Challenges challenges, Checks checks) {
    Element c = P.get(0);
    if (P.size() > 1) {
      Rows product = rows.orElseThrow();
      c = product.c_b();
      product.hadamard().verify(new HadamardArgument.Statement(P, c), ck, challenges, checks);
    }
    singleValue.verify(new SingleValueArgument.Statement(c, beta), ck, challenges, checks);
  }
}
