package org.scrutineer.internal.check;

/** What an egk election record must satisfy beside the equations of its shuffles. */
public enum EgkCheck implements Check {
  ENCODING("EGK.ENCODING", "Each file that the stage needs is there and is well formed."),
  RANGE("EGK.RANGE", "Each scalar is below the order of the group."),
  MEMBER("EGK.MEMBER", "Each element is a member of the group."),
  GROUP("EGK.GROUP", "The constants are those of the standard group that they name."),
  MANIFEST("EGK.MANIFEST", "The manifest's styles, contests and selections have distinct ids."),
  HASHES("EGK.HASHES", "The four stored hashes follow from the group, manifest, quorum and key."),
  GUARDIANS("EGK.GUARDIANS", "The guardians and their coefficients are as many as announced."),
  GUARDIAN_PROOF("EGK.GUARDIANS.PROOF", "Each guardian knows each coefficient that it commits to."),
  KEY("EGK.KEY", "The joint key is the product of the guardians' keys, and is not neutral."),
  ELECTION("EGK.ELECTION", "Each file that names an election names this one."),
  CHAIN("EGK.CHAIN", "There is a mix, and the first mix alone starts from the ballots."),
  BALLOTS("EGK.BALLOTS", "The ballot files make up one unambiguous list, with a cast ballot."),
  BALLOT_STYLE("EGK.BALLOTS.STYLE", "Each cast ballot has exactly the selections of its style."),
  BALLOT_PROOF(
      "EGK.BALLOTS.PROOF", "Each selection and contest of a cast ballot is within limits."),
  SHAPE("EGK.MIX.SHAPE", "Each list of a mix has the length and width that the ballots give."),
  NAME("EGK.MIX.NAME", "The proof and the configuration of a mix give it the same name."),
  TWO_FORMS("EGK.MIX.FORMS", "Output rows that are published in both forms are the same in both."),
  DECRYPTION("EGK.DECRYPTION", "Each claimed element is the decryption of its ciphertext."),
  PLAINTEXT("EGK.PLAINTEXT", "Each published count is the logarithm of its decrypted element."),
  SERIAL_ROWS("EGK.SERIALS.ROWS", "Each row of the last mix has exactly one decrypted serial."),
  SERIAL_LINK("EGK.SERIALS.LINK", "Each decrypted serial is that of its row of the last mix."),
  SERIAL_STYLES("EGK.SERIALS.STYLES", "Each style is claimed for as many rows as were cast in it."),
  VOTES_LINK("EGK.VOTES.LINK", "Each decrypted ballot is the row that its serial number names."),
  VOTES_LIMITS("EGK.VOTES.LIMITS", "Each decrypted ballot keeps to the limits of its contests."),
  TALLY_COVER("EGK.TALLY.COVER", "A tally lists each selection of the manifest once."),
  TALLY_STYLES("EGK.TALLY.STYLES", "A mix is tallied only if all its rows have one layout."),
  TALLY_SUM("EGK.TALLY.SUM", "Each ciphertext of a tally is the sum of that selection's votes.");

  private final String id;
  private final String sentence;

  EgkCheck(String id, String sentence) {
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
