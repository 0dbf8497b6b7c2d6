package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.SwissPostFormat.say;

import java.math.BigInteger;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.cert.CertificateExpiredException;
import java.security.cert.CertificateNotYetValidException;
import java.security.cert.X509Certificate;
import java.security.interfaces.RSAPublicKey;
import java.security.spec.RSAPublicKeySpec;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.format.Rsa;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;

/**
 * The signers' keys. Each is trusted because the user named its certificate, and for no other
 * reason.
 */
public final class Certificates {
  public static final String CANTON = "canton";
  public static final String SETUP = "sdm_config";
  public static final String TALLY = "sdm_tally";
  public static final List<String> SIGNERS =
      List.of(
          CANTON,
          SETUP,
          "control_component_1",
          "control_component_2",
          "control_component_3",
          "control_component_4",
          TALLY);

  static final int SIGNATURE_BYTES = 384;

  private final Map<String, RSAPublicKey> keys = new HashMap<>();

  private Certificates() {}

  static String control(BigInteger j) {
    return "control_component_" + j;
  }

  /**
   * Puts their digests into the identity. If they cannot be used that is an obstacle, which hides
   * no other finding.
   */
  static Optional<Certificates> load(Path path, boolean withTally, Audit audit) {
    try {
      List<X509Certificate> all = TrustStore.read(path);
      var trusted = new Certificates();
      for (String signer : SIGNERS) {
        List<X509Certificate> own =
            all.stream()
                .filter(certificate -> TrustStore.commonName(certificate).equals(signer))
                .distinct()
                .toList();
        if (own.size() > 1) {
          throw new Unverifiable("it has two different certificates of " + signer);
        } else if (own.size() == 1) {
          trusted.add(signer, own.get(0), audit);
        } else if (withTally || !signer.equals(TALLY)) {
          throw new Unverifiable("it has no certificate of " + signer);
        }
      }
      return Optional.of(trusted);
    } catch (Unverifiable | Malformed | GeneralSecurityException e) {
      audit.obstacle(
          "cannot use the certificates in " + path.getFileName() + ": " + e.getMessage());
      return Optional.empty();
    }
  }

  private void add(String signer, X509Certificate certificate, Audit audit)
      throws GeneralSecurityException {
    if (!(certificate.getPublicKey() instanceof RSAPublicKey key)
        || key.getModulus().bitLength() != SIGNATURE_BYTES * Byte.SIZE) {
      throw new Unverifiable("the key of " + signer + " is not RSA of 3072 bits");
    }
    // Certificates name the key's algorithm in two ways, and a plain key serves for both.
    keys.put(
        signer,
        (RSAPublicKey)
            KeyFactory.getInstance("RSA")
                .generatePublic(new RSAPublicKeySpec(key.getModulus(), key.getPublicExponent())));
    audit.identifyApart(
        "certificate." + signer, HashFunction.SHA_256.hex(certificate.getEncoded()));
    try {
      certificate.checkValidity();
    } catch (CertificateExpiredException | CertificateNotYetValidException outOfDate) {
      audit.account().warn(say("warn.expired", signer));
    }
  }

  RSAPublicKey keyOf(String signer) {
    return Objects.requireNonNull(keys.get(signer), signer);
  }

  /** Why a payload's signature does not hold, if it does not. */
  Optional<String> flaw(SignedPayload.Claim claim) {
    if (claim.signature().isEmpty()) {
      return Optional.of("the file has no signature");
    } else if (!keys.containsKey(claim.signer())) {
      return Optional.of("there is no signer " + Quote.of(claim.signer()));
    }
    return Rsa.verifies(Rsa.pss(), keyOf(claim.signer()), claim.message(), claim.signature().get())
        ? Optional.empty()
        : Optional.of(notBy(claim.signer()));
  }

  static String notBy(String signer) {
    return "the file was changed after it was signed, or was not signed with the trusted key of "
        + signer;
  }
}
