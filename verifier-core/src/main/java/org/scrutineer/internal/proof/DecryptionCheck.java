package org.scrutineer.internal.proof;

import org.scrutineer.internal.check.Chapter;
import org.scrutineer.internal.check.Check;

/** The equations of the batched proof of threshold decryption. */
public final class DecryptionCheck {
  public static final Chapter CHAPTER = new Chapter("threshold-decryption.md");

  public static final Check DEC_KEY =
      CHAPTER.add("DEC.KEY", "The combined reply belongs to the public key.");
  public static final Check DEC_FACTORS =
      CHAPTER.add("DEC.FACTORS", "The combined decryption factors were made with that same key.");
  public static final Check DEC_PLAINTEXTS =
      CHAPTER.add(
          "DEC.PLAINTEXTS", "Each plaintext is its ciphertext times its decryption factor.");

  private DecryptionCheck() {}
}
