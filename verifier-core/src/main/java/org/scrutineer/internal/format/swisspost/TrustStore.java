package org.scrutineer.internal.format.swisspost;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateException;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.bouncycastle.asn1.ASN1String;
import org.bouncycastle.asn1.x500.RDN;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x500.style.BCStyle;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Names;
import org.scrutineer.internal.input.Password;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;

/** Reads the certificates in the folder or keystore that the user named. */
final class TrustStore {
  private static final Pattern CERTIFICATES = Names.pattern(".*\\.(cer|crt|pem|der)");
  private static final byte[] BYTE_ORDER_MARK = "\uFEFF".getBytes(UTF_8);

  private TrustStore() {}

  static List<X509Certificate> read(Path path) {
    if (Files.isDirectory(path)) {
      return Folder.onDisk(path).files(CERTIFICATES).stream()
          .flatMap(file -> inFile(file).stream())
          .toList();
    } else if (!Files.isRegularFile(path)) {
      throw new Unverifiable("there is no such file or folder");
    }
    return inKeystore(path);
  }

  /** Empty unless its subject has exactly one. */
  static String commonName(X509Certificate certificate) {
    RDN[] names =
        X500Name.getInstance(certificate.getSubjectX500Principal().getEncoded())
            .getRDNs(BCStyle.CN);
    return names.length == 1
            && !names[0].isMultiValued()
            && names[0].getFirst().getValue() instanceof ASN1String name
        ? name.getString()
        : "";
  }

  private static List<X509Certificate> inFile(InputFile file) {
    byte[] bytes = file.bytes();
    int start =
        Arrays.mismatch(bytes, BYTE_ORDER_MARK) == BYTE_ORDER_MARK.length
            ? BYTE_ORDER_MARK.length
            : 0;
    try {
      List<X509Certificate> found =
          CertificateFactory.getInstance("X.509")
              .generateCertificates(new ByteArrayInputStream(bytes, start, bytes.length - start))
              .stream()
              .map(X509Certificate.class::cast)
              .toList();
      if (found.isEmpty()) {
        throw new Unverifiable(file.name() + " holds no certificate");
      }
      return found;
    } catch (CertificateException e) {
      throw new Unverifiable(file.name() + " is no certificate", e);
    }
  }

  private static List<X509Certificate> inKeystore(Path path) {
    Folder folder = Folder.around(path);
    String name = String.valueOf(path.getFileName());
    List<X509Certificate> found = new ArrayList<>();
    try {
      KeyStore store = KeyStore.getInstance("PKCS12");
      store.load(
          new ByteArrayInputStream(folder.file(name).bytes()),
          passwordOf(folder, name).characters());
      for (String alias : Collections.list(store.aliases())) {
        if (store.isCertificateEntry(alias)
            && store.getCertificate(alias) instanceof X509Certificate certificate) {
          String subject = commonName(certificate);
          if (!subject.equals(alias)
              && (Certificates.SIGNERS.contains(alias) || Certificates.SIGNERS.contains(subject))) {
            throw new Unverifiable(
                "the entry " + Quote.of(alias) + " holds a certificate of " + Quote.of(subject));
          }
          found.add(certificate);
        }
      }
    } catch (IOException | GeneralSecurityException e) {
      throw new Unverifiable("it is no PKCS #12 keystore that its password opens", e);
    }
    return found;
  }

  private static Password passwordOf(Folder folder, String keystore) {
    String stem = keystore.replaceFirst("(?i)\\.p12$", "");
    List<String> names =
        Stream.of(stem.replaceAll("(?i)keystore", "pw") + ".txt", stem + "_pw.txt")
            .filter(name -> !name.equals(stem + ".txt"))
            .toList();
    return names.stream()
        .filter(folder::has)
        .findFirst()
        .map(name -> folder.file(name).read(Password::firstLineOf))
        .orElseThrow(
            () ->
                new Unverifiable(
                    "name a folder of certificates, or a keystore whose password is beside it in "
                        + String.join(" or ", names)));
  }
}
