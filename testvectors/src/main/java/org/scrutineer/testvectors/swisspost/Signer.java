package org.scrutineer.testvectors.swisspost;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.scrutineer.testvectors.swisspost.Tag.tag;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.DERBitString;
import org.bouncycastle.asn1.DERGeneralizedTime;
import org.bouncycastle.asn1.DERNull;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.asn1.DERUTCTime;
import org.bouncycastle.asn1.nist.NISTObjectIdentifiers;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.asn1.pkcs.RSASSAPSSparams;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.TBSCertificate;
import org.bouncycastle.asn1.x509.Time;
import org.bouncycastle.asn1.x509.V1TBSCertificateGenerator;
import org.bouncycastle.crypto.CryptoException;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.engines.RSAEngine;
import org.bouncycastle.crypto.params.RSAKeyParameters;
import org.bouncycastle.crypto.params.RSAPrivateCrtKeyParameters;
import org.bouncycastle.crypto.signers.PSSSigner;
import org.bouncycastle.crypto.util.SubjectPublicKeyInfoFactory;
import org.scrutineer.internal.format.swisspost.Certificates;
import org.scrutineer.internal.format.swisspost.SignedPayload;
import org.scrutineer.internal.hash.CounterPrg;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Names;

/**
 * Signs the files of a data set. Its keys follow from a seed and share their primes, so they keep
 * no secret.
 */
public final class Signer {
  static final String PROLOG = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>";
  private static final int PRIME_BITS = 1536;
  private static final int PRIMES = 5;
  private static final BigInteger E = BigInteger.valueOf(65_537);

  /** By how a file's name begins. */
  public static final Map<String, SignedPayload> KINDS =
      Map.of(
          "setupComponentPublicKeys",
          SignedPayload.SETUP_KEYS,
          "controlComponentPublicKeys",
          SignedPayload.NODE_KEYS,
          "setupComponentTallyData",
          SignedPayload.CARD_SET,
          "electionEventContext",
          SignedPayload.EVENT,
          "controlComponentBallotBox",
          SignedPayload.VIEW,
          "controlComponentShuffle",
          SignedPayload.SHUFFLE,
          "tallyComponentShuffle",
          SignedPayload.TALLY_SHUFFLE,
          "tallyComponentVotes",
          SignedPayload.VOTES);

  private static final List<RSAPrivateCrtKeyParameters> KEYS = keys();

  private Signer() {}

  /**
   * Signs all that lies in the folder, and writes the certificates into its folder {@code trust}.
   */
  static void signAll(Path folder) throws IOException {
    for (InputFile file : Folder.onDisk(folder).filesBelow(Names.pattern(".*\\.(json|xml)"))) {
      Path path = folder.resolve(file.name());
      SignedPayload kind = KINDS.get(file.ownName().replaceFirst("Payload.*", ""));
      if (kind != null) {
        SignedPayload.Claim claim = kind.read(file);
        String text = Files.readString(path);
        Files.writeString(
            path,
            text.substring(0, text.length() - 1)
                + ",\"signature\":{\"signatureContents\":\""
                + base64(sign(keyOf(claim.signer()), claim.message()))
                + "\"}}");
      } else if (file.name().startsWith("context/")) {
        signXml(path, Certificates.CANTON, "</configuration>");
      } else {
        signXml(path, Certificates.TALLY, "</extension>");
      }
    }
    Path trust = Files.createDirectories(folder.resolve("trust"));
    for (String signer : Certificates.SIGNERS) {
      Files.write(
          trust.resolve(signer + ".cer"), certificate(signer, keyOf(signer), "99991231235959Z"));
    }
  }

