package org.scrutineer.internal.check;

/** The equations of the proof that one ElGamal ciphertext decrypts to a given plaintext. */
public enum DecryptionProofCheck implements Check {
  DP_KEY("DP.KEY", "Each proof of decryption was made with the secret of the public key."),
  DP_PLAINTEXT("DP.PLAINTEXT", "That secret takes each ciphertext to its stated plaintext.");

  private final String id;
  private final String sentence;

  DecryptionProofCheck(String id, String sentence) {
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
