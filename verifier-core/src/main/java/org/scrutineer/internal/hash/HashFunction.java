package org.scrutineer.internal.hash;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import org.bouncycastle.crypto.digests.SHAKEDigest;
import org.scrutineer.internal.base.FixedWidth;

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

  /** The digest of a text in UTF-8. */
  public byte[] of(String text) {
    return of(text.getBytes(UTF_8));
  }

  public String hex(byte[] bytes) {
    return HexFormat.of().formatHex(of(bytes));
  }

  public String hex(String text) {
    return hex(text.getBytes(UTF_8));
  }

  public Running start() {
    return new Running(newDigest());
  }

  /** A digest that is fed piece by piece, as that of a long list is. */
  public static final class Running {
    private final MessageDigest digest;

    private Running(MessageDigest digest) {
      this.digest = digest;
    }

    public Running add(byte[] bytes) {
      digest.update(bytes);
      return this;
    }

    /** In four bytes. */
    public Running add(int number) {
      return add(FixedWidth.word(number));
    }

    public Running addAll(List<byte[]> parts) {
      parts.forEach(digest::update);
      return this;
    }

    /** The length, and then the bytes. */
    public Running addSized(byte[] bytes) {
      return add(bytes.length).add(bytes);
    }

    public String hex() {
      return HexFormat.of().formatHex(digest.digest());
    }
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
