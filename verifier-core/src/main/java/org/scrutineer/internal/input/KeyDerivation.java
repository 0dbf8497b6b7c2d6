package org.scrutineer.internal.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.bouncycastle.crypto.generators.Argon2BytesGenerator;
import org.bouncycastle.crypto.generators.Argon2BytesGenerator.FixedBlockPool;
import org.bouncycastle.crypto.params.Argon2Parameters;
import org.jspecify.annotations.Nullable;

/**
 * Derives the keys of encrypted archives by Argon2id. It keeps over 2 GiB of heap from one key to
 * the next, so let go of it soon.
 */
public final class KeyDerivation {
  private static final int KEY_BYTES = 32;
  private static final int KIBIBYTES = 1 << 21;
  private static final int LANES = 4;

  /** The library holds each KiB as an object of its own. */
  private static final long LEAST_HEAP_BYTES = KIBIBYTES * 1100L;

  private final Password password;

  /** To allocate the blocks takes as long as to fill them. */
  private @Nullable FixedBlockPool blocks;

  public KeyDerivation(Password password) {
    this.password = password;
  }

  /** Takes some seconds. */
  public byte[] key(byte[] salt) {
    if (Runtime.getRuntime().maxMemory() < LEAST_HEAP_BYTES) {
      throw tooLittleMemory();
    }
    try {
      return derive(salt);
    } catch (OutOfMemoryError e) {
      blocks = null;
      throw tooLittleMemory();
    }
  }

  private byte[] derive(byte[] salt) {
    blocks = blocks == null ? new FixedBlockPool(KIBIBYTES) : blocks;
    var argon2 = new Argon2BytesGenerator();
    argon2.init(
        new Argon2Parameters.Builder(Argon2Parameters.ARGON2_id)
            .withVersion(Argon2Parameters.ARGON2_VERSION_13)
            .withSalt(salt)
            .withMemoryAsKB(KIBIBYTES)
            .withIterations(1)
            .withParallelism(LANES)
            .withBlockPool(blocks)
            .build());
    byte[] key = new byte[KEY_BYTES];
    argon2.generateBytes(new String(password.characters()).getBytes(UTF_8), key);
    return key;
  }

  private static Unverifiable tooLittleMemory() {
    return new Unverifiable(
        "its key takes over 2 GiB of memory to derive: give Java more, with JAVA_OPTS=-Xmx2600m");
  }
}
