package org.scrutineer.internal.format.swisspost;

import org.scrutineer.internal.check.Chapter;
import org.scrutineer.internal.check.Check;

/** What a Swiss Post shuffle or tally must satisfy beside the equations of its shuffles. */
public final class SwissPostCheck {
  public static final Chapter CHAPTER = new Chapter("swisspost.md");

  public static final Check ENCODING =
      CHAPTER.add(
          "SWP.ENCODING", "Each file that the stage needs is there and is JSON of the right form.");
  public static final Check GROUP =
      CHAPTER.add(
          "SWP.GROUP", "The group is that of the squares modulo a safe prime of 3072 bits.");
  public static final Check MEMBER =
      CHAPTER.add("SWP.MEMBER", "Each element is a member of the group.");
  public static final Check RANGE =
      CHAPTER.add("SWP.RANGE", "Each scalar is below the order of the group.");
  public static final Check LENGTH =
      CHAPTER.add(
          "SWP.LENGTH",
          "Each list has exactly the length, and each row the width, that the statement gives.");
  public static final Check SHAPE =
      CHAPTER.add(
          "SWP.SHAPE", "The argument arranges the ciphertexts in a matrix of a permitted shape.");
  public static final Check KEY_COMMITMENT =
      CHAPTER.add(
          "SWP.KEY.COMMITMENT",
          "The commitment key in the file is the one derived from the group.");
  public static final Check CONTEXT =
      CHAPTER.add(
          "SWP.CONTEXT",
          "Each file names the group, election event, ballot box, card set and node of its place.");
  public static final Check BOXES =
      CHAPTER.add(
          "SWP.BOXES",
          "The tally holds exactly the ballot boxes of the context, each with a card set of its own.");
  public static final Check TABLE =
      CHAPTER.add(
          "SWP.TABLE",
          "The voting options are distinct primes, and at least one of them is blank.");
  public static final Check KEY_NODES =
      CHAPTER.add("SWP.KEY.NODES", "There is one key for each of the four control components.");
  public static final Check KEY_PRODUCT =
      CHAPTER.add(
          "SWP.KEY.PRODUCT",
          "The election key is the product of the keys of the five parties that decrypt.");
  public static final Check VIEWS =
      CHAPTER.add("SWP.VIEWS", "The four control components list the same confirmed votes.");
  public static final Check CARDS =
      CHAPTER.add(
          "SWP.CARDS", "Each confirmed vote comes from another card of the box's card set.");
  public static final Check TURNOUT =
      CHAPTER.add("SWP.TURNOUT", "There are no more confirmed votes than eligible voters.");
  public static final Check DECRYPTION_GAMMA =
      CHAPTER.add(
          "SWP.DECRYPTION.GAMMA",
          "A partial decryption leaves the first part of each ciphertext as it is.");
  public static final Check DECRYPTION_PROOF =
      CHAPTER.add("SWP.DECRYPTION.PROOF", "Each ciphertext was decrypted with the party's key.");
  public static final Check VOTES_DECODE =
      CHAPTER.add(
          "SWP.VOTES.DECODE", "Each plaintext is padding or a permitted choice of voting options.");
  public static final Check VOTES_COUNT =
      CHAPTER.add(
          "SWP.VOTES.COUNT", "There are as many votes among the plaintexts as confirmed votes.");
  public static final Check VOTES_LISTED =
      CHAPTER.add(
          "SWP.VOTES.LISTED",
          "The published votes, options and write-ins are those of the plaintexts.");

  private SwissPostCheck() {}
}
