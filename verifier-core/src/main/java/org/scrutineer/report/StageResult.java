package org.scrutineer.report;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** One link of the chain from ballots to result, such as one party's shuffle. */
public interface StageResult {
  String name();

  Step step();

  /** Whose work the stage is, where the transcript says so. */
  Optional<String> party();

  /** How many ballots the stage handles, where that is known. */
  OptionalLong count();

  /** Failed if any check failed, and passed only if all passed. */
  Status status();

  List<CheckResult> checks();
}
