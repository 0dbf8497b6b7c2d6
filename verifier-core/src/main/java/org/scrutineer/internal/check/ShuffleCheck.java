package org.scrutineer.internal.check;

/** The equations of the Terelius-Wikström proof of shuffle and of its precomputed form. */
public enum ShuffleCheck implements Check {
  TW_A("TW.A", "The reply opens the batched permutation commitment."),
  TW_B("TW.B", "Each link of the chain B raises the one before to a permuted batching value."),
  TW_C("TW.C", "Each row of the committed matrix sums to 1."),
  TW_D("TW.D", "The chain B ends in the product of the batching values."),
  TW_F("TW.F", "The batched outputs are a re-encryption of the batched inputs."),
  CCPOS_A("CCPOS.A", "The reply opens the batched, shortened permutation commitment."),
  CCPOS_B(
      "CCPOS.B",
      "The batched outputs re-encrypt the batched inputs under the committed permutation.");

  private final String id;
  private final String sentence;

  ShuffleCheck(String id, String sentence) {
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
