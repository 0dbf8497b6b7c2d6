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

/** The layered encryption of one board. */
public final class Onions {
  public static final int SEED_BYTES = 32;
  static final int TAG_BYTES = 16;

  private static final int AES_KEY_BYTES = 32;
  private static final int NONCE_BYTES = 12;

  /** The coins for capsule j of layer L. */
  @FunctionalInterface
  public interface Coins {
    byte[] of(int L, int j);
  }

  private final Setup setup;
  private final CipherSuite suite;
  private final Kem kem;
  private final RecursiveHash H;
  private final byte[] S;

  public Onions(Setup setup) {
    this.setup = setup;
    suite = setup.suite();
    kem = suite.kem();
    H = suite.hash();
    S = setup.hash().array();
  }

  /** The seed fixes every byte of the key pair, the KEM's rejection secret included. */
  public Kem.KeyPair keyPair(String author, int L, Bytes seed) {
    return kem.generate(suite.expand(kem.keyCoinBytes, "keygen", S, author, L, seed.array()));
  }

  public Coins coins(String author, Bytes seed, int t) {
    return (L, j) -> suite.expand(kem.capsuleCoinBytes, "coins", S, author, seed.array(), t, L, j);
  }

  /** The ciphertext of trip wire t at every layer, outermost first. */
  public List<byte[]> trace(List<List<Kem.PublicKey>> keys, String author, Bytes seed, int t) {
    return wrap(keys, 0, new byte[setup.messageBytes()], coins(author, seed, t));
  }

  /** The ciphertexts of a message at every layer from the given one inwards. */
  public List<byte[]> wrap(List<List<Kem.PublicKey>> keys, int from, byte[] message, Coins coins) {
    List<byte[]> layers = new ArrayList<>();
    byte[] inner = message;
    for (int L = setup.lastLayer(); L >= from; L--) {
      inner = encrypt(L, keys.get(L), inner, coins);
      layers.add(0, inner);
    }
    return layers;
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

  /** Each key encrypts one message, so the nonce can be fixed. */
  private Cipher aes(int mode, int L, List<byte[]> secrets, List<byte[]> capsules)
      throws GeneralSecurityException {
    byte[] key = H.ofList("key", S, L, secrets, capsules);
    Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
    cipher.init(
        mode,
        new SecretKeySpec(key, 0, AES_KEY_BYTES, "AES"),
        new GCMParameterSpec(8 * TAG_BYTES, new byte[NONCE_BYTES]));
    return cipher;
  }
}
