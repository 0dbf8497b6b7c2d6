package org.scrutineer.internal.format.sequent;

import org.scrutineer.internal.check.Chapter;
import org.scrutineer.internal.check.Check;

/** What a Sequent election must satisfy beside the checks of its mix net. */
public final class SequentCheck {
  public static final Chapter CHAPTER = new Chapter("sequent.md");
  public static final Check ENCODING =
      CHAPTER.add(
          "SEQ.ENCODING", "Each file and folder around the mixes is there and is well formed.");
  public static final Check KEY =
      CHAPTER.add(
          "SEQ.KEY",
          "The group and key that the voters were given are those of the question's mix.");
  public static final Check SHARES =
      CHAPTER.add(
          "SEQ.SHARES",
          "Each party decrypts under its own key, and those keys multiply to the question's.");
  public static final Check BOX =
      CHAPTER.add(
          "SEQ.BOX",
          "The input of each mix is the ballots with true proofs of knowledge, in order.");
  public static final Check ELEMENTS =
      CHAPTER.add(
          "SEQ.ELEMENTS",
          "Each decrypted element is its ciphertext over all the parties' factors.");
  public static final Check PLAINTEXTS =
      CHAPTER.add(
          "SEQ.PLAINTEXTS", "The published plaintexts are the decrypted elements, each as often.");
  public static final Check RESULT =
      CHAPTER.add("SEQ.RESULT", "The announced figures are the count of the plaintexts.");
  public static final Check WINNERS =
      CHAPTER.add("SEQ.WINNERS", "The announced winners have the most points, in order.");

  private SequentCheck() {}
}
