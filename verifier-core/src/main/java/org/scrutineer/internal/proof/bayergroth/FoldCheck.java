package org.scrutineer.internal.proof.bayergroth;

import org.scrutineer.internal.check.Chapter;
import org.scrutineer.internal.check.Check;

/** The equations of a fold in the Bayer-Groth argument. */
public final class FoldCheck {
  public static final Chapter CHAPTER = new Chapter("bayer-groth.md");

  public static final Check F1 =
      CHAPTER.add("BG.F1", "A fold's main diagonal is not blinded by a message.");
  public static final Check F2 =
      CHAPTER.add(
          "BG.F2", "A fold's main diagonal is the ciphertext of the statement that it folds.");
  public static final Check F3 =
      CHAPTER.add(
          "BG.F3", "A fold's reply opens its combined commitments to the blinding messages.");

  private FoldCheck() {}
}
