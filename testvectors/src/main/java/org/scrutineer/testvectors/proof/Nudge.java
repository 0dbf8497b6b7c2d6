package org.scrutineer.testvectors.proof;

import java.util.List;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;

/** The least change to one entry of a list that leaves the list well formed. */
public final class Nudge {
  private Nudge() {}

  /** Multiplies the entry by g. */
  public static ElementVector at(ElementVector list, int row) {
    ElementVector changed = list.get(row).times(list.group().generator()).asVector();
    return ElementVector.concat(
        List.of(list.slice(0, row), changed, list.slice(row + 1, list.size())));
  }

  public static ScalarVector at(ScalarVector list, int row, Scalar by) {
    ScalarVector changed = list.get(row).plus(by).repeat(1);
    return ScalarVector.concat(
        List.of(list.slice(0, row), changed, list.slice(row + 1, list.size())));
  }
}
