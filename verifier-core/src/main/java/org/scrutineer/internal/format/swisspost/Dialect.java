package org.scrutineer.internal.format.swisspost;

/** The two ways in which the members of a shuffle argument are named. */
public enum Dialect {
  /** In shuffle.json. */
  VECTOR,
  /** In the files of a tally. */
  TALLY;

  /** The one of a member's two names that is this dialect's. */
  public String name(String inVector, String inTally) {
    return this == VECTOR ? inVector : inTally;
  }
}
