package org.scrutineer.internal.check;

/** The equations of the Bayer-Groth argument of shuffle. */
public enum BayerGrothCheck implements Check {
  H1("BG.H1", "The chain of partial products starts with the first row."),
  H2("BG.H2", "The chain of partial products ends in the claimed product of the rows."),
  Z1("BG.Z1", "The diagonal that holds the claimed sum is a commitment to zero."),
  Z2("BG.Z2", "The first reply opens the combined left commitments."),
  Z3("BG.Z3", "The second reply opens the combined right commitments."),
  Z4("BG.Z4", "The bilinear map of the two replies opens the combined diagonals."),
  S1("BG.S1", "The blinded entries open the commitment to the factors."),
  S2("BG.S2", "Each blinded partial product is the one before times the next factor."),
  S3("BG.S3", "The partial products start with the first factor."),
  S4("BG.S4", "The partial products end in the product that a permutation gives."),
  M1("BG.M1", "The main diagonal is not blinded by a message."),
  M2("BG.M2", "The main diagonal is the batched input list."),
  M3("BG.M3", "The reply opens the combined commitments to the exponents."),
  M4("BG.M4", "The reply opens the combined commitments to the blinding messages."),
  M5("BG.M5", "The combined diagonals re-encrypt the outputs raised to the committed exponents.");

  private final String id;
  private final String sentence;

  BayerGrothCheck(String id, String sentence) {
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
