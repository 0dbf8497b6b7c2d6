package org.scrutineer.testvectors.ivxv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Encoding;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.DERBitString;
import org.bouncycastle.asn1.DERGeneralString;
import org.bouncycastle.asn1.DEROctetString;
import org.bouncycastle.asn1.DERSequence;
import org.bouncycastle.crypto.agreement.DHStandardGroups;
import org.scrutineer.internal.algebra.Admission;
import org.scrutineer.internal.algebra.Candidates;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.testvectors.verificatum.GroupTexts;

/**
 * The DER and the plaintexts of one election. It is written apart from the verifier's reader, and
 * over BouncyCastle, so that each tests the other.
 */
final class Codec {
  static final String ELECTION_ID = "TEST";

  private static final ASN1ObjectIdentifier MODULAR =
      new ASN1ObjectIdentifier("1.3.6.1.4.1.3029.2.1");
  private static final ASN1ObjectIdentifier CURVE = new ASN1ObjectIdentifier("1.3.6.1.4.1.99999.1");
  private static final int FREE_BITS = 10;

  /** As IVXV writes them. */
  private static final int PEM_COLUMNS = 76;

  final Variant variant;
  final Group group;
  private final boolean curve;

  /** The length of the modulus counts only where the variant has one. */
  Codec(Variant variant, int modulusBits, Compute compute) {
    this.variant = variant;
    this.curve = variant == Variant.Y2025;
    this.group =
        curve ? CurveGroup.named("P-384", compute).orElseThrow() : modular(modulusBits, compute);
  }

  private static Group modular(int bits, Compute compute) {
    BigInteger p =
        (switch (bits) {
              case 1024 -> DHStandardGroups.rfc2409_1024;
              case 2048 -> DHStandardGroups.rfc3526_2048;
              case 3072 -> DHStandardGroups.rfc3526_3072;
              default -> throw new IllegalArgumentException("no group of " + bits + " bits");
            })
            .getP();
    try {
      return ModularGroup.of(p, p.shiftRight(1), BigInteger.TWO, compute);
    } catch (ModularGroup.InvalidParameters e) {
      throw new IllegalStateException(e);
    }
  }

  /** The field {@code <pgroup>} of the mix. That of a modular group ends in a line feed. */
  String groupText() {
    return curve
        ? GroupTexts.named("P-384")
        : GroupTexts.modular(group.p(), group.q(), BigInteger.TWO, 1) + "\n";
  }

  static DERSequence sequence(ASN1Encodable... values) {
    return new DERSequence(values);
  }

