package org.scrutineer.internal.format.tripwire;

import java.util.List;
import java.util.Optional;
import org.bouncycastle.crypto.params.FrodoKEMParameters;
import org.bouncycastle.crypto.params.MLDSAParameters;
import org.bouncycastle.crypto.params.MLDSAPublicKeyParameters;
import org.bouncycastle.crypto.params.MLKEMParameters;
import org.bouncycastle.crypto.signers.MLDSASigner;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.hash.RecursiveHash;

/** The KEM, hash and signature scheme of a board. */
public record CipherSuite(String name, Kem kem, Level level) {
  /** The hash and signature scheme that go together, with the sizes of FIPS 204. */
  public record Level(
      HashFunction hash, MLDSAParameters signatures, int keyBytes, int signatureBytes) {}

  private static final Level LOWER =
      new Level(HashFunction.SHA_256, MLDSAParameters.ml_dsa_65, 1952, 3309);
  private static final Level HIGHER =
      new Level(HashFunction.SHA_512, MLDSAParameters.ml_dsa_87, 2592, 4627);

  public static final List<CipherSuite> ALL =
      List.of(
          new CipherSuite("mlkem768", Kem.mlKem(MLKEMParameters.ml_kem_768, 1184), LOWER),
          new CipherSuite("mlkem1024", Kem.mlKem(MLKEMParameters.ml_kem_1024, 1568), HIGHER),
          new CipherSuite(
              "frodo976", Kem.frodo(FrodoKEMParameters.frodokem976aes, 15632, 88, 72), LOWER),
          new CipherSuite(
              "frodo1344", Kem.frodo(FrodoKEMParameters.frodokem1344aes, 21520, 112, 96), HIGHER));

  public static Optional<CipherSuite> named(String name) {
    return ALL.stream().filter(suite -> suite.name.equals(name)).findFirst();
  }

  /** The function H. */
  public RecursiveHash hash() {
    return new RecursiveHash(level.hash::newDigest, false);
  }

  /** The function X. */
  byte[] expand(int length, Object... items) {
    return HashFunction.shake256(hash().ofList(items), length);
  }

  boolean verifies(Bytes key, Bytes message, Bytes signature) {
    var verifier = new MLDSASigner();
    verifier.init(false, new MLDSAPublicKeyParameters(level.signatures, key.array()));
    verifier.update(message.array(), 0, message.length());
    return signature.length() == level.signatureBytes
        && verifier.verifySignature(signature.array());
  }
}
