package org.scrutineer.testvectors.proof;

import java.util.List;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.algebra.Scalars;

/**
 * A cheat's matrix: a permutation, and then ((a, b), (0, d)) on the first two rows. It changes two
 * plaintexts, and satisfies every equation that is linear in the batching vector.
 */
public record Blend(Matrix first, Scalars field, Scalar a, Scalar b, Scalar d) implements Matrix {
  /** Keeps the product of the batching values, but its rows do not sum to 1. */
  public static Blend scaling(Matrix first, Scalars field) {
    return new Blend(first, field, field.of(2), field.of(0), field.of(2).inverse());
  }

  /** Its rows sum to 1, but it changes the product of the batching values. */
  public static Blend shearing(Matrix first, Scalars field) {
    return new Blend(first, field, field.of(2), field.of(-1), field.of(1));
  }

  @Override
  public ScalarVector apply(ScalarVector e) {
    ScalarVector x = first.apply(e);
    List<Scalar> head = List.of(a.times(x.get(0)).plus(b.times(x.get(1))), d.times(x.get(1)));
    return ScalarVector.concat(List.of(ScalarVector.of(field, head), x.slice(2, x.size())));
  }

  @Override
  public ElementVector commit(ElementVector h) {
    return first.commit(withHead(h, h.get(0).pow(a), h.get(0).pow(b).times(h.get(1).pow(d))));
  }

  @Override
  public ElementVector move(ElementVector w) {
    ElementVector x = first.move(w);
    Element top = x.get(0).pow(a.inverse());
    return withHead(x, top, x.get(1).over(top.pow(b)).pow(d.inverse()));
  }

  private static ElementVector withHead(ElementVector list, Element top, Element next) {
    return ElementVector.concat(
        List.of(top.asVector(), next.asVector(), list.slice(2, list.size())));
  }
}
