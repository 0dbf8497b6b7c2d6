package org.scrutineer.internal.check;

import java.util.BitSet;
import java.util.List;
import java.util.OptionalLong;
import org.scrutineer.internal.algebra.ColumnProduct;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.RowProduct;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;

/** How a proof class states its equations. Each method settles one check and says if it held. */
public final class Checks {
  /** Places a finding in the transcript, which the proof class knows nothing of. */
  @FunctionalInterface
  public interface Locator {
    Fault locate(OptionalLong row, String message);
  }

  private static final String FALSE = "the equation does not hold";

  private final Stage stage;
  private final Locator locator;

  /** False where the rows are only a part of those that a check must cover. */
  private final boolean whole;

  Checks(Stage stage, Locator locator, boolean whole) {
    this.stage = stage;
    this.locator = locator;
    this.whole = whole;
  }

  public boolean require(Check check, boolean holds, String otherwise) {
    if (!holds) {
      stage.fail(check, locator.locate(OptionalLong.empty(), otherwise));
    }
    finish(check);
    return holds;
  }

  public boolean equal(Check check, Element left, Element right) {
    stage.offer(check, left, right);
    return require(check, left.equals(right), FALSE);
  }

  public boolean equal(Check check, Scalar left, Scalar right) {
    stage.offer(check, left, right);
    return require(check, left.equals(right), FALSE);
  }

  /** An equation between two wide values, such as two ciphertexts. */
  public boolean equalColumns(Check check, ElementVector left, ElementVector right) {
    stage.offer(check, left, right);
    return compare(check, left, right);
  }

  private boolean compare(Check check, ElementVector left, ElementVector right) {
    BitSet columns = left.differences(right);
    String where = " in " + columns.cardinality() + " of " + left.size() + " columns";
    return require(check, columns.isEmpty(), FALSE + where + ", first in " + columns.nextSetBit(0));
  }

  /** The same, tested as a random batch where that is quicker, unless the run is exact. */
  public boolean equalColumns(Check check, ColumnProduct left, ColumnProduct right) {
    stage.offer(check, left, right);
    if (Weights.allowedIn(left.group()) && left.isQuickerWeighted(Weights.BITS)) {
      ScalarVector weights = Weights.fresh(left.group(), left.size());
      if (left.weighted(weights).equals(right.weighted(weights))) {
        finish(check);
        return true;
      } else if (compare(check, left.evaluate(), right.evaluate())) {
        throw new IllegalStateException("a batch fails although each of its columns holds");
      }
      return false;
    }
    return compare(check, left.evaluate(), right.evaluate());
  }

  /** An equation with an instance in each row, tested as a random batch unless the run is exact. */
  public boolean everyRow(Check check, RowProduct left, RowProduct right) {
    stage.offer(check, left, right);
    return noRows(check, RowBatch.failingRows(left, right, stage.listed() + 1), FALSE);
  }

  /** An equation between two lists that are given by column. */
  public boolean equalRows(
      Check check, List<ElementVector> left, List<ElementVector> right, String otherwise) {
    stage.offer(check, ElementVector.concat(left), ElementVector.concat(right));
    var failing = new BitSet();
    for (int j = 0; j < left.size(); j++) {
      failing.or(left.get(j).differences(right.get(j)));
    }
    return noRows(check, failing, otherwise);
  }

  /** Settles a check from the rows in which it fails. */
  public boolean noRows(Check check, BitSet failing, String message) {
    stage.fail(check, failing, row -> locator.locate(OptionalLong.of(row), message));
    finish(check);
    return failing.isEmpty();
  }

  /** Offers an intermediate value, under its name in the specification. */
  public void trace(String name, Object value) {
    stage.trace(name, value);
  }

  private void finish(Check check) {
    if (whole) {
      stage.finish(check);
    }
  }
}
