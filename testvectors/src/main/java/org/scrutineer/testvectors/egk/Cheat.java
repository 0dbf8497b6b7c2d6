package org.scrutineer.testvectors.egk;

import java.util.Locale;

/** A lie that is told before the hashes are taken, so that only the check aimed at can stop it. */
public enum Cheat {
  NONE,
  /** Two guardians have one x-coordinate. */
  REPEATED_GUARDIAN,
  /** The joint key is one that a single party knows. */
  FOREIGN_KEY,
  /** The guardians' secrets add up to 0. */
  NEUTRAL_KEY,
  /** One ballot gives two votes to a selection, in a contest that allows two. */
  DOUBLE_VOTE,
  /** One ballot votes for every selection of a contest. */
  OVERVOTE,
  /** The second ballot has the votes of the first, as they were encrypted. */
  COPIED_VOTE,
  /** Two ballots have one serial number. The record is valid. */
  REPEATED_SERIAL,
  /** The last mix changes a plaintext. */
  CHANGED_PLAINTEXT,
  /** The last mix permutes without re-encrypting. The record is valid. */
  KEPT_PADS,
  /** The guardians claim another serial number for the first row. */
  FALSE_SERIAL,
  /** The guardians give each row the other of two styles. */
  SWAPPED_STYLES,
  /** The guardians add one to the first count of each tally. */
  FALSE_COUNT,
  /** Each tally leaves a row out. */
  UNCOUNTED_ROW,
  /** Each tally gives a vote to selections that no ballot has. */
  PHANTOM_VOTE;

  String word() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
