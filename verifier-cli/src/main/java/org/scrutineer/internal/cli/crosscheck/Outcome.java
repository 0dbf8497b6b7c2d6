package org.scrutineer.internal.cli.crosscheck;

import java.util.OptionalInt;
import org.scrutineer.report.Verdict;

/**
 * How another verifier fared on one vector.
 *
 * @param exit its exit status, unless it was not run or did not end in time
 */
record Outcome(Vector vector, Kind kind, OptionalInt exit) {
  /** Worst first. */
  enum Kind {
    FALSE_ACCEPT("False accepts"),
    UNPROVEN_ACCEPT("Accepts of what is not established"),
    FALSE_REJECT("False rejects"),
    OTHER_VERDICT("Other verdicts"),
    NO_VERDICT("Crashes and time-outs"),
    SKIPPED("Skipped, as they need {options} in the command"),
    AGREES("Agreements");

    final String heading;

    Kind(String heading) {
      this.heading = heading;
    }
  }

  private static final int OUR_FAULT = 70;

  /**
   * From here up the shell's own statuses and signals, up to the 255 that programs return as -1.
   */
  private static final int FIRST_ABNORMAL = 126;

  private static final int MINUS_ONE = 255;

  /** Exit 0 accepts and any other rejects, unless the status is to be our own for the verdict. */
  static Outcome of(Vector vector, int exit, boolean sameStatuses) {
    Verdict expected = vector.verdict();
    Kind kind;
    if (exit == OUR_FAULT || (exit >= FIRST_ABNORMAL && exit != MINUS_ONE)) {
      kind = Kind.NO_VERDICT;
    } else if (exit == expected.exitCode()) {
      kind = Kind.AGREES;
    } else if (exit == 0) {
      kind = expected == Verdict.INVALID ? Kind.FALSE_ACCEPT : Kind.UNPROVEN_ACCEPT;
    } else if (expected == Verdict.VALID) {
      kind = Kind.FALSE_REJECT;
    } else {
      kind = sameStatuses ? Kind.OTHER_VERDICT : Kind.AGREES;
    }
    return new Outcome(vector, kind, OptionalInt.of(exit));
  }

  boolean disagrees() {
    return kind != Kind.AGREES && kind != Kind.SKIPPED;
  }
}
