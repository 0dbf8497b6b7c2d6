package org.scrutineer.internal.check;

import java.util.List;
import java.util.Optional;
import org.scrutineer.report.StageResult;

/** An authority's own list of verifications, under whose numbers a report also gives its checks. */
public interface Numbering {
  /** All of them, in the authority's order. */
  List<String> numbers();

  /** The number under which a check of this stage falls. */
  Optional<String> of(StageResult stage, String checkId);

  /** Whether every check under this number has been planned. */
  boolean isPlanned(String number);
}
