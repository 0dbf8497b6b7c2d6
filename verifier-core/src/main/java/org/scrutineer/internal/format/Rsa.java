package org.scrutineer.internal.format;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.Signature;
import java.security.SignatureException;
import java.security.interfaces.RSAPublicKey;
import java.security.spec.MGF1ParameterSpec;
import java.security.spec.PSSParameterSpec;

/** RSA signatures over SHA-256, as authorities put them on their files. */
public final class Rsa {
  private static final int SALT_BYTES = 32;

  private Rsa() {}

  /** RSASSA-PSS with MGF1 and a salt as long as the hash. */
  public static Signature pss() {
    try {
      Signature scheme = Signature.getInstance("RSASSA-PSS");
      scheme.setParameter(
          new PSSParameterSpec(
              "SHA-256",
              "MGF1",
              MGF1ParameterSpec.SHA256,
              SALT_BYTES,
              PSSParameterSpec.TRAILER_FIELD_BC));
      return scheme;
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("this JVM lacks RSASSA-PSS", e);
    }
  }

  /** RSASSA-PKCS1-v1_5. */
  public static Signature pkcs1() {
    try {
      return Signature.getInstance("SHA256withRSA");
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("this JVM lacks SHA256withRSA", e);
    }
  }

  /** A key or a signature of the wrong size verifies nothing. */
  public static boolean verifies(
      Signature scheme, RSAPublicKey key, InputStream message, byte[] signature)
      throws IOException {
    try {
      scheme.initVerify(key);
      byte[] block = new byte[1 << 16];
      for (int count; (count = message.read(block)) >= 0; ) {
        scheme.update(block, 0, count);
      }
      return scheme.verify(signature);
    } catch (SignatureException | InvalidKeyException wrongSize) {
      return false;
    }
  }

  public static boolean verifies(
      Signature scheme, RSAPublicKey key, byte[] message, byte[] signature) {
    try {
      return verifies(scheme, key, new ByteArrayInputStream(message), signature);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
