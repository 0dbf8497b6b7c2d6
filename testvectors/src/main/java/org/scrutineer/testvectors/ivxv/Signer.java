package org.scrutineer.testvectors.ivxv;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1UTCTime;
import org.bouncycastle.asn1.DERBitString;
import org.bouncycastle.asn1.DERNull;
import org.bouncycastle.asn1.nist.NISTObjectIdentifiers;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.asn1.pkcs.RSASSAPSSparams;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.V3TBSCertificateGenerator;
import org.bouncycastle.crypto.CryptoException;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.engines.RSAEngine;
import org.bouncycastle.crypto.params.RSAKeyParameters;
import org.bouncycastle.crypto.params.RSAPrivateCrtKeyParameters;
import org.bouncycastle.crypto.signers.PSSSigner;
import org.bouncycastle.crypto.util.SubjectPublicKeyInfoFactory;
import org.bouncycastle.util.BigIntegers;

/** Signs results with one RSA key, whose primes anyone can read here. */
final class Signer {
  // The first primes above 2^1024 and 2^1025. The top byte of their product is small, so many
  // signatures begin with a zero byte, which IVXV leaves out.
  private static final BigInteger P = BigInteger.ONE.shiftLeft(1024).add(BigInteger.valueOf(643));
  private static final BigInteger Q = BigInteger.ONE.shiftLeft(1025).add(BigInteger.valueOf(1481));
  private static final BigInteger MODULUS = P.multiply(Q);
  private static final BigInteger E = BigInteger.valueOf(65537);
  private static final BigInteger D =
      E.modInverse(P.subtract(BigInteger.ONE).multiply(Q.subtract(BigInteger.ONE)));
  private static final RSAKeyParameters PUBLIC_KEY = new RSAKeyParameters(false, MODULUS, E);
  private static final RSAKeyParameters PRIVATE_KEY =
      new RSAPrivateCrtKeyParameters(
          MODULUS,
          E,
          D,
          P,
          Q,
          D.mod(P.subtract(BigInteger.ONE)),
          D.mod(Q.subtract(BigInteger.ONE)),
          Q.modInverse(P));
  private static final int SALT_BYTES = 32;

  private Signer() {}

  static void writeCertificate(Path file) throws IOException {
    var sha256 = new AlgorithmIdentifier(NISTObjectIdentifiers.id_sha256, DERNull.INSTANCE);
    var mask = new AlgorithmIdentifier(PKCSObjectIdentifiers.id_mgf1, sha256);
    var pss =
        new AlgorithmIdentifier(
            PKCSObjectIdentifiers.id_RSASSA_PSS,
            new RSASSAPSSparams(sha256, mask, new ASN1Integer(SALT_BYTES), new ASN1Integer(1)));
    var name = new X500Name("CN=SIGNATURE-" + Codec.ELECTION_ID);
    var fields = new V3TBSCertificateGenerator();
    fields.setSerialNumber(new ASN1Integer(1));
    fields.setSignature(pss);
    fields.setIssuer(name);
    fields.setSubject(name);
    fields.setStartDate(new ASN1UTCTime("250101000000Z"));
    fields.setEndDate(new ASN1UTCTime("260101000000Z"));
    fields.setSubjectPublicKeyInfo(
        SubjectPublicKeyInfoFactory.createSubjectPublicKeyInfo(PUBLIC_KEY));
    ASN1Encodable body = fields.generateTBSCertificate();
    var signature = new DERBitString(signature(Codec.der(body)));
    Files.writeString(
        file, Codec.pem("CERTIFICATE", Codec.der(Codec.sequence(body, pss, signature))));
  }

  static void sign(Path file) throws IOException {
    var value = new BigInteger(1, signature(Files.readAllBytes(file)));
    Files.write(
        file.resolveSibling(file.getFileName() + ".signature"),
        BigIntegers.asUnsignedByteArray(value));
  }

  private static byte[] signature(byte[] message) {
    var signer = new PSSSigner(new RSAEngine(), new SHA256Digest(), new byte[SALT_BYTES]);
    signer.init(true, PRIVATE_KEY);
    signer.update(message, 0, message.length);
    try {
      return signer.generateSignature();
    } catch (CryptoException e) {
      throw new IllegalStateException(e);
    }
  }
}
