package org.scrutineer.report;

/** The part that a stage plays on the way from ballots to result. */
public enum Step {
  PARAMETERS,
  BALLOTS,
  SHUFFLE,
  DECRYPTION,
  TALLY
}
