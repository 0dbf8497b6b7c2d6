package org.scrutineer.internal.proof;

import org.scrutineer.internal.check.Chapter;
import org.scrutineer.internal.check.Check;

/** The equations of the Bulletproof range proof. */
public final class BulletproofCheck {
  public static final Chapter CHAPTER = new Chapter("bulletproof.md");

  public static final Check BP_POLYNOMIAL =
      CHAPTER.add("BP.POLYNOMIAL", "The claimed inner product belongs to the committed number.");
  public static final Check BP_INNER =
      CHAPTER.add("BP.INNER", "The committed vectors have the claimed inner product.");

  private BulletproofCheck() {}
}
