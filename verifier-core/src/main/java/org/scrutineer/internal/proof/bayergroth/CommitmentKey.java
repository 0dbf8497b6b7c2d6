package org.scrutineer.internal.proof.bayergroth;

import java.util.List;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;

/** The key (h, g_1, ..., g_n) of Pedersen commitments. Nobody may know a relation among them. */
public record CommitmentKey(ElementVector elements) {
  /** The most entries that one commitment holds. */
  public int n() {
    return elements.size() - 1;
  }

  public Group group() {
    return elements.group();
  }

  /** com(a; r) = h^r · ∏ g_(j+1)^(a_j) */
  public Element commit(ScalarVector a, Scalar r) {
    return elements.slice(0, a.size() + 1).multiExp(ScalarVector.concat(List.of(r.repeat(1), a)));
  }

  /** com([a]; r) */
  public Element commit(Scalar a, Scalar r) {
    return commit(a.repeat(1), r);
  }

  /** com(a, ..., a; 0), with n entries. */
  public Element commitToAll(Scalar a) {
    return elements.slice(1, elements.size()).product().pow(a);
  }
}
