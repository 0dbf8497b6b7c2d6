package org.scrutineer.testvectors.proof;

import java.util.BitSet;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.algebra.Scalars;
import org.scrutineer.testvectors.Workbench;

/** A commitment u to a matrix under the generators h, with its randomness r. */
public record PermutationCommitment(
    ElementVector h, ElementVector u, Matrix matrix, ScalarVector r) {

  public static PermutationCommitment of(ElementVector h, Matrix matrix, Workbench bench) {
    return of(h.group().generator(), h, matrix, bench);
  }

  public static PermutationCommitment of(
      Element g, ElementVector h, Matrix matrix, Workbench bench) {
    ScalarVector r = bench.scalars(h.group(), h.size());
    return new PermutationCommitment(h, matrix.commit(h).times(g.pow(r)), matrix, r);
  }

  /** The same u, which the prover will try to open as another matrix. */
  public PermutationCommitment openedAs(Matrix other) {
    return new PermutationCommitment(h, u, other, r);
  }

  /** The kept entries of u, as a commitment to a smaller matrix under the first generators. */
  public PermutationCommitment shrink(BitSet kept, Matrix smaller) {
    Scalars.Builder keptR = h.group().scalars().builder();
    kept.stream().forEach(row -> keptR.add(r.get(row)));
    return new PermutationCommitment(
        h.slice(0, kept.cardinality()), u.select(kept), smaller, keptR.build());
  }
}
