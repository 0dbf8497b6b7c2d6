package org.scrutineer.internal.format.ivxv;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.Arrays;
import org.scrutineer.internal.hash.HashFunction;

/** The SHA-256 of each ciphertext of a list, which is all that the heap holds of it. */
final class Digests {
  private static final int WORDS = 4;

  private long[] words = new long[16 * WORDS];
  private int size;

  /** The digest of the ciphertext at this row of two columns of records. */
  static byte[] of(byte[] u, byte[] v, int row, int width) {
    MessageDigest digest = HashFunction.SHA_256.newDigest();
    digest.update(u, row * width, width);
    digest.update(v, row * width, width);
    return digest.digest();
  }

  void add(byte[] digest) {
    if (words.length == size * WORDS) {
      words = Arrays.copyOf(words, (size + size / 2) * WORDS);
    }
    ByteBuffer.wrap(digest).asLongBuffer().get(words, size++ * WORDS, WORDS);
  }

  int size() {
    return size;
  }

  byte[] get(int row) {
    ByteBuffer digest = ByteBuffer.allocate(WORDS * Long.BYTES);
    digest.asLongBuffer().put(words, row * WORDS, WORDS);
    return digest.array();
  }

  boolean same(int row, Digests other, int otherRow) {
    int ours = row * WORDS;
    int theirs = otherRow * WORDS;
    return Arrays.equals(words, ours, ours + WORDS, other.words, theirs, theirs + WORDS);
  }

  long prefix(int row) {
    return words[row * WORDS];
  }
}
