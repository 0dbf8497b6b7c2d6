package org.scrutineer.internal.format.tripwire;

import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.bouncycastle.crypto.SecretWithEncapsulation;
import org.scrutineer.internal.hash.RecursiveHash;
import org.scrutineer.internal.hash.RecursiveHash.Hashed;

/** The layered encryption of one board. */
public final class Onions {
  public static final int SEED_BYTES = 32;
  static final int TAG_BYTES = 16;

  private static final int AES_KEY_BYTES = 32;
  private static final int NONCE_BYTES = 12;
  private static final int WARM_UP_CALLS = 200_000;

  /** Finding a cipher costs more than using it on one entry. */
  private static final ThreadLocal<Cipher> AES = ThreadLocal.withInitial(Onions::newCipher);

  /** The coins for capsule j of layer L. */
  @FunctionalInterface
  public interface Coins {
    byte[] of(int L, int j);
  }

  private final Setup setup;
  private final CipherSuite suite;
  private final Kem kem;
  private final RecursiveHash H;
  private final Hashed S;
  private final Hashed keyLabel;

  public Onions(Setup setup) {
    this.setup = setup;
    suite = setup.suite();
    kem = suite.kem();
    H = suite.hash();
    S = hashed(setup.hash().array());
    keyLabel = hashed("key");
  }

  /** For a value that goes into many hashes. */
  private Hashed hashed(Object value) {
    return new Hashed(H.of(value));
  }

  /** The seed fixes every byte of the key pair, the KEM's rejection secret included. */
  public Kem.KeyPair keyPair(String author, int L, Bytes seed) {
    return kem.generate(suite.expand(kem.keyCoinBytes, "keygen", S, author, L, seed.array()));
  }

  public Coins coins(String author, Bytes seed, int t) {
    Hashed label = hashed("coins");
    Hashed name = hashed(author);
    Hashed secret = hashed(seed.array());
    Hashed wire = hashed(t);
    return (L, j) -> suite.expand(kem.capsuleCoinBytes, label, S, name, secret, wire, L, j);
  }

  /** The digest of trip wire t at every layer, outermost first. It holds one layer at a time. */
  public List<byte[]> trace(List<List<Kem.PublicKey>> keys, String author, Bytes seed, int t) {
    Coins coins = coins(author, seed, t);
    byte[][] digests = new byte[keys.size()][];
    byte[] onion = new byte[setup.messageBytes()];
    for (int L = setup.lastLayer(); L >= 0; L--) {
      onion = encrypt(L, keys.get(L), onion, coins);
      digests[L] = H.of(onion);
    }
    return List.of(digests);
  }

  /** The ciphertext of a message at the given layer. */
  public byte[] wrap(List<List<Kem.PublicKey>> keys, int layer, byte[] message, Coins coins) {
    byte[] onion = message;
    for (int L = setup.lastLayer(); L >= layer; L--) {
      onion = encrypt(L, keys.get(L), onion, coins);
    }
    return onion;
  }

  public byte[] encrypt(int L, List<Kem.PublicKey> keys, byte[] m, Coins coins) {
    int head = keys.size() * kem.capsuleBytes;
    byte[] ciphertext = new byte[head + m.length + TAG_BYTES];
    List<byte[]> secrets = new ArrayList<>();
    List<byte[]> capsules = new ArrayList<>();
    for (int j = 0; j < keys.size(); j++) {
      SecretWithEncapsulation both = keys.get(j).apply(coins.of(L, j));
      secrets.add(both.getSecret());
      capsules.add(both.getEncapsulation());
      System.arraycopy(capsules.get(j), 0, ciphertext, j * kem.capsuleBytes, kem.capsuleBytes);
    }
    try {
      aes(Cipher.ENCRYPT_MODE, L, secrets, capsules).doFinal(m, 0, m.length, ciphertext, head);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("AES-GCM failed", e);
    }
    return ciphertext;
  }

  /** Empty if the ciphertext is invalid. */
  public Optional<byte[]> decrypt(int L, List<Kem.SecretKey> keys, byte[] ciphertext) {
    if (ciphertext.length != setup.onionBytes(L)) {
      return Optional.empty();
    }
    int c = kem.capsuleBytes;
    List<byte[]> secrets = new ArrayList<>();
    List<byte[]> capsules = new ArrayList<>();
    for (int j = 0; j < keys.size(); j++) {
      capsules.add(Arrays.copyOfRange(ciphertext, j * c, (j + 1) * c));
      secrets.add(keys.get(j).apply(capsules.get(j)));
    }
    int head = keys.size() * c;
    try {
      Cipher aes = aes(Cipher.DECRYPT_MODE, L, secrets, capsules);
      return Optional.of(aes.doFinal(ciphertext, head, ciphertext.length - head));
    } catch (AEADBadTagException e) {
      return Optional.empty();
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("AES-GCM failed", e);
    }
  }

  /**
   * Each key encrypts one message, so the nonce can be fixed. The JDK refuses to encrypt twice in a
   * row under one key.
   */
  private Cipher aes(int mode, int L, List<byte[]> secrets, List<byte[]> capsules)
      throws GeneralSecurityException {
    byte[] key = H.ofList(keyLabel, S, L, secrets, capsules);
    Cipher cipher = AES.get();
    cipher.init(
        mode,
        new SecretKeySpec(key, 0, AES_KEY_BYTES, "AES"),
        new GCMParameterSpec(8 * TAG_BYTES, new byte[NONCE_BYTES]));
    return cipher;
  }

  /**
   * The JVM uses the processor's AES-GCM instructions only in code that has been called very often.
   * Many short calls get it there far sooner than thousands of whole entries.
   */
  static void warmUp() {
    byte[] block = new byte[TAG_BYTES];
    byte[] output = new byte[2 * TAG_BYTES];
    try {
      Cipher cipher = newCipher();
      cipher.init(
          Cipher.ENCRYPT_MODE,
          new SecretKeySpec(new byte[AES_KEY_BYTES], "AES"),
          new GCMParameterSpec(8 * TAG_BYTES, new byte[NONCE_BYTES]));
      for (int i = 0; i < WARM_UP_CALLS; i++) {
        cipher.update(block, 0, block.length, output);
      }
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("AES-GCM failed", e);
    }
  }

  private static Cipher newCipher() {
    try {
      return Cipher.getInstance("AES/GCM/NoPadding");
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("this JVM lacks AES-GCM", e);
    }
  }
}
