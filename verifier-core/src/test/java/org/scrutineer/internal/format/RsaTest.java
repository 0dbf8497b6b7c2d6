package org.scrutineer.internal.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;
import java.security.interfaces.RSAPublicKey;
import org.junit.jupiter.api.Test;

class RsaTest {
  private static final byte[] MESSAGE = new byte[100_000];

  private static byte[] signed(Signature scheme, KeyPair pair) throws GeneralSecurityException {
    scheme.initSign(pair.getPrivate());
    scheme.update(MESSAGE);
    return scheme.sign();
  }

  @Test
  void aSignatureHoldsForItsWholeMessageAndItsSchemeAlone() throws GeneralSecurityException {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
    generator.initialize(1024);
    KeyPair pair = generator.generateKeyPair();
    var key = (RSAPublicKey) pair.getPublic();
    byte[] signature = signed(Rsa.pss(), pair);
    byte[] changedAtTheEnd = MESSAGE.clone();
    changedAtTheEnd[MESSAGE.length - 1] = 1;

    assertThat(Rsa.verifies(Rsa.pss(), key, MESSAGE, signature)).isTrue();
    assertThat(Rsa.verifies(Rsa.pkcs1(), key, MESSAGE, signed(Rsa.pkcs1(), pair))).isTrue();
    assertThat(Rsa.verifies(Rsa.pkcs1(), key, MESSAGE, signature)).isFalse();
    assertThat(Rsa.verifies(Rsa.pss(), key, changedAtTheEnd, signature)).isFalse();
    assertThat(Rsa.verifies(Rsa.pss(), key, MESSAGE, new byte[1])).isFalse();
  }
}
