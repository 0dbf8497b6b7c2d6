package org.scrutineer.testvectors.swisspost;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.security.cert.CertificateFactory;
import java.util.Base64;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.scrutineer.internal.format.swisspost.Certificates;
import org.scrutineer.testvectors.Cli;
import org.scrutineer.testvectors.CommittedCase;
import org.scrutineer.testvectors.FileTrees;

/** The certificates as users are handed them. */
class TrustTest {
  private static final Path SETUP = CommittedCase.SUITE.resolve("swisspost/audit-setup");
  private static final String LATE = "99991231235959Z";

  @TempDir Path work;
  private Path trust;

  @BeforeEach
  void copyCertificates() throws IOException {
    trust = FileTrees.copy(SETUP.resolve("trust"), work.resolve("trust"));
  }

  @Test
  void pemWithAMarkCopiesAndOtherPartiesChangeNothing() throws IOException {
    Path canton = trust.resolve("canton.cer");
    Files.writeString(
        trust.resolve("Kanton Zürich.PEM"),
        "\uFEFF-----BEGIN CERTIFICATE-----\r\n"
            + Base64.getMimeEncoder().encodeToString(Files.readAllBytes(canton))
            + "\r\n-----END CERTIFICATE-----\r\n");
    Files.delete(canton);
    Files.copy(trust.resolve("sdm_config.cer"), trust.resolve("sdm_config (1).cer"));
    Files.writeString(trust.resolve("._canton.cer"), "junk");
    Files.writeString(trust.resolve("readme.txt"), "junk");
    certify("voting_server", Certificates.CANTON, LATE);
    Files.delete(trust.resolve("sdm_tally.cer"));
    assertThat(verify(trust).exit()).isZero();
  }

  @Test
  void anExpiredCertificateOnlyDrawsAWarning() throws IOException {
    Files.delete(trust.resolve("canton.cer"));
    certify(Certificates.CANTON, Certificates.CANTON, "20010101000000Z");
    Cli run = verify(trust);
    assertThat(run.exit()).isZero();
    assertThat(run.transcript().required("warnings").toString())
        .contains("canton is not valid today");
  }

  @Test
  void anotherKeyUnderASignersNameMakesItsSignaturesFalse() throws IOException {
    Files.delete(trust.resolve("canton.cer"));
    certify(Certificates.CANTON, Certificates.TALLY, LATE);
    assertThat(verify(trust).failed()).containsExactly("SWP.SIGNATURE.CONFIGURATION");
  }

  @Test
  void twoCertificatesOfOneSignerAreRefused() throws IOException {
    certify(Certificates.CANTON, Certificates.TALLY, LATE);
    assertUnverifiable(trust, "two different certificates of canton");
  }

  @Test
  void soIsAMissingOne() throws IOException {
    Files.delete(trust.resolve("control_component_3.cer"));
    assertUnverifiable(trust, "no certificate of control_component_3");
  }

  @Test
  void soIsAShortKey() throws IOException {
    BigInteger p = BigInteger.ONE.shiftLeft(512).nextProbablePrime();
    Files.write(
        trust.resolve("canton.cer"),
        Signer.certificate(Certificates.CANTON, Signer.key(p, p.nextProbablePrime()), LATE));
    assertUnverifiable(trust, "not RSA of 3072 bits");
  }

  @Test
  void soIsAFileThatIsNoCertificate() throws IOException {
    Files.writeString(trust.resolve("notes.crt"), "junk");
    assertUnverifiable(trust, "notes.crt");
  }

  @Test
  void badCertificatesHideNoFailure() throws IOException {
    Cli run =
        Cli.verify(
            CommittedCase.SUITE.resolve("swisspost/audit-voter-total"),
            "--trust",
            work.resolve("absent").toString());
    assertThat(run.failed()).containsExactly("SWP.SETUP.VOTERS");
  }

  @ParameterizedTest
  @CsvSource({"trust_keystore_verifier.p12, trust_pw_verifier.txt", "trust.P12, trust_pw.txt"})
  void aKeystoreOpensWithThePasswordBesideIt(String name, String passwordName) throws Exception {
    Path keystore = keystore(name, alias -> alias);
    assertUnverifiable(keystore, passwordName);
    Files.writeString(work.resolve(passwordName), "\uFEFFsecret\r\n");
    assertThat(verify(keystore).exit()).isZero();
  }

  @Test
  void itsAliasesMustBeTheCommonNames() throws Exception {
    Files.writeString(work.resolve("a_pw.txt"), "secret");
    assertUnverifiable(
        keystore("a.p12", alias -> alias.replace("canton", "bern")), "holds a certificate of");
  }

  private Path keystore(String name, UnaryOperator<String> alias) throws Exception {
    KeyStore store = KeyStore.getInstance("PKCS12");
    store.load(null, null);
    for (String signer : Certificates.SIGNERS) {
      store.setCertificateEntry(
          alias.apply(signer),
          CertificateFactory.getInstance("X.509")
              .generateCertificate(
                  new ByteArrayInputStream(Files.readAllBytes(trust.resolve(signer + ".cer")))));
    }
    try (OutputStream out = Files.newOutputStream(work.resolve(name))) {
      store.store(out, "secret".toCharArray());
    }
    return work.resolve(name);
  }

  private void certify(String name, String keyHolder, String lastMoment) throws IOException {
    Files.write(
        trust.resolve("new.der"), Signer.certificate(name, Signer.keyOf(keyHolder), lastMoment));
  }

  private static Cli verify(Path certificates) {
    return Cli.verify(SETUP, "--trust", certificates.toString());
  }

  private static void assertUnverifiable(Path certificates, String reason) throws IOException {
    Cli run = verify(certificates);
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.transcript().required("summary").asText()).contains(reason);
    assertThat(run.transcript().required("needs"))
        .map(JsonNode::asText)
        .containsExactly("certificates");
  }
}
