package org.scrutineer.internal.proof;

import org.scrutineer.internal.check.Chapter;
import org.scrutineer.internal.check.Check;

/** The equations of the proof that one ElGamal ciphertext decrypts to a given plaintext. */
public final class DecryptionProofCheck {
  public static final Chapter CHAPTER = new Chapter("ivxv.md");

  public static final Check DP_KEY =
      CHAPTER.add("DP.KEY", "Each proof of decryption was made with the secret of the public key.");
  public static final Check DP_PLAINTEXT =
      CHAPTER.add("DP.PLAINTEXT", "That secret takes each ciphertext to its stated plaintext.");

  private DecryptionProofCheck() {}
}
