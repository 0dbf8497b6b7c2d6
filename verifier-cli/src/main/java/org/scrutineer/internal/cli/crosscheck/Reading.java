package org.scrutineer.internal.cli.crosscheck;

import java.util.Optional;
import org.scrutineer.report.Verdict;

/**
 * How to tell what another verifier has answered.
 *
 * @param accepts what it prints when it accepts, if exit 0 does not say so
 * @param rejects what it prints when it rejects, which sets a rejection apart from a crash
 */
record Reading(Optional<String> accepts, Optional<String> rejects, boolean sameStatuses) {
  private static final int OUR_FAULT = 70;

  /**
   * From here up the shell's own statuses and signals, up to the 255 that programs return as -1.
   */
  private static final int FIRST_ABNORMAL = 126;

  private static final int MINUS_ONE = 255;

  /** A rejection comes first, since "INVALID" holds "VALID". */
  Outcome.Kind judge(Verdict expected, int exit, String output) {
    boolean saysNo = rejects.filter(output::contains).isPresent();
    boolean accepted = !saysNo && accepts.map(output::contains).orElse(exit == 0);
    if (exit == OUR_FAULT
        || (exit >= FIRST_ABNORMAL && exit != MINUS_ONE)
        || (!accepted && rejects.isPresent() && !saysNo)) {
      return Outcome.Kind.NO_VERDICT;
    } else if (accepted && expected != Verdict.VALID) {
      return expected == Verdict.INVALID ? Outcome.Kind.FALSE_ACCEPT : Outcome.Kind.UNPROVEN_ACCEPT;
    } else if (!accepted && expected == Verdict.VALID) {
      return Outcome.Kind.FALSE_REJECT;
    }
    return sameStatuses && exit != expected.exitCode()
        ? Outcome.Kind.OTHER_VERDICT
        : Outcome.Kind.AGREES;
  }
}
