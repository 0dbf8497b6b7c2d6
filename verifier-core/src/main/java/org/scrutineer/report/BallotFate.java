package org.scrutineer.report;

/**
 * What became of the ballot that has a voter's code. Where several have it, the first of these
 * counts.
 */
public enum BallotFate {
  COUNTED,
  /** It is its voter's last so far, in an election that has no result yet. */
  CAST,

  /** The voter cast a later ballot. */
  REPLACED,
  /** The voter had it opened to test the device, and it was not counted. */
  CHALLENGED,
  /** It is in the files, and the election's rules leave it out of the count. */
  REJECTED,
  ABSENT
}
