package org.scrutineer.internal.proof;

import org.scrutineer.internal.check.Chapter;
import org.scrutineer.internal.check.Check;

/** The equations of the Terelius-Wikström proof of shuffle and of its precomputed form. */
public final class ShuffleCheck {
  public static final Chapter CHAPTER = new Chapter("shuffle.md");

  public static final Check TW_A =
      CHAPTER.add("TW.A", "The reply opens the batched permutation commitment.");
  public static final Check TW_B =
      CHAPTER.add(
          "TW.B", "Each link of the chain B raises the one before to a permuted batching value.");
  public static final Check TW_C =
      CHAPTER.add("TW.C", "Each row of the committed matrix sums to 1.");
  public static final Check TW_D =
      CHAPTER.add("TW.D", "The chain B ends in the product of the batching values.");
  public static final Check TW_F =
      CHAPTER.add("TW.F", "The batched outputs are a re-encryption of the batched inputs.");
  public static final Check CCPOS_A =
      CHAPTER.add("CCPOS.A", "The reply opens the batched, shortened permutation commitment.");
  public static final Check CCPOS_B =
      CHAPTER.add(
          "CCPOS.B",
          "The batched outputs re-encrypt the batched inputs under the committed permutation.");

  private ShuffleCheck() {}
}
