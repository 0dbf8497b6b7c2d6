package org.scrutineer.internal.input;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.function.UnaryOperator;
import org.bouncycastle.crypto.engines.AESEngine;
import org.bouncycastle.crypto.io.CipherInputStream;
import org.bouncycastle.crypto.io.InvalidCipherTextIOException;
import org.bouncycastle.crypto.modes.GCMBlockCipher;
import org.bouncycastle.crypto.modes.GCMModeCipher;
import org.bouncycastle.crypto.params.AEADParameters;
import org.bouncycastle.crypto.params.KeyParameter;

/**
 * The container of an encrypted archive: a salt, a nonce, and one AES-GCM message under a key from
 * {@link KeyDerivation}.
 */
public final class Encryption {
  public static final int SALT_BYTES = 16;
  public static final int NONCE_BYTES = 12;
  private static final int TAG_BYTES = 16;
  static final int OVERHEAD_BYTES = SALT_BYTES + NONCE_BYTES + TAG_BYTES;

  private static final int CHUNK_BYTES = 1 << 16;

  private Encryption() {}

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
