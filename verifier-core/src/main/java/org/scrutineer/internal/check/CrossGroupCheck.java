package org.scrutineer.internal.check;

/** The checks of the proof that a ciphertext and two commitments hold one integer. */
public enum CrossGroupCheck implements Check {
  CGE_WINDOW("CGE.WINDOW", "The integer reply lies in its window, below the order of both groups."),
  CGE_RANDOMNESS("CGE.RANDOMNESS", "The reply belongs to the randomness of the ciphertext."),
  CGE_CIPHERTEXT("CGE.CIPHERTEXT", "The integer reply belongs to the number in the ciphertext."),
  CGE_FIRST("CGE.FIRST", "The integer reply belongs to the number in the first commitment."),
  CGE_SECOND("CGE.SECOND", "The integer reply belongs to the number in the second commitment.");

  private final String id;
  private final String sentence;

  CrossGroupCheck(String id, String sentence) {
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
