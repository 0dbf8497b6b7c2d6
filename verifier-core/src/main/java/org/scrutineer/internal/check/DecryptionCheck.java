package org.scrutineer.internal.check;

/** The equations of the batched proof of threshold decryption. */
public enum DecryptionCheck implements Check {
  DEC_KEY("DEC.KEY", "The combined reply belongs to the public key."),
  DEC_FACTORS("DEC.FACTORS", "The combined decryption factors were made with that same key."),
  DEC_PLAINTEXTS("DEC.PLAINTEXTS", "Each plaintext is its ciphertext times its decryption factor.");

  private final String id;
  private final String sentence;

  DecryptionCheck(String id, String sentence) {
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
