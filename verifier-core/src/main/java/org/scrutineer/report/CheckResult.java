package org.scrutineer.report;

import java.util.List;
import java.util.Optional;

/** One check in one stage. */
public interface CheckResult {
  /** Its id in the specification, such as {@code TW.A}. */
  String id();

  /** The name of the stage. */
  String stage();

  Status status();

  /** What is wrong; empty unless the check failed. */
  List<Finding> findings();

  /** Whether the check fails in more places than it lists. */
  boolean hasMoreFindings();

  /** Its number in {@link Transcript#officialChecks}. */
  Optional<String> officialNumber();
}
