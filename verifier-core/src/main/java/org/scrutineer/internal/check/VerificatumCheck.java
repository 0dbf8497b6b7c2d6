package org.scrutineer.internal.check;

/** What a Verificatum proof directory must satisfy beside its equations. */
public enum VerificatumCheck implements Check {
  INFO("VMN.INFO", "The protocol info file is well formed and its fields are in range."),
  GROUP("VMN.GROUP", "The group is well formed and has prime order."),
  SESSION(
      "VMN.SESSION",
      "The version, type, auxsid, width and counts of the session are well formed and in range."),
  ENCODING(
      "VMN.ENCODING",
      "Each file that the stage needs is there and is one byte tree of the right shape."),
  LENGTH("VMN.LENGTH", "Each list has exactly as many rows as the statement, and at least one."),
  MEMBER("VMN.MEMBER", "Each element is a member of the group."),
  RANGE("VMN.RANGE", "Each scalar is below the order of the group."),
  KEY_GENERATOR("VMN.KEY.GENERATOR", "The public key uses the generator of the group."),
  KEY_IDENTITY("VMN.KEY.IDENTITY", "The public key is not the neutral element throughout."),
  KEY_POLYNOMIAL(
      "VMN.KEY.POLYNOMIAL",
      "The key polynomial starts with the public key and has the degree that the threshold announces."),
  KEEP_LIST("VMN.KEEPLIST", "The keep list keeps exactly one commitment for each ciphertext."),
  SHUFFLERS("VMN.SHUFFLERS", "At least a threshold of parties proved their shuffles."),
  OUTPUT("VMN.OUTPUT", "The published output is the list that the last proof is about."),
  DECRYPTERS("VMN.DECRYPTERS", "At least a threshold of parties are marked as having decrypted."),
  PIN_KEY("VMN.PIN.KEY", "The group and the key are those in the published key file."),
  PIN_INPUT("VMN.PIN.INPUT", "The input list is the published list of ciphertexts, row by row.");

  private final String id;
  private final String sentence;

  VerificatumCheck(String id, String sentence) {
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
