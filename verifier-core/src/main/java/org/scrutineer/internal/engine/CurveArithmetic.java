package org.scrutineer.internal.engine;

/** The arithmetic of points. Its operations also hold for points outside the subgroup. */
public interface CurveArithmetic extends Arithmetic {
  /** Which of the two roots of x³ + ax + b a point takes for y. */
  enum Root {
    EVEN,
    SMALLER,
    /** The (p+1)/4-th power, for p = 3 modulo 4. */
    POWER
  }

  /**
   * For each number of twice the width of p, the point whose x is that number modulo p. Where there
   * is none, or its y is 0, the record is all ones.
   */
  byte[] pointsAt(byte[] numbers, Root root);
}
