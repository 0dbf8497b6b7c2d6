package org.scrutineer.internal.check;

/** What a Swiss Post shuffle or tally must satisfy beside the equations of its shuffles. */
public enum SwissPostCheck implements Check {
  ENCODING(
      "SWP.ENCODING", "Each file that the stage needs is there and is JSON of the right form."),
  GROUP("SWP.GROUP", "The group is that of the squares modulo a safe prime of 3072 bits."),
  MEMBER("SWP.MEMBER", "Each element is a member of the group."),
  RANGE("SWP.RANGE", "Each scalar is below the order of the group."),
  LENGTH(
      "SWP.LENGTH",
      "Each list has exactly the length, and each row the width, that the statement gives."),
  SHAPE("SWP.SHAPE", "The argument arranges the ciphertexts in a matrix of a permitted shape."),
  KEY_COMMITMENT(
      "SWP.KEY.COMMITMENT", "The commitment key in the file is the one derived from the group."),
  CONTEXT(
      "SWP.CONTEXT",
      "Each file names the group, election event, ballot box, card set and node of its place."),
  BOXES(
      "SWP.BOXES",
      "The tally holds exactly the ballot boxes of the context, each with a card set of its own."),
  TABLE("SWP.TABLE", "The voting options are distinct primes, and at least one of them is blank."),
  KEY_NODES("SWP.KEY.NODES", "There is one key for each of the four control components."),
  KEY_PRODUCT(
      "SWP.KEY.PRODUCT",
      "The election key is the product of the keys of the five parties that decrypt."),
  VIEWS("SWP.VIEWS", "The four control components list the same confirmed votes."),
  CARDS("SWP.CARDS", "Each confirmed vote comes from another card of the box's card set."),
  TURNOUT("SWP.TURNOUT", "There are no more confirmed votes than eligible voters."),
  DECRYPTION_GAMMA(
      "SWP.DECRYPTION.GAMMA",
      "A partial decryption leaves the first part of each ciphertext as it is."),
  DECRYPTION_PROOF("SWP.DECRYPTION.PROOF", "Each ciphertext was decrypted with the party's key."),
  VOTES_DECODE(
      "SWP.VOTES.DECODE", "Each plaintext is padding or a permitted choice of voting options."),
  VOTES_COUNT(
      "SWP.VOTES.COUNT", "There are as many votes among the plaintexts as confirmed votes."),
  VOTES_LISTED(
      "SWP.VOTES.LISTED",
      "The published votes, options and write-ins are those of the plaintexts.");

  private final String id;
  private final String sentence;

  SwissPostCheck(String id, String sentence) {
    this.id = id;
    this.sentence = sentence;
  }

  @Override
  public String id() {
    return id;
  }

  @Override
  public String sentence() {
    return sentence;
  }
}