  static byte[] der(ASN1Encodable value) {
    try {
      return value.toASN1Primitive().getEncoded(ASN1Encoding.DER);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static String base64(byte[] bytes) {
    return Base64.getEncoder().encodeToString(bytes);
  }

  static String pem(String label, byte[] der) {
    String lines = Base64.getMimeEncoder(PEM_COLUMNS, new byte[] {'\n'}).encodeToString(der);
    return "-----BEGIN " + label + "-----\n" + lines + "\n-----END " + label + "-----\n";
  }

  static DERSequence modularKey(BigInteger p, BigInteger g, BigInteger y) {
    var parameters =
        sequence(new ASN1Integer(p), new ASN1Integer(g), new DERGeneralString(ELECTION_ID));
    return key(MODULAR, parameters, new ASN1Integer(y));
  }

  static DERSequence curveKey(ASN1Encodable y, String name, ASN1Encodable... further) {
    return curveKey(ELECTION_ID, y, name, further);
  }

  static DERSequence curveKey(
      String election, ASN1Encodable y, String name, ASN1Encodable... further) {
    Stream<ASN1Encodable> usual =
        Stream.of(new DERGeneralString(name), new DERGeneralString(election));
    return key(
        CURVE, sequence(Stream.concat(usual, Stream.of(further)).toArray(ASN1Encodable[]::new)), y);
  }

  private static DERSequence key(ASN1Encodable kind, ASN1Encodable parameters, ASN1Encodable y) {
    return sequence(sequence(kind, parameters), new DERBitString(der(sequence(y))));
  }

  DERSequence key(Element y) {
    return curve ? curveKey(element(y), "P-384") : modularKey(group.p(), BigInteger.TWO, y.x());
  }

  ASN1Encodable element(Element element) {
    return curve ? new DEROctetString(point(element)) : new ASN1Integer(element.x());
  }

  /** A value close to an element, and outside the group. */
  ASN1Encodable nonMember(Element element) {
    if (!curve) {
      return new ASN1Integer(group.p().subtract(element.x()));
    }
    byte[] point = point(element);
    point[point.length - 1] ^= 1;
    return new DEROctetString(point);
  }

  DERSequence ciphertext(Element u, Element v) {
    return sequence(sequence(curve ? CURVE : MODULAR), sequence(element(u), element(v)));
  }

  private static byte[] point(Element element) {
    byte[] record = element.record();
    return ByteBuffer.allocate(1 + record.length).put((byte) 4).put(record).array();
  }

  Element encode(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    byte[] padded = new byte[FixedWidth.bytesFor(group.q())];
    int start = padded.length - bytes.length;
    Arrays.fill(padded, 2, start, (byte) 0xff);
    padded[1] = (byte) (curve ? 0x1f : 0x01);
    padded[start - 1] = (byte) (curve ? 0xfe : 0x00);
    System.arraycopy(bytes, 0, padded, start, bytes.length);
    var m = new BigInteger(1, padded);
    for (int attempt = 0; ; attempt++) {
      Candidates guess;
      if (group instanceof CurveGroup points) {
        BigInteger x = m.shiftLeft(FREE_BITS).add(BigInteger.valueOf(attempt));
        guess = points.compressedCandidates();
        guess.addCompressed(false, FixedWidth.of(group.numberBytes(), x), 0);
      } else {
        guess = group.candidates();
        guess.add(attempt == 0 ? m : group.p().subtract(m));
      }
      Admission admission = group.admit(List.of(guess));
      if (admission.allMembers()) {
        return admission.columns().get(0).get(0);
      }
    }
  }

  /** D, the bytes of a plaintext that the challenge covers. In 2023 it must be well padded. */
  byte[] hashed(Element M) {
    if (curve) {
      return point(M);
    }
    byte[] padded =
        FixedWidth.of(FixedWidth.bytesFor(group.q()), M.x().min(group.p().subtract(M.x())));
    if (variant == Variant.Y2024) {
      return padded;
    }
    int end =
        IntStream.range(2, padded.length).filter(i -> padded[i] == 0).findFirst().orElseThrow();
    return Arrays.copyOfRange(padded, end + 1, padded.length);
  }

  String message(byte[] D) {
    return switch (variant) {
      case Y2023 -> new String(D, UTF_8);
      case Y2024 -> base64(D);
      case Y2025 -> base64(der(new DEROctetString(D)));
    };
  }

  BigInteger challenge(
      ASN1Encodable key, ASN1Encodable ciphertext, byte[] D, ASN1Encodable a, ASN1Encodable b) {
    byte[] seed =
        der(
            sequence(
                new DERGeneralString("DECRYPTION"), key, ciphertext, new DEROctetString(D), a, b));
    return draw(seed, group.q());
  }

  /** The first number below q in the stream of a seed. */
  static BigInteger draw(byte[] seed, BigInteger q) {
    int width = FixedWidth.bytesFor(q);
    var stream = new ByteArrayOutputStream();
    long counter = 0;
    for (int draw = 0; ; draw++) {
      while (stream.size() < (draw + 1) * width) {
        byte[] prefix = ByteBuffer.allocate(Long.BYTES).putLong(++counter).array();
        stream.writeBytes(HashFunction.SHA_256.of(prefix, seed));
      }
      BigInteger k =
          FixedWidth.get(stream.toByteArray(), draw, width)
              .mod(BigInteger.ONE.shiftLeft(q.bitLength()));
      if (k.compareTo(q) < 0) {
        return k;
      }
    }
  }
}
