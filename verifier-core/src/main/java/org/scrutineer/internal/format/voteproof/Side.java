package org.scrutineer.internal.format.voteproof;

/**
 * The two range proofs of a ballot: for the vote less the lowest, and the highest less the vote.
 */
public enum Side {
  LOWER("lower"),
  UPPER("upper");

  private final String word;

  Side(String word) {
    this.word = word;
  }

  public String word() {
    return word;
  }

  /** The name in the specification of a value of this proof, such as {@code lower.T1}. */
  public String of(String value) {
    return word + "." + value;
  }

  /** The same for an entry of a list, such as {@code lower.L[2]}. */
  public String of(String list, int index) {
    return word + "." + list + "[" + index + "]";
  }
}
