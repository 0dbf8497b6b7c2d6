package org.scrutineer.internal.format;

/** A transcript that has been found and not yet read. */
@FunctionalInterface
public interface Candidate {
  /** Plans and runs the checks. It throws only for input that cannot be judged. */
  void verify(Job job);

  /** The folder below the top that is this transcript's, where several share one top. */
  default String ownFolder() {
    return "";
  }

  /** Whether the user named one file, whose neighbours are then no concern of the report. */
  default boolean isSingleFile() {
    return false;
  }
}
