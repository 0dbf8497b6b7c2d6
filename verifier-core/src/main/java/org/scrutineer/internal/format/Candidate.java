package org.scrutineer.internal.format;

/** A transcript that has been found and not yet read. */
@FunctionalInterface
public interface Candidate {
  /** Plans and runs the checks. It throws only for input that cannot be judged. */
  void verify(Job job);

  /**
   * Whether a file, or a folder with a final slash, is this transcript's, where several share one
   * top.
   */
  default boolean owns(String file) {
    return true;
  }
}
