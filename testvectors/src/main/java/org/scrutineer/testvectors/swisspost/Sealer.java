package org.scrutineer.testvectors.swisspost;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.function.UnaryOperator;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.crypto.Cipher;
import javax.crypto.CipherOutputStream;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.scrutineer.internal.input.Encryption;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Names;
import org.scrutineer.testvectors.Workbench;

/**
 * Packs a half of a data set as Swiss Post hands it over. It encrypts with the JDK's cipher, which
 * the verifier does not use.
 */
public final class Sealer {
  private static final int TAG_BITS = 128;

  private Sealer() {}

  /**
   * Writes all that lies below a folder into an encrypted zip.
   *
   * @param prefix what stands before each entry's name
   * @param keys gives the key for a salt
   */
  public static void seal(
      Path folder, String prefix, Path archive, UnaryOperator<byte[]> keys, Workbench bench)
      throws IOException {
    byte[] salt = bench.bytes(Encryption.SALT_BYTES);
    byte[] nonce = bench.bytes(Encryption.NONCE_BYTES);
    try (OutputStream file = new BufferedOutputStream(Files.newOutputStream(archive))) {
      Cipher cipher = Cipher.getInstance("AES/GCM/NoPadding");
      cipher.init(
          Cipher.ENCRYPT_MODE,
          new SecretKeySpec(keys.apply(salt), "AES"),
          new GCMParameterSpec(TAG_BITS, nonce));
      file.write(salt);
      file.write(nonce);
      try (var zip = new ZipOutputStream(new CipherOutputStream(file, cipher))) {
        for (InputFile member : Folder.onDisk(folder).filesBelow(Names.ANY)) {
          var entry = new ZipEntry(prefix + member.name());
          entry.setTime(0);
          zip.putNextEntry(entry);
          Files.copy(folder.resolve(member.name()), zip);
        }
      }
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException(e);
    }
  }
}
