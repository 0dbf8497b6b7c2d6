package org.scrutineer.report;

import java.util.List;

/**
 * One entry of an authority's own list of verifications, and how the checks that make it up have
 * ended.
 */
public interface OfficialCheck {
  /** Such as "3.07", or a range whose entries are checked together. */
  String number();

  /** Passed only if all that the entry demands was checked and holds. */
  Status status();

  /** The ids of those checks. */
  List<String> checkIds();
}
