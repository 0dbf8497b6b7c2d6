package org.scrutineer.internal.check;

/** Comparisons of a transcript with values that the user has from another source. */
public enum PinCheck implements Check {
  FINGERPRINT("PIN.FINGERPRINT", "The files that were read have the expected fingerprint."),
  ELECTION("PIN.ELECTION", "The transcript belongs to the expected election."),
  KEY("PIN.KEY", "The transcript is about the expected public key."),
  INPUT("PIN.INPUT", "The transcript starts from the expected list of ballots."),
  COUNT("PIN.COUNT", "The transcript starts from the expected number of ballots."),
  OTHER("PIN.OTHER", "Each further value that identifies the transcript is the expected one.");

  private final String id;
  private final String sentence;

  PinCheck(String id, String sentence) {
    this.id = id;
    this.sentence = sentence;
  }

  @Override
  public String id() {
    return id;
  }

  @Override
  public String sentence() {
    return sentence;
  }
}
