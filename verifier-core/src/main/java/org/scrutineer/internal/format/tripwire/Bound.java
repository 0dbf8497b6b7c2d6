package org.scrutineer.internal.format.tripwire;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import org.scrutineer.internal.base.Range;

/**
 * Theorem 1 for n honest senders and w trip wires of an honest auditor. All rounding is upwards, so
 * the risk is never understated.
 */
public record Bound(int n, int w) {
  private static final MathContext UP = new MathContext(40, RoundingMode.UP);
  private static final MathContext DOWN = new MathContext(40, RoundingMode.DOWN);

  /** δ_k = C(n, k+1) / C(n+w, k+1): the chance to change more than k ballots unnoticed. */
  public BigDecimal delta(int k) {
    if (k >= n) {
      return BigDecimal.ZERO;
    }
    // The ratio is symmetric in k + 1 and w, so the smaller gives the number of factors.
    long all = (long) n + w;
    long gap = Math.max(k + 1, w);
    BigDecimal numerator = BigDecimal.ONE;
    BigDecimal denominator = BigDecimal.ONE;
    for (int i = 0; i < Math.min(k + 1, w); i++) {
      numerator = numerator.multiply(BigDecimal.valueOf(all - gap - i), UP);
      denominator = denominator.multiply(BigDecimal.valueOf(all - i), DOWN);
    }
    return numerator.divide(denominator, UP);
  }

  public boolean meets(int k, double risk) {
    return delta(k).compareTo(BigDecimal.valueOf(risk)) <= 0;
  }

  /** The least k with δ_k at most the risk. */
  int unnoticedAt(double risk) {
    return least(-1, n, k -> meets(k, risk));
  }

  /** The least number that suffices, between one that does not and one that does. */
  private static int least(int tooFew, int enough, IntPredicate suffices) {
    while ((long) enough - tooFew > 1) {
      int middle = (int) (((long) tooFew + enough) / 2);
      if (suffices.test(middle)) {
        enough = middle;
      } else {
        tooFew = middle;
      }
    }
    return enough;
  }

  /** The most changed ballots that cannot overturn this lead: each narrows it by up to 2. */
  public static int tolerated(int lead) {
    return (lead - 1) / 2;
  }

  /** The change that every board must notice: a hundredth of the submissions, and at least 20. */
  public static int leastToNotice(int submissions) {
    return Math.max(20, Range.partsOf(submissions, 100));
  }

  /** The least w with δ_k at most the risk; empty if no board can have so many. */
  public static OptionalInt tripWiresFor(int n, int k, double risk) {
    long tooFew = 0;
    long enough = 1;
    while (!new Bound(n, (int) enough).meets(k, risk)) {
      if (enough == Integer.MAX_VALUE) {
        return OptionalInt.empty();
      }
      tooFew = enough;
      enough = Math.min(2 * enough, Integer.MAX_VALUE);
    }
    return OptionalInt.of(least((int) tooFew, (int) enough, w -> new Bound(n, w).meets(k, risk)));
  }

  /** Three significant digits. */
  public static String text(BigDecimal delta) {
    BigDecimal rounded = delta.round(new MathContext(3, RoundingMode.UP)).stripTrailingZeros();
    return rounded.toString().toLowerCase(Locale.ROOT);
  }

  /** Fifteen significant digits, and never 0 for a risk that is merely too small for a double. */
  static double number(BigDecimal delta) {
    double rounded = delta.round(new MathContext(15, RoundingMode.UP)).doubleValue();
    return delta.signum() == 0 ? 0 : Math.max(rounded, Double.MIN_NORMAL);
  }
}
