package org.scrutineer.internal.format.tripwire;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.bouncycastle.crypto.AsymmetricCipherKeyPair;
import org.bouncycastle.crypto.SecretWithEncapsulation;
import org.bouncycastle.crypto.generators.FrodoKEMKeyPairGenerator;
import org.bouncycastle.crypto.kems.FrodoKEMExtractor;
import org.bouncycastle.crypto.kems.FrodoKEMGenerator;
import org.bouncycastle.crypto.kems.MLKEMExtractor;
import org.bouncycastle.crypto.kems.MLKEMGenerator;
import org.bouncycastle.crypto.params.FrodoKEMKeyGenerationParameters;
import org.bouncycastle.crypto.params.FrodoKEMParameters;
import org.bouncycastle.crypto.params.FrodoKEMPrivateKeyParameters;
import org.bouncycastle.crypto.params.FrodoKEMPublicKeyParameters;
import org.bouncycastle.crypto.params.MLKEMParameters;
import org.bouncycastle.crypto.params.MLKEMPrivateKeyParameters;
import org.bouncycastle.crypto.params.MLKEMPublicKeyParameters;
import org.bouncycastle.crypto.prng.FixedSecureRandom;

/** A key encapsulation mechanism whose every random byte is an argument. */
public abstract class Kem {
  /** Encapsulates with the given coins. */
  public interface PublicKey extends Function<byte[], SecretWithEncapsulation> {}

  /** Decapsulates. A false capsule gives an unrelated secret, never an error. */
  public interface SecretKey extends UnaryOperator<byte[]> {}

  /** The public key is in its encoding. */
  public record KeyPair(Bytes publicKey, SecretKey secretKey) {}

  public final int keyBytes;
  public final int capsuleBytes;
  public final int keyCoinBytes;
  public final int capsuleCoinBytes;

  private Kem(int keyBytes, int capsuleBytes, int keyCoinBytes, int capsuleCoinBytes) {
    this.keyBytes = keyBytes;
    this.capsuleBytes = capsuleBytes;
    this.keyCoinBytes = keyCoinBytes;
    this.capsuleCoinBytes = capsuleCoinBytes;
  }

  /** Empty unless the bytes are a key of this KEM. */
  public final Optional<PublicKey> publicKey(Bytes encoded) {
    try {
      return encoded.length() == keyBytes ? Optional.of(decode(encoded.array())) : Optional.empty();
    } catch (IllegalArgumentException outOfRange) {
      return Optional.empty();
    }
  }

  abstract PublicKey decode(byte[] encoded);

  abstract KeyPair generate(byte[] coins);

  static Kem mlKem(MLKEMParameters parameters, int keyBytes) {
    return new Kem(keyBytes, parameters.getEncapsulationLength(), 64, 32) {
      @Override
      PublicKey decode(byte[] encoded) {
        var key = new MLKEMPublicKeyParameters(parameters, encoded); // Makes the modulus check.
        return coins -> MLKEMGenerator.internalGenerateEncapsulated(key, coins);
      }

      @Override
      KeyPair generate(byte[] coins) {
        // Only 64 bytes count as d and z: more would be trusted as an expanded key.
        var key = new MLKEMPrivateKeyParameters(parameters, coins);
        return new KeyPair(
            new Bytes(key.getPublicKey()),
            capsule -> new MLKEMExtractor(key).extractSecret(capsule));
      }
    };
  }

  static Kem frodo(FrodoKEMParameters parameters, int keyBytes, int keyCoins, int capsuleCoins) {
    return new Kem(keyBytes, parameters.getEncapsulationLength(), keyCoins, capsuleCoins) {
      @Override
      PublicKey decode(byte[] encoded) {
        var key = new FrodoKEMPublicKeyParameters(parameters, encoded);
        return coins ->
            new FrodoKEMGenerator(new FixedSecureRandom(coins)).generateEncapsulated(key);
      }

      @Override
      KeyPair generate(byte[] coins) {
        var generator = new FrodoKEMKeyPairGenerator();
        generator.init(
            new FrodoKEMKeyGenerationParameters(new FixedSecureRandom(coins), parameters));
        AsymmetricCipherKeyPair pair = generator.generateKeyPair();
        var key = (FrodoKEMPrivateKeyParameters) pair.getPrivate();
        return new KeyPair(
            new Bytes(((FrodoKEMPublicKeyParameters) pair.getPublic()).getEncoded()),
            capsule -> new FrodoKEMExtractor(key).extractSecret(capsule));
      }
    };
  }
}
