package org.scrutineer.report;

/** The outcome of a verification, from best to worst. */
public enum Verdict {
  /** Every claim in the files, within the format's stated scope, is established. */
  VALID(0),
  /** Nothing failed, but a claim is not established. */
  INCONCLUSIVE(3),
  /** The input is unreadable, of an unknown format or version, or past a limit. */
  UNVERIFIABLE(2),
  /** A check failed. */
  INVALID(1);

  private final int exitCode;

  Verdict(int exitCode) {
    this.exitCode = exitCode;
  }

  /** The command line's exit status for this verdict. */
  public int exitCode() {
    return exitCode;
  }
}
