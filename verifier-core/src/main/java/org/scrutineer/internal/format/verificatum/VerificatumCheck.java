package org.scrutineer.internal.format.verificatum;

import org.scrutineer.internal.check.Chapter;
import org.scrutineer.internal.check.Check;

/** What a Verificatum proof directory must satisfy beside its equations. */
public final class VerificatumCheck {
  public static final Chapter CHAPTER = new Chapter("verificatum.md");

  public static final Check INFO =
      CHAPTER.add("VMN.INFO", "The protocol info file is well formed and its fields are in range.");
  public static final Check GROUP =
      CHAPTER.add("VMN.GROUP", "The group is well formed and has prime order.");
  public static final Check SESSION =
      CHAPTER.add(
          "VMN.SESSION",
          "The version, type, auxsid, width and counts of the session are well formed and in range.");
  public static final Check ENCODING =
      CHAPTER.add(
          "VMN.ENCODING",
          "Each file that the stage needs is there and is one byte tree of the right shape.");
  public static final Check LENGTH =
      CHAPTER.add(
          "VMN.LENGTH", "Each list has exactly as many rows as the statement, and at least one.");
  public static final Check MEMBER =
      CHAPTER.add("VMN.MEMBER", "Each element is a member of the group.");
  public static final Check RANGE =
      CHAPTER.add("VMN.RANGE", "Each scalar is below the order of the group.");
  public static final Check KEY_GROUP =
      CHAPTER.add(
          "VMN.KEY.GROUP", "A key file that names a group names that of the protocol info.");
  public static final Check KEY_GENERATOR =
      CHAPTER.add("VMN.KEY.GENERATOR", "The public key uses the generator of the group.");
  public static final Check KEY_IDENTITY =
      CHAPTER.add("VMN.KEY.IDENTITY", "The public key is not the neutral element throughout.");
  public static final Check KEY_POLYNOMIAL =
      CHAPTER.add(
          "VMN.KEY.POLYNOMIAL",
          "The key polynomial starts with the public key and has the degree that the threshold announces.");
  public static final Check KEEP_LIST =
      CHAPTER.add(
          "VMN.KEEPLIST", "The keep list keeps exactly one commitment for each ciphertext.");
  public static final Check SHUFFLERS =
      CHAPTER.add("VMN.SHUFFLERS", "At least a threshold of parties proved their shuffles.");
  public static final Check OUTPUT =
      CHAPTER.add("VMN.OUTPUT", "The published output is the list that the last proof is about.");
  public static final Check DECRYPTERS =
      CHAPTER.add(
          "VMN.DECRYPTERS", "At least a threshold of parties are marked as having decrypted.");
  public static final Check SIGNATURE =
      CHAPTER.add(
          "VMN.SIGNATURE",
          "Each signature on the bulletin board is its party's, on the message that it stands for.");

  public static final Check PIN_KEY =
      CHAPTER.add("VMN.PIN.KEY", "The group and the key are those in the published key file.");
  public static final Check PIN_INPUT =
      CHAPTER.add(
          "VMN.PIN.INPUT", "The input list is the published list of ciphertexts, row by row.");

  private VerificatumCheck() {}
}
