package org.scrutineer.internal.format.ivxv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.stream.Stream;
import org.bouncycastle.util.Arrays;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.hash.HashLog;

/** The Fiat-Shamir challenge of one proof of decryption. */
final class Challenge {
  private static final byte[] DOMAIN = "DECRYPTION".getBytes(UTF_8);

  private Challenge() {}

  /** All but D are in DER already. The commitments are a and then b. */
  static byte[] seed(
      ElectionKey key, byte[] ciphertext, byte[] D, byte[] commitments, HashLog log) {
    byte[][] parts = {
      Der.header(Der.GENERAL_STRING, DOMAIN.length),
      DOMAIN,
      key.der(),
      ciphertext,
      Der.header(Der.OCTET_STRING, D.length),
      D,
      commitments
    };
    byte[] content = Arrays.concatenate(parts);

    byte[] header = Der.header(Der.SEQUENCE, content.length);
    log.note(
        "first block",
        "counter, sequence header, domain header, domain, key, ciphertext, message header, message, commitments",
        Stream.concat(Stream.of(counter(1), header), Stream.of(parts)).toArray(byte[][]::new));
    return Arrays.concatenate(header, content);
  }

  private static byte[] counter(long number) {
    return ByteBuffer.allocate(Long.BYTES).putLong(number).array();
  }

  /** The first draw below q from the stream SHA-256(1 | seed) | SHA-256(2 | seed) | ... */
  static BigInteger from(byte[] seed, BigInteger q) {
    MessageDigest digest = HashFunction.SHA_256.newDigest();
    byte[] draw = new byte[FixedWidth.bytesFor(q)];
    ByteBuffer block = ByteBuffer.allocate(0);
    long counter = 0;
    while (true) {
      for (int i = 0; i < draw.length; i++) {
        if (!block.hasRemaining()) {
          digest.update(counter(++counter));
          block = ByteBuffer.wrap(digest.digest(seed));
        }
        draw[i] = block.get();
      }
      draw[0] = (byte) (draw[0] & (0xff >> (8 * draw.length - q.bitLength())));
      var k = new BigInteger(1, draw);
      if (k.compareTo(q) < 0) {
        return k;
      }
    }
  }
}
