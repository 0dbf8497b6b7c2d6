package org.scrutineer.internal.format.polyas;

import org.scrutineer.internal.check.Chapter;
import org.scrutineer.internal.check.Check;

/** What the boards of a POLYAS election must satisfy beside the equations of a shuffle. */
public final class PolyasCheck {
  public static final Chapter CHAPTER = new Chapter("polyas.md");
  public static final Check ENCODING =
      CHAPTER.add("POL.ENCODING", "Each board that is needed is there, and is well formed.");
  public static final Check CHAIN =
      CHAPTER.add(
          "POL.CHAIN",
          "Each record has its number, its content's digest, and the digest of the record before.");
  public static final Check SEAL =
      CHAPTER.add("POL.SEAL", "Each board ends in its seal, and has no other.");
  public static final Check MEMBER = CHAPTER.add("POL.MEMBER", "Each point lies on the curve.");
  public static final Check RANGE =
      CHAPTER.add("POL.RANGE", "Each scalar outside the ballots is below the curve's order.");
  public static final Check REGISTRY =
      CHAPTER.add(
          "POL.REGISTRY",
          "Sheets, candidates, voters and credentials are distinct, and each label names known sheets.");
  public static final Check KEY =
      CHAPTER.add("POL.KEY", "The election key is not neutral, and its maker knows the secret.");
  public static final Check COPY =
      CHAPTER.add("POL.COPY", "The flagged entries are those of the ballot box, in order.");
  public static final Check VOTER =
      CHAPTER.add("POL.VOTER", "Each correct entry names the voter whose credential it has.");
  public static final Check FLAG =
      CHAPTER.add(
          "POL.FLAG", "Each entry is flagged as incorrect, revoked or good, as it truly is.");
  public static final Check FILTERED =
      CHAPTER.add("POL.FILTERED", "Each entry that is left out has one notice.");
  public static final Check INPUT =
      CHAPTER.add("POL.INPUT", "The input packets of each label hold its good entries, in order.");
  public static final Check PACKET =
      CHAPTER.add("POL.PACKET", "No packet is empty, too large, or needlessly small.");
  public static final Check MIX_LINK =
      CHAPTER.add("POL.MIX.LINK", "There is one shuffle for each input packet, under its label.");
  public static final Check MIX_SHAPE =
      CHAPTER.add(
          "POL.MIX.SHAPE", "Each list and row of a shuffle has the length that its input gives.");
  public static final Check DEC_LINK =
      CHAPTER.add(
          "POL.DEC.LINK",
          "There is one message for each shuffled row, and one proof for each ciphertext.");
  public static final Check DEC_PROOF =
      CHAPTER.add("POL.DEC.PROOF", "Each decryption share is made with the election key's secret.");
  public static final Check PLAINTEXT =
      CHAPTER.add("POL.PLAINTEXT", "Each message is what its decrypted points encode.");

  private PolyasCheck() {}
}
