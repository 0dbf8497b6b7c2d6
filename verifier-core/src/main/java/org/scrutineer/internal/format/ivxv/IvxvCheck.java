package org.scrutineer.internal.format.ivxv;

import org.scrutineer.internal.check.Chapter;
import org.scrutineer.internal.check.Check;

/** The checks of an IVXV count, apart from the equations of its proofs. */
public final class IvxvCheck {
  public static final Chapter CHAPTER = new Chapter("ivxv.md");

  public static final Check KEY =
      CHAPTER.add(
          "IVXV.KEY",
          "The election key is a member, other than the neutral one, of a sound group.");
  public static final Check KEY_COPIES =
      CHAPTER.add("IVXV.KEY.COPIES", "All the key files hold the same key.");
  public static final Check ENCODING =
      CHAPTER.add("IVXV.ENCODING", "Each file is there and is written as the format says.");
  public static final Check ELECTION =
      CHAPTER.add("IVXV.ELECTION", "Each file names the election that the key names.");
  public static final Check MEMBER =
      CHAPTER.add("IVXV.MEMBER", "Each ciphertext, plaintext and commitment lies in the group.");
  public static final Check MESSAGE =
      CHAPTER.add("IVXV.MESSAGE", "Each decrypted message is the one spelling of its plaintext.");
  public static final Check RANGE =
      CHAPTER.add("IVXV.RANGE", "Each reply lies between 0 and the order of the group.");
  public static final Check BOX_COPIES =
      CHAPTER.add("IVXV.BOX.COPIES", "Two copies of a ballot box hold the same ballots.");
  public static final Check MIX_SESSION =
      CHAPTER.add("IVXV.MIX.SESSION", "The mix is a shuffle of width 1 under a key of width 5.");
  public static final Check MIX_KEY =
      CHAPTER.add("IVXV.MIX.KEY", "The mix ran in the election's group and under its key.");
  public static final Check MIX_INPUT =
      CHAPTER.add("IVXV.MIX.INPUT", "The input of the mix is the ballot box, labelled by cell.");
  public static final Check MIX_OUTPUT =
      CHAPTER.add(
          "IVXV.MIX.OUTPUT", "The output of the mix, sorted by its labels, is the mixed box.");
  public static final Check INVALID_LISTED =
      CHAPTER.add("IVXV.INVALID.LISTED", "Each ballot declared invalid is in the cell it names.");
  public static final Check DECRYPTED_ONCE =
      CHAPTER.add("IVXV.DECRYPTED.ONCE", "The proofs are for the other ballots, once each.");
  public static final Check INVALID_PROVED =
      CHAPTER.add("IVXV.INVALID.PROVED", "The proofs of invalid votes are for those declared so.");
  public static final Check PARISH =
      CHAPTER.add("IVXV.PARISH", "The district and parish of each cell are in the district list.");
  public static final Check CHOICE =
      CHAPTER.add("IVXV.CHOICE", "Each counted vote is for a candidate of its district.");
  public static final Check INVALID_CHOICE =
      CHAPTER.add("IVXV.INVALID.CHOICE", "No vote declared invalid is for such a candidate.");
  public static final Check TALLY_PARISH =
      CHAPTER.add("IVXV.TALLY.PARISH", "Each question's tally has the true count of each parish.");
  public static final Check TALLY_DISTRICT =
      CHAPTER.add("IVXV.TALLY.DISTRICT", "Each district's figures are the sums of its parishes'.");
  public static final Check PLAIN =
      CHAPTER.add("IVXV.PLAIN", "The list of decrypted choices holds the votes that were counted.");
  public static final Check SIGNATURE =
      CHAPTER.add(
          "IVXV.SIGNATURE", "Each signature on a result holds under the signing certificate.");

  private IvxvCheck() {}
}
