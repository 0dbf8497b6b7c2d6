package org.scrutineer.internal.check;

/** Comparisons of a transcript with values that the user has from another source. */
public final class PinCheck {
  public static final Chapter CHAPTER = new Chapter("report.md");

  public static final Check FINGERPRINT =
      CHAPTER.add("PIN.FINGERPRINT", "The files that were read have the expected fingerprint.");
  public static final Check ELECTION =
      CHAPTER.add("PIN.ELECTION", "The transcript belongs to the expected election.");
  public static final Check KEY =
      CHAPTER.add("PIN.KEY", "The transcript is about the expected public key.");
  public static final Check INPUT =
      CHAPTER.add("PIN.INPUT", "The transcript starts from the expected list of ballots.");
  public static final Check COUNT =
      CHAPTER.add("PIN.COUNT", "The transcript starts from the expected number of ballots.");
  public static final Check OTHER =
      CHAPTER.add(
          "PIN.OTHER", "Each further value that identifies the transcript is the expected one.");

  public static final Check VOTES =
      CHAPTER.add("PIN.VOTES", "Each announced figure is that of the verified result.");
  public static final Check PUBLISHED =
      CHAPTER.add("PIN.PUBLISHED", "Each published file is one that was verified.");
  public static final Check BALLOT =
      CHAPTER.add("PIN.BALLOT", "Each code that is sought is that of a ballot.");

  private PinCheck() {}
}