  /** Signs a file that is in canonical form, before this closing tag. */
  static void signXml(Path file, String signer, String end) throws IOException {
    String text = Files.readString(file);
    String namespace = " xmlns:ds=\"http://www.w3.org/2000/09/xmldsig#\"";
    String info =
        tag("ds:CanonicalizationMethod Algorithm=\"http://www.w3.org/2001/10/xml-exc-c14n#\"")
            + tag("ds:SignatureMethod Algorithm=\"http://www.w3.org/2007/05/xmldsig-more#rsa-pss\"")
            + tag(
                "ds:Reference URI=\"\"",
                tag(
                    "ds:Transforms",
                    tag(
                        "ds:Transform Algorithm=\"http://www.w3.org/2000/09/xmldsig#enveloped-signature\"")),
                tag("ds:DigestMethod Algorithm=\"http://www.w3.org/2001/04/xmlenc#sha256\""),
                tag(
                    "ds:DigestValue",
                    base64(
                        HashFunction.SHA_256.of(text.substring(PROLOG.length()).getBytes(UTF_8)))));
    byte[] value = sign(keyOf(signer), tag("ds:SignedInfo" + namespace, info).getBytes(UTF_8));
    Files.writeString(
        file,
        text.replace(
            end,
            tag(
                    "ds:Signature" + namespace,
                    tag("ds:SignedInfo", info),
                    tag("ds:SignatureValue", base64(value)))
                + end));
  }

  static RSAPrivateCrtKeyParameters keyOf(String signer) {
    return KEYS.get(Certificates.SIGNERS.indexOf(signer));
  }

  /** In DER, and signed by its own key. */
  static byte[] certificate(String name, RSAPrivateCrtKeyParameters key, String lastMoment)
      throws IOException {
    var sha256 = new AlgorithmIdentifier(NISTObjectIdentifiers.id_sha256, DERNull.INSTANCE);
    var scheme =
        new AlgorithmIdentifier(
            PKCSObjectIdentifiers.id_RSASSA_PSS,
            new RSASSAPSSparams(
                sha256,
                new AlgorithmIdentifier(PKCSObjectIdentifiers.id_mgf1, sha256),
                new ASN1Integer(32),
                new ASN1Integer(1)));
    var fields = new V1TBSCertificateGenerator();
    fields.setSerialNumber(new ASN1Integer(1));
    fields.setSignature(scheme);
    fields.setIssuer(new X500Name("CN=" + name));
    fields.setSubject(new X500Name("CN=" + name));
    fields.setStartDate(new Time(new DERUTCTime("000101000000Z")));
    fields.setEndDate(new Time(new DERGeneralizedTime(lastMoment)));
    fields.setSubjectPublicKeyInfo(
        SubjectPublicKeyInfoFactory.createSubjectPublicKeyInfo(
            new RSAKeyParameters(false, key.getModulus(), E, /* isInternal= */ true)));
    TBSCertificate signed = fields.generateTBSCertificate();
    return new DERSequence(
            new ASN1Encodable[] {signed, scheme, new DERBitString(sign(key, signed.getEncoded()))})
        .getEncoded();
  }

  /** The salt follows from the message, so that a case is always written alike. */
  private static byte[] sign(RSAPrivateCrtKeyParameters key, byte[] message) {
    var scheme =
        new PSSSigner(new RSAEngine(), new SHA256Digest(), HashFunction.SHA_256.of(message));
    scheme.init(true, key);
    scheme.update(message, 0, message.length);
    try {
      return scheme.generateSignature();
    } catch (CryptoException e) {
      throw new IllegalStateException(e);
    }
  }

  /** A key for each pair of a few primes, since those are slow to find. */
  private static List<RSAPrivateCrtKeyParameters> keys() {
    var coins = new CounterPrg(HashFunction.SHA_256, "swisspost signers".getBytes(UTF_8));
    List<BigInteger> primes =
        Stream.generate(
                () ->
                    coins
                        .take(PRIME_BITS)
                        .setBit(PRIME_BITS - 1)
                        .setBit(PRIME_BITS - 2)
                        .nextProbablePrime())
            .limit(PRIMES)
            .toList();
    return IntStream.range(0, PRIMES)
        .boxed()
        .flatMap(i -> primes.subList(0, i).stream().map(other -> key(primes.get(i), other)))
        .toList();
  }

  static RSAPrivateCrtKeyParameters key(BigInteger p, BigInteger q) {
    BigInteger d = E.modInverse(p.subtract(BigInteger.ONE).multiply(q.subtract(BigInteger.ONE)));
    return new RSAPrivateCrtKeyParameters(
        p.multiply(q),
        E,
        d,
        p,
        q,
        d.mod(p.subtract(BigInteger.ONE)),
        d.mod(q.subtract(BigInteger.ONE)),
        q.modInverse(p),
        /* isInternal= */ true);
  }

  private static String base64(byte[] bytes) {
    return Base64.getEncoder().encodeToString(bytes);
  }
}
