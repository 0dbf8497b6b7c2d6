package org.scrutineer.internal.proof;

import org.scrutineer.internal.check.Chapter;
import org.scrutineer.internal.check.Check;

/** The checks of the proof that a ciphertext and two commitments hold one integer. */
public final class CrossGroupCheck {
  public static final Chapter CHAPTER = new Chapter("cross-group-equality.md");

  public static final Check CGE_WINDOW =
      CHAPTER.add(
          "CGE.WINDOW", "The integer reply lies in its window, below the order of both groups.");
  public static final Check CGE_RANDOMNESS =
      CHAPTER.add("CGE.RANDOMNESS", "The reply belongs to the randomness of the ciphertext.");
  public static final Check CGE_CIPHERTEXT =
      CHAPTER.add("CGE.CIPHERTEXT", "The integer reply belongs to the number in the ciphertext.");
  public static final Check CGE_FIRST =
      CHAPTER.add("CGE.FIRST", "The integer reply belongs to the number in the first commitment.");
  public static final Check CGE_SECOND =
      CHAPTER.add(
          "CGE.SECOND", "The integer reply belongs to the number in the second commitment.");

  private CrossGroupCheck() {}
}
