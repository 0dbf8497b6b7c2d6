package org.scrutineer.internal.format.ivxv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.ENCODING;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.SIGNATURE;
import static org.scrutineer.internal.format.ivxv.IvxvFormat.say;

import java.io.ByteArrayInputStream;
import java.math.BigInteger;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.interfaces.RSAPublicKey;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Rsa;
import org.scrutineer.internal.format.Strength;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.Names;
import org.scrutineer.report.Step;

/** The RSASSA-PSS signatures on the result files. */
final class ResultSignatures {
  private static final String SUFFIX = ".signature";

  /** A shared key of nominally 2048 bits comes out a few bits short. */
  private static final int ADVISED_MODULUS_BITS = 2040;

  private ResultSignatures() {}

  /** Checks the signatures that are there, and returns whether each tally has one. */
  static boolean verify(Audit audit, Bundle files, List<InputFile> results) {
    if (results.isEmpty()) {
      return false;
    }
    Optional<InputFile> certificate = files.one(Role.CERTIFICATE);
    if (certificate.isEmpty()) {
      audit.account().notChecked(say("unchecked.certificate"));
      return false;
    }
    Map<String, InputFile> signatures = files.byName(Role.RESULT_SIGNATURE);
    Map<InputFile, InputFile> signed = new TreeMap<>(Comparator.comparing(InputFile::ownName));
    for (InputFile file : results) {
      Optional.ofNullable(signatures.get(Names.fold(file.ownName()) + SUFFIX))
          .ifPresentOrElse(
              signature -> signed.put(file, signature),
              () -> audit.account().notChecked(say("unchecked.signature", file.name())));
    }
    if (!signed.isEmpty()) {
      verifyAll(
          audit, files.has(Role.TALLY) ? Step.TALLY : Step.DECRYPTION, certificate.get(), signed);
    }
    return results.stream().filter(files.all(Role.TALLY)::contains).allMatch(signed::containsKey);
  }

  private static void verifyAll(
      Audit audit, Step step, InputFile certificate, Map<InputFile, InputFile> signed) {
    Stage stage = audit.plan(step, say("stage.signatures"), List.of(ENCODING, SIGNATURE));
    Optional<RSAPublicKey> read = stage.attempt(ENCODING, () -> keyIn(certificate));
    if (read.isEmpty()) {
      return;
    }
    RSAPublicKey key = read.get();
    audit
        .from(certificate.name())
        .identify("signingKey", HashFunction.SHA_256.hex(key.getEncoded()));
    audit.account().unlessPinned("signingKey", say("unchecked.signingKey", certificate.name()));
    Strength.assessModulus(audit, say("signingKey"), key.getModulus().bitLength());
    if (key.getModulus().bitLength() < ADVISED_MODULUS_BITS) {
      audit.account().warn(say("warn.signingKey", ADVISED_MODULUS_BITS));
    }
    signed.forEach(
        (file, signature) -> {
          if (!holds(key, file, signature.bytes())) {
            String fault = " (it covers the exact bytes, so saving that file anew breaks it too)";
            stage.fail(
                SIGNATURE, signature.name(), "this is no signature on " + file.name() + fault);
          }
        });
    stage.finish(ENCODING, SIGNATURE);
  }

  private static RSAPublicKey keyIn(InputFile certificate) {
    var pem = new ByteArrayInputStream(certificate.text().getBytes(UTF_8));
    try {
      var parsed = CertificateFactory.getInstance("X.509").generateCertificates(pem);
      if (parsed.size() != 1) {
        throw new Malformed(certificate.name(), "expected exactly one X.509 certificate");
      }
      if (parsed.iterator().next().getPublicKey() instanceof RSAPublicKey key) {
        return key;
      }
    } catch (CertificateException e) {
      throw new Malformed(certificate.name(), "this is no X.509 certificate: " + e.getMessage());
    }
    throw new Malformed(certificate.name(), "the certificate's key is not an RSA key");
  }

  /** IVXV writes a signature without its leading zero bytes. */
  private static boolean holds(RSAPublicKey key, InputFile file, byte[] signature) {
    int width = FixedWidth.bytesFor(key.getModulus());
    byte[] whole = FixedWidth.of(Math.max(width, signature.length), new BigInteger(1, signature));
    return file.read(bytes -> Rsa.verifies(Rsa.pss(), key, bytes, whole));
  }
}
