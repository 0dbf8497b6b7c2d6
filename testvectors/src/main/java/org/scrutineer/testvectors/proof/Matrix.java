package org.scrutineer.testvectors.proof;

import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.ScalarVector;

/** The square matrix M that a mixer commits to. An honest mixer's is a {@link Permutation}. */
public interface Matrix {
  /** e' = M · e. */
  ScalarVector apply(ScalarVector e);

  /** The list u with ∏ u_i^(e_i) = ∏ h_i^(e'_i) for every e. */
  ElementVector commit(ElementVector h);

  /** The list w' with ∏ w'_i^(e'_i) = ∏ w_i^(e_i) for every e. */
  ElementVector move(ElementVector w);
}
