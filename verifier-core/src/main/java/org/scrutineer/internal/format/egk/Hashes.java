package org.scrutineer.internal.format.egk;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.scrutineer.internal.base.FixedWidth.word;

import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.macs.HMac;
import org.bouncycastle.crypto.params.KeyParameter;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.hash.HashLog;

/** The hash functions H, XMD and RH of spec/egk.md, and the election's four base hashes. */
public final class Hashes {
  public static final int BYTES = 32;

  private static final int XMD_BYTES = 48;

  private static final byte[] XMD_TAG =
      "QUUX-V01-CS02-with-P256_XMD:SHA-256_SSWU_RO_".getBytes(US_ASCII);

  /** One item of a recursive hash, which writes its bytes when asked. */
  @FunctionalInterface
  interface Item {
    void writeTo(Consumer<byte[]> sink);
  }

  private Hashes() {}

  /** HMAC-SHA-256 of the parts, joined. */
  public static byte[] H(byte[] key, byte[]... parts) {
    var mac = new HMac(new SHA256Digest());
    mac.init(new KeyParameter(key));
    for (byte[] part : parts) {
      mac.update(part, 0, part.length);
    }
    byte[] digest = new byte[BYTES];
    mac.doFinal(digest, 0);
    return digest;
  }

  /** The same, shown to a log under these names. */
  static byte[] H(HashLog log, String name, String partNames, byte[] key, byte[]... parts) {
    log.note("HMAC key of " + name, "key", key);
    log.note(name, partNames, parts);
    return H(key, parts);
  }

  /** The expand_message_xmd of RFC 9380 with SHA-256, for 48 bytes. */
  public static byte[] XMD(byte[] message) {
    return new org.bouncycastle.crypto.hash2curve.impl.XmdMessageExpansion(new SHA256Digest(), 128)
        .expandMessage(message, XMD_TAG, XMD_BYTES);
  }

  /** The two-level hash. Its items are independent, so they are hashed on all threads. */
  static byte[] RH(
      HashLog log,
      List<String> names,
      Workers workers,
      byte[] prefix,
      int separator,
      Item... items) {
    List<HashLog.Input> logs = names.stream().map(log::input).toList();
    List<byte[]> parts = new ArrayList<>(List.of(prefix, octet(separator)));
    parts.addAll(
        workers.map(
            items.length,
            i -> {
              MessageDigest inner = HashFunction.SHA_256.newDigest();
              HashLog.Input input = logs.get(i).feeding(inner);
              input.part("index");
              input.put(word(i));
              input.part(names.get(i));
              items[i].writeTo(input::put);
              return inner.digest();
            }));
    log.note("RH", "prefix, separator, " + String.join(", ", names), parts.toArray(byte[][]::new));
    return HashFunction.SHA_256.of(parts.toArray(byte[][]::new));
  }

  /** Hp, from the protocol version and the group's numbers at their widths. */
  public static byte[] parameterHash(String version, byte[]... numbers) {
    return parameterHash(HashLog.NONE, version, numbers);
  }

  static byte[] parameterHash(HashLog log, String version, byte[]... numbers) {
    byte[] key = Arrays.copyOf(version.getBytes(UTF_8), BYTES);
    return H(
        log,
        "Hp",
        "separator, group",
        key,
        octet(0x00),
        org.bouncycastle.util.Arrays.concatenate(numbers));
  }

  /** Hm. */
  public static byte[] manifestHash(byte[] Hp, byte[] manifest) {
    return H(Hp, octet(0x01), word(manifest.length), manifest);
  }

  /** Hb. */
  public static byte[] baseHash(byte[] Hp, byte[] Hm, int guardians, int quorum) {
    return H(Hp, octet(0x02), Hm, word(guardians), word(quorum));
  }

  /** He, which is the election's id. */
  public static byte[] extendedHash(byte[] Hb, byte[] K) {
    return extendedHash(HashLog.NONE, Hb, K);
  }

  static byte[] extendedHash(HashLog log, byte[] Hb, byte[] K) {
    return H(log, "He", "separator, K", Hb, octet(0x12), K);
  }

  /** The contest_hash of a contest with this sequence order and these ciphertexts. */
  public static byte[] contestHash(byte[] He, int order, byte[] K, List<byte[]> ciphertexts) {
    return H(He, octet(0x23), word(order), K, joined(ciphertexts));
  }

  /**
   * A confirmation code, from a ballot's contest hashes and its code_baux, or a link of a device's
   * chain.
   */
  public static byte[] code(byte[] He, List<byte[]> parts) {
    return H(He, octet(0x24), joined(parts));
  }

  static byte[] joined(List<byte[]> parts) {
    return org.bouncycastle.util.Arrays.concatenate(parts.toArray(byte[][]::new));
  }

  static byte[] octet(int value) {
    return new byte[] {(byte) value};
  }
}
