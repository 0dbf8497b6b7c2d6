package org.scrutineer.internal.format.belenios;

import org.scrutineer.internal.check.Chapter;
import org.scrutineer.internal.check.Check;

/** What a Belenios archive must satisfy beside the equations of a shuffle. */
public final class BeleniosCheck {
  public static final Chapter CHAPTER = new Chapter("belenios.md");

  public static final Check ARCHIVE =
      CHAPTER.add(
          "BEL.ARCHIVE",
          "Each member of the archive has exactly the header and the padding of the format.");
  public static final Check HASH =
      CHAPTER.add("BEL.HASH", "Each member is named by the digest of its content.");
  public static final Check CHAIN =
      CHAPTER.add("BEL.CHAIN", "Each event has the next height, and names the event before it.");
  public static final Check PAYLOAD =
      CHAPTER.add("BEL.PAYLOAD", "The data before each event is exactly what the event names.");
  public static final Check ORDER =
      CHAPTER.add("BEL.ORDER", "The events come in the order of an election.");
  public static final Check ENCODING =
      CHAPTER.add(
          "BEL.ENCODING",
          "Each member is JSON of the right form, with one spelling for each number.");
  public static final Check SHAPE =
      CHAPTER.add("BEL.SHAPE", "Each list has the length that the election gives it.");
  public static final Check MEMBER =
      CHAPTER.add("BEL.MEMBER", "Each element is a member of the group.");
  public static final Check RANGE =
      CHAPTER.add("BEL.RANGE", "Each scalar is below the group's order.");
  public static final Check ELECTION =
      CHAPTER.add(
          "BEL.ELECTION", "Each question can be answered, and a mixed one fits into an element.");
  public static final Check POK =
      CHAPTER.add("BEL.POK", "Each trustee knows the secret of its key.");
  public static final Check CERT =
      CHAPTER.add(
          "BEL.CERT",
          "Each member of a threshold set has signed its certificate, its coefficients and its place in the set.");
  public static final Check THRESHOLD =
      CHAPTER.add(
          "BEL.THRESHOLD", "The keys of a threshold set follow from its members' coefficients.");
  public static final Check KEY =
      CHAPTER.add(
          "BEL.KEY", "The election key is not neutral, and is the product of the trustees' keys.");
  public static final Check CREDENTIALS =
      CHAPTER.add(
          "BEL.CREDENTIALS",
          "The credentials are distinct, and their weights add up to less than the group's order.");
  public static final Check AUTHORITY =
      CHAPTER.add(
          "BEL.AUTHORITY",
          "The credential authority's certificate is signed, and is for this election and this list.");
  public static final Check REPLAY =
      CHAPTER.add("BEL.REPLAY", "No ballot stands in the archive twice.");
  public static final Check BALLOT_ELECTION =
      CHAPTER.add("BEL.BALLOT.ELECTION", "Each ballot names this election.");
  public static final Check ELIGIBLE =
      CHAPTER.add("BEL.ELIGIBLE", "Each ballot has a credential of the list.");
  public static final Check SIGNATURE =
      CHAPTER.add("BEL.SIGNATURE", "Each ballot is signed under its credential.");
  public static final Check KNOWLEDGE =
      CHAPTER.add("BEL.KNOWLEDGE", "The voter knows the randomness of each mixed answer.");
  public static final Check BIT = CHAPTER.add("BEL.BIT", "Each cell of a ballot holds 0 or 1.");
  public static final Check OVERALL =
      CHAPTER.add(
          "BEL.OVERALL", "Each answer chooses an allowed number of options, or exactly one list.");
  public static final Check BLANK =
      CHAPTER.add("BEL.BLANK", "A blank answer chooses nothing else.");
  public static final Check LIST =
      CHAPTER.add("BEL.LIST", "Candidates are chosen only from the chosen list.");
  public static final Check NONZERO =
      CHAPTER.add("BEL.NONZERO", "Each answer to a question with lists chooses a candidate.");
  public static final Check TURNOUT =
      CHAPTER.add("BEL.TURNOUT", "The number and the weight of the counted ballots are as stated.");
  public static final Check WEIGHTS =
      CHAPTER.add("BEL.WEIGHTS", "Where a question is mixed, each counted ballot has weight 1.");
  public static final Check TALLY =
      CHAPTER.add(
          "BEL.TALLY", "The encrypted tally is that of the last ballot of each credential.");
  public static final Check OWNER =
      CHAPTER.add(
          "BEL.OWNER", "Each shuffle and share names a trustee, and no trustee has two shares.");
  public static final Check DECRYPTION =
      CHAPTER.add(
          "BEL.DECRYPTION", "Each decryption factor has a true proof under its trustee's key.");
  public static final Check QUORUM =
      CHAPTER.add(
          "BEL.QUORUM",
          "Each single trustee, and the threshold of each set, has given a good share.");
  public static final Check RESULT =
      CHAPTER.add(
          "BEL.RESULT",
          "The result is the decryption of the tally, and no count is above the total weight.");

  private BeleniosCheck() {}
}
