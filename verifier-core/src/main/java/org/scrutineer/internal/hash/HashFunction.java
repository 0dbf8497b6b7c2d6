package org.scrutineer.internal.hash;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.bouncycastle.crypto.digests.SHAKEDigest;

/** The hash functions of the JDK that formats name. */
public enum HashFunction {
  SHA_256("SHA-256"),
  SHA_384("SHA-384"),
  SHA_512("SHA-512"),
  SHA3_256("SHA3-256");

  private final String standardName;

  HashFunction(String standardName) {
    this.standardName = standardName;
  }

  public String standardName() {
    return standardName;
  }

  public MessageDigest newDigest() {
    try {
      return MessageDigest.getInstance(standardName);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("this JVM lacks " + standardName, e);
    }
  }

  /** The digest of the parts, joined. */
  public byte[] of(byte[]... parts) {
    MessageDigest digest = newDigest();
    for (byte[] part : parts) {
      digest.update(part);
    }
    return digest.digest();
  }

  public String hex(byte[] bytes) {
    return HexFormat.of().formatHex(of(bytes));
  }

  /** So many bytes of SHAKE256, which the JDK lacks. */
  public static byte[] shake256(byte[] input, int length) {
    var shake = new SHAKEDigest(256);
    shake.update(input, 0, input.length);
    byte[] output = new byte[length];
    shake.doFinal(output, 0, length);
    return output;
  }

  public int outputBytes() {
    return newDigest().getDigestLength();
  }
}
