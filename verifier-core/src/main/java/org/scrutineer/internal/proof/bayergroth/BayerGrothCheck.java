package org.scrutineer.internal.proof.bayergroth;

import org.scrutineer.internal.check.Chapter;
import org.scrutineer.internal.check.Check;

/** The equations of the Bayer-Groth argument of shuffle. */
public final class BayerGrothCheck {
  public static final Chapter CHAPTER = new Chapter("bayer-groth.md");

  public static final Check H1 =
      CHAPTER.add("BG.H1", "The chain of partial products starts with the first row.");
  public static final Check H2 =
      CHAPTER.add(
          "BG.H2", "The chain of partial products ends in the claimed product of the rows.");
  public static final Check Z1 =
      CHAPTER.add("BG.Z1", "The diagonal that holds the claimed sum is a commitment to zero.");
  public static final Check Z2 =
      CHAPTER.add("BG.Z2", "The first reply opens the combined left commitments.");
  public static final Check Z3 =
      CHAPTER.add("BG.Z3", "The second reply opens the combined right commitments.");
  public static final Check Z4 =
      CHAPTER.add("BG.Z4", "The bilinear map of the two replies opens the combined diagonals.");
  public static final Check S1 =
      CHAPTER.add("BG.S1", "The blinded entries open the commitment to the factors.");
  public static final Check S2 =
      CHAPTER.add("BG.S2", "Each blinded partial product is the one before times the next factor.");
  public static final Check S3 =
      CHAPTER.add("BG.S3", "The partial products start with the first factor.");
  public static final Check S4 =
      CHAPTER.add("BG.S4", "The partial products end in the product that a permutation gives.");
  public static final Check M1 =
      CHAPTER.add("BG.M1", "The main diagonal is not blinded by a message.");
  public static final Check M2 =
      CHAPTER.add("BG.M2", "The main diagonal is the batched input list.");
  public static final Check M3 =
      CHAPTER.add("BG.M3", "The reply opens the combined commitments to the exponents.");
  public static final Check M4 =
      CHAPTER.add("BG.M4", "The reply opens the combined commitments to the blinding messages.");
  public static final Check M5 =
      CHAPTER.add(
          "BG.M5",
          "The combined diagonals re-encrypt the outputs raised to the committed exponents.");

  private BayerGrothCheck() {}
}
