package org.scrutineer.internal.format.tripwire;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;
import java.util.List;
import org.bouncycastle.crypto.SecretWithEncapsulation;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.scrutineer.internal.hash.HashFunction;

/** What the authors' reference program of FrodoKEM gives for the same coins. */
class FrodoTest {
  private static final HexFormat HEX = HexFormat.of();

  @ParameterizedTest
  @CsvSource({
    "976, 693828835f21f19808209cda9aa0fb67, 9692fb8ae087cb8bfdd691f077e2706b, 6b6601cc89c76803db02327a3c2856dccc454ef90bd5fd4d, 15053ca69bc6e7901ae838f17199ca236d6c45121dabda7f",
    "1344, ba7f72fc356e1775e8f81340a381a33a, 2de8be0327c7995d2966fb1238e7e30f, f4d93f567839c34cbb57b4b37a5c21c1ab9ade7c678750de3a9a7bdf76bb8084, 7b742e19c2f0d236e2cf78c4bed43d7295afa10e58c7f13e449159f2ae508ad7"
  })
  void keysCapsulesAndSecretsAreTheAuthors(
      int size, String keyDigest, String capsuleDigest, String secret, String secretOfDamaged) {
    Kem kem = CipherSuite.named("frodo" + size).orElseThrow().kem();
    Kem.KeyPair pair = kem.generate(coins("key" + size, kem.keyCoinBytes));
    SecretWithEncapsulation sent =
        kem.publicKey(pair.publicKey())
            .orElseThrow()
            .apply(coins("enc" + size, kem.capsuleCoinBytes));
    byte[] capsule = sent.getEncapsulation();
    assertThat(HashFunction.SHA_256.hex(pair.publicKey().array())).startsWith(keyDigest);
    assertThat(HashFunction.SHA_256.hex(capsule)).startsWith(capsuleDigest);
    assertThat(List.of(sent.getSecret(), pair.secretKey().apply(capsule)))
        .map(HEX::formatHex)
        .containsOnly(secret);
    capsule[1] ^= 1;
    assertThat(HEX.formatHex(pair.secretKey().apply(capsule))).isEqualTo(secretOfDamaged);
  }

  private static byte[] coins(String name, int count) {
    return HashFunction.shake256((name + "/0").getBytes(US_ASCII), count);
  }
}
