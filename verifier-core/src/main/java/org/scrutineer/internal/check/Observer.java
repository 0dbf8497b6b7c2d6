package org.scrutineer.internal.check;

import org.scrutineer.internal.hash.HashLog;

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

  /** Whether the order of the values matters, so that stages must not run side by side. */
  default boolean keepsOrder() {
    return false;
  }

  /**
   * The two sides of an equation, before they are compared: elements, scalars, vectors or deferred
   * products.
   */
  default void sides(Check check, Object left, Object right) {}

  /** Where to show the inputs of the hashes behind the next value of this stage and name. */
  default HashLog log(String stage, String name) {
    return HashLog.NONE;
  }

  /** The votes of a transcript that has been found valid. They can be read only during the call. */
  default void votes(int transcript, Votes votes) {}

  /** Whether the run is to stop, with no verdict. */
  default boolean isCancelled() {
    return false;
  }

  /** An observer that tells both. */
  default Observer and(Observer other) {
    return new Both(this, other);
  }

  /** Two observers as one. */
  record Both(Observer first, Observer second) implements Observer {
    @Override
    public void nextTranscript() {
      first.nextTranscript();
      second.nextTranscript();
    }

    @Override
    public void progress(String stage, long ended, long planned) {
      first.progress(stage, ended, planned);
      second.progress(stage, ended, planned);
    }

    @Override
    public void value(String stage, String name, Object value) {
      first.value(stage, name, value);
      second.value(stage, name, value);
    }

    @Override
    public HashLog log(String stage, String name) {
      HashLog log = first.log(stage, name);
      return log.equals(HashLog.NONE) ? second.log(stage, name) : log;
    }

    @Override
    public boolean keepsOrder() {
      return first.keepsOrder() || second.keepsOrder();
    }

    @Override
    public void sides(Check check, Object left, Object right) {
      first.sides(check, left, right);
      second.sides(check, left, right);
    }

    @Override
    public void votes(int transcript, Votes votes) {
      first.votes(transcript, votes);
      second.votes(transcript, votes);
    }

    @Override
    public boolean isCancelled() {
      return first.isCancelled() || second.isCancelled();
    }
  }
}
