package org.scrutineer.internal.check;

/** Watches a verification as it runs. Calls may come from any thread. */
public interface Observer {
  Observer NONE = new Observer() {};

  /** The next transcript of the report begins. */
  default void nextTranscript() {}

  /** So many of the checks planned so far have ended, and this stage is under way. */
  default void progress(String stage, long ended, long planned) {}

  /**
   * An intermediate value under its name in the specification: a string, number, byte array,
   * scalar, element, vector, or list of these. A vector can be read only while the spool is open.
   */
  default void value(String stage, String name, Object value) {}

  /** The votes of a transcript that has been found valid. They can be read only during the call. */
  default void votes(Votes votes) {}
}
