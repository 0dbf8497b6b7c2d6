package org.scrutineer.internal.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.function.UnaryOperator;
import org.bouncycastle.crypto.engines.AESEngine;
import org.bouncycastle.crypto.generators.Argon2BytesGenerator;
import org.bouncycastle.crypto.io.CipherInputStream;
import org.bouncycastle.crypto.io.InvalidCipherTextIOException;
import org.bouncycastle.crypto.modes.GCMBlockCipher;
import org.bouncycastle.crypto.modes.GCMModeCipher;
import org.bouncycastle.crypto.params.AEADParameters;
import org.bouncycastle.crypto.params.Argon2Parameters;
import org.bouncycastle.crypto.params.KeyParameter;

/**
 * The container of an encrypted archive: a salt, a nonce, and one AES-GCM message under a key from
 * Argon2id.
 */
public final class Encryption {
  public static final int SALT_BYTES = 16;
  public static final int NONCE_BYTES = 12;
  private static final int TAG_BYTES = 16;
  static final int OVERHEAD_BYTES = SALT_BYTES + NONCE_BYTES + TAG_BYTES;

  private static final int KEY_BYTES = 32;
  private static final int KIBIBYTES = 1 << 21;
  private static final int LANES = 4;
  private static final int CHUNK_BYTES = 1 << 16;

  /** The library holds each KiB as an object of its own. */
  private static final long LEAST_HEAP_BYTES = KIBIBYTES * 1064L;

  private Encryption() {}

  /** Takes some seconds, and over 2 GiB of heap, so only one runs at a time. */
  public static synchronized byte[] key(Password password, byte[] salt) {
    if (Runtime.getRuntime().maxMemory() < LEAST_HEAP_BYTES) {
      throw tooLittleMemory();
    }
    byte[] key = new byte[KEY_BYTES];
    try {
      derive(password, salt, key);
    } catch (OutOfMemoryError e) {
      throw tooLittleMemory();
    }
    return key;
  }

  private static void derive(Password password, byte[] salt, byte[] key) {
    var argon2 = new Argon2BytesGenerator();
    argon2.init(
        new Argon2Parameters.Builder(Argon2Parameters.ARGON2_id)
            .withVersion(Argon2Parameters.ARGON2_VERSION_13)
            .withSalt(salt)
            .withMemoryAsKB(KIBIBYTES)
            .withIterations(1)
            .withParallelism(LANES)
            .build());
    argon2.generateBytes(new String(password.characters()).getBytes(UTF_8), key);
  }

  private static Unverifiable tooLittleMemory() {
    return new Unverifiable(
        "the key of an encrypted archive takes over 2 GiB of memory to derive: give Java more, with JAVA_OPTS=-Xmx2600m");
  }

  /**
   * Says whether the tag holds. If not, nothing of what was written may be used.
   *
   * @param file stands at the salt
   * @param keys gives the key for a salt
   */
  public static boolean decrypt(
      InputStream file, UnaryOperator<byte[]> keys, byte[] associated, OutputStream plain)
      throws IOException {
    byte[] salt = file.readNBytes(SALT_BYTES);
    byte[] nonce = file.readNBytes(NONCE_BYTES);
    if (nonce.length < NONCE_BYTES) {
      return false;
    }
    // The JDK's cipher would hold the whole message in memory.
    GCMModeCipher cipher = GCMBlockCipher.newInstance(AESEngine.newInstance());
    cipher.init(
        false,
        new AEADParameters(
            new KeyParameter(keys.apply(salt)), TAG_BYTES * Byte.SIZE, nonce, associated));
    try {
      new CipherInputStream(file, cipher, CHUNK_BYTES).transferTo(plain);
      return true;
    } catch (InvalidCipherTextIOException wrongKeyOrDamaged) {
      return false;
    }
  }
}
