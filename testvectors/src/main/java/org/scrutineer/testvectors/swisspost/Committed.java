package org.scrutineer.testvectors.swisspost;

import java.util.List;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.proof.bayergroth.CommitmentKey;

/** A row of scalars with the randomness of a commitment to it. */
record Committed(ScalarVector row, Scalar r) {
  Element under(CommitmentKey ck) {
    return ck.commit(row, r);
  }

  static ElementVector under(CommitmentKey ck, List<Committed> rows) {
    Workers workers = ck.group().compute().workers();
    return ElementVector.of(ck.group(), workers.map(rows.size(), i -> rows.get(i).under(ck)));
  }

  /** A commitment to each single value. */
  static ElementVector each(CommitmentKey ck, ScalarVector values, ScalarVector r) {
    return ck.elements().get(0).pow(r).times(ck.elements().get(1).pow(values));
  }

  /** Opens the commitment to the power x. */
  Committed times(Scalar x) {
    return new Committed(row.times(x).stored(), r.times(x));
  }

  /** Opens the product of the two commitments. */
  Committed plus(Committed other) {
    return new Committed(row.plus(other.row).stored(), r.plus(other.r));
  }

  /** Opens the product of commitment i to the power x^i. */
  static Committed polynomial(List<Committed> rows, Scalar x) {
    Committed sum = rows.get(rows.size() - 1);
    for (int i = rows.size() - 2; i >= 0; i--) {
      sum = sum.times(x).plus(rows.get(i));
    }
    return sum;
  }
}
