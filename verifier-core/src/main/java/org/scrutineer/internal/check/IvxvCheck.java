package org.scrutineer.internal.check;

/** The checks of an IVXV count, apart from the equations of its proofs. */
public enum IvxvCheck implements Check {
  KEY("IVXV.KEY", "The election key is a member, other than the neutral one, of a sound group."),
  KEY_COPIES("IVXV.KEY.COPIES", "All the key files hold the same key."),
  ENCODING("IVXV.ENCODING", "Each file is there and is written as the format says."),
  ELECTION("IVXV.ELECTION", "Each file names the election that the key names."),
  MEMBER("IVXV.MEMBER", "Each ciphertext, plaintext and commitment lies in the group."),
  MESSAGE("IVXV.MESSAGE", "Each decrypted message is the one spelling of its plaintext."),
  RANGE("IVXV.RANGE", "Each reply lies between 0 and the order of the group."),
  BOX_COPIES("IVXV.BOX.COPIES", "Two copies of a ballot box hold the same ballots."),
  MIX_SESSION("IVXV.MIX.SESSION", "The mix is a shuffle of width 1 under a key of width 5."),
  MIX_KEY("IVXV.MIX.KEY", "The mix ran in the election's group and under its key."),
  MIX_INPUT("IVXV.MIX.INPUT", "The input of the mix is the ballot box, labelled by cell."),
  MIX_OUTPUT("IVXV.MIX.OUTPUT", "The output of the mix, sorted by its labels, is the mixed box."),
  INVALID_LISTED("IVXV.INVALID.LISTED", "Each ballot declared invalid is in the cell it names."),
  DECRYPTED_ONCE("IVXV.DECRYPTED.ONCE", "The proofs are for the other ballots, once each."),
  INVALID_PROVED("IVXV.INVALID.PROVED", "The proofs of invalid votes are for those declared so."),
  PARISH("IVXV.PARISH", "The district and parish of each cell are in the district list."),
  CHOICE("IVXV.CHOICE", "Each counted vote is for a candidate of its district."),
  INVALID_CHOICE("IVXV.INVALID.CHOICE", "No vote declared invalid is for such a candidate."),
  TALLY_PARISH("IVXV.TALLY.PARISH", "Each question's tally has the true count of each parish."),
  TALLY_DISTRICT("IVXV.TALLY.DISTRICT", "Each district's figures are the sums of its parishes'."),
  PLAIN("IVXV.PLAIN", "The list of decrypted choices holds the votes that were counted."),
  SIGNATURE("IVXV.SIGNATURE", "Each signature on a result holds under the signing certificate.");

  private final String id;
  private final String sentence;

  IvxvCheck(String id, String sentence) {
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
