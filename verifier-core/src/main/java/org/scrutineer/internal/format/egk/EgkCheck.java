package org.scrutineer.internal.format.egk;

import org.scrutineer.internal.check.Chapter;
import org.scrutineer.internal.check.Check;

/** What an egk election record must satisfy beside the equations of its shuffles. */
public final class EgkCheck {
  public static final Chapter CHAPTER = new Chapter("egk.md");

  public static final Check ENCODING =
      CHAPTER.add("EGK.ENCODING", "Each file that the stage needs is there and is well formed.");
  public static final Check RANGE =
      CHAPTER.add("EGK.RANGE", "Each scalar is below the order of the group.");
  public static final Check MEMBER =
      CHAPTER.add("EGK.MEMBER", "Each element is a member of the group.");
  public static final Check GROUP =
      CHAPTER.add("EGK.GROUP", "The constants are those of the standard group that they name.");
  public static final Check MANIFEST =
      CHAPTER.add(
          "EGK.MANIFEST", "The manifest's styles, contests and selections have distinct ids.");
  public static final Check HASHES =
      CHAPTER.add(
          "EGK.HASHES", "The four stored hashes follow from the group, manifest, quorum and key.");
  public static final Check GUARDIANS =
      CHAPTER.add(
          "EGK.GUARDIANS", "The guardians and their coefficients are as many as announced.");
  public static final Check GUARDIAN_PROOF =
      CHAPTER.add(
          "EGK.GUARDIANS.PROOF", "Each guardian knows each coefficient that it commits to.");
  public static final Check KEY =
      CHAPTER.add(
          "EGK.KEY", "The joint key is the product of the guardians' keys, and is not neutral.");
  public static final Check ELECTION =
      CHAPTER.add("EGK.ELECTION", "Each file that names an election names this one.");
  public static final Check CHAIN =
      CHAPTER.add("EGK.CHAIN", "The first mix alone starts from the ballots.");
  public static final Check BALLOTS =
      CHAPTER.add(
          "EGK.BALLOTS",
          "The ballot files make up one unambiguous list, which has a cast ballot if there is a mix.");
  public static final Check BALLOT_STYLE =
      CHAPTER.add("EGK.BALLOTS.STYLE", "Each ballot has exactly the selections of its style.");
  public static final Check BALLOT_CODE =
      CHAPTER.add(
          "EGK.BALLOTS.CODE", "Each confirmation code is that of the ballot's ciphertexts.");
  public static final Check BALLOT_LINKS =
      CHAPTER.add(
          "EGK.BALLOTS.LINKS", "The confirmation codes of each device form an unbroken chain.");
  public static final Check BALLOT_COPY =
      CHAPTER.add("EGK.BALLOTS.COPY", "No cast ballot has a vote that is copied from another.");
  public static final Check BALLOT_PROOF =
      CHAPTER.add("EGK.BALLOTS.PROOF", "Each selection and contest of a ballot is within limits.");
  public static final Check SHAPE =
      CHAPTER.add(
          "EGK.MIX.SHAPE", "Each list of a mix has the length and width that the ballots give.");
  public static final Check NAME =
      CHAPTER.add(
          "EGK.MIX.NAME", "The proof and the configuration of a mix give it the same name.");
  public static final Check TWO_FORMS =
      CHAPTER.add(
          "EGK.MIX.FORMS", "Output rows that are published in both forms are the same in both.");
  public static final Check DECRYPTION =
      CHAPTER.add("EGK.DECRYPTION", "Each claimed element is the decryption of its ciphertext.");
  public static final Check PLAINTEXT =
      CHAPTER.add(
          "EGK.PLAINTEXT", "Each published count is the logarithm of its decrypted element.");
  public static final Check SERIAL_ROWS =
      CHAPTER.add("EGK.SERIALS.ROWS", "Each row of the last mix has exactly one decrypted serial.");
  public static final Check SERIAL_LINK =
      CHAPTER.add("EGK.SERIALS.LINK", "Each decrypted serial is that of its row of the last mix.");
  public static final Check SERIAL_STYLES =
      CHAPTER.add(
          "EGK.SERIALS.STYLES", "Each style is claimed for as many rows as were cast in it.");
  public static final Check VOTES_LINK =
      CHAPTER.add(
          "EGK.VOTES.LINK", "Each decrypted ballot is the row that its serial number names.");
  public static final Check VOTES_LIMITS =
      CHAPTER.add("EGK.VOTES.LIMITS", "Each decrypted ballot keeps to the limits of its contests.");
  public static final Check CHALLENGED =
      CHAPTER.add("EGK.CHALLENGED", "Each opening is of the ciphertexts of a challenged ballot.");
  public static final Check TALLY_COVER =
      CHAPTER.add("EGK.TALLY.COVER", "A tally lists each selection of the manifest once.");
  public static final Check TALLY_STYLES =
      CHAPTER.add("EGK.TALLY.STYLES", "A mix is tallied only if all its rows have one layout.");
  public static final Check TALLY_SUM =
      CHAPTER.add(
          "EGK.TALLY.SUM", "Each ciphertext of a tally is the sum of that selection's votes.");

  public static final Check TALLY_COUNT =
      CHAPTER.add(
          "EGK.TALLY.COUNT",
          "A tally states the number and the ids of the ballots that it counts.");
  public static final Check TALLY_VOTES =
      CHAPTER.add("EGK.TALLY.VOTES", "The decrypted ballots agree with the totals.");

  private EgkCheck() {}
}
