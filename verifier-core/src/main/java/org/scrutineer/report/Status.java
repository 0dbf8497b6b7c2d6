package org.scrutineer.report;

/** How a planned check or stage ended. */
public enum Status {
  PASSED,
  FAILED,
  /** An earlier failure, a missing part or the user's choice kept it from running to its end. */
  NOT_RUN
}
