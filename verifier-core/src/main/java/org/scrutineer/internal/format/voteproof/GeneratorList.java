package org.scrutineer.internal.format.voteproof;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bouncycastle.crypto.hash2curve.HashToCurveProfile;
import org.bouncycastle.crypto.hash2curve.HashToEllipticCurve;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.proof.Bulletproof;

/** Hashes labels to the generators H, U, g_0 to g_15 and h_0 to h_15. */
final class GeneratorList {
  /** The curves for which RFC 9380 has a suite that is used here. */
  static final Map<String, HashToCurveProfile> SUITES =
      Map.of(
          "P-256", HashToCurveProfile.P256_XMD_SHA_256,
          "P-384", HashToCurveProfile.P384_XMD_SHA_384);

  private static final String PROTOTYPE_PREFIX = "BulletproofsDoesNotNeedTrustedSetup";

  private GeneratorList() {}

  static Bulletproof.Generators sound(CurveGroup curve) {
    String hash = curve.name().replace("P-", "SHA-");
    String suite = curve.name().replace("-", "") + "_XMD:" + hash + "_SSWU_RO_";
    String tag = SoundProfile.NAME + "-generators-with-" + suite;
    return of(curve, labels("g", "h").map(byRfc9380(curve, tag)));
  }

  static Bulletproof.Generators prototype(CurveGroup curve) {
    Function<String, byte[]> map =
        SUITES.containsKey(curve.name()) ? byRfc9380(curve, "") : label -> byTrial(curve, label);
    return of(curve, labels("Hg", "Hh").map(PROTOTYPE_PREFIX::concat).map(map));
  }

  /** The same points as members of an equal group. */
  static Bulletproof.Generators on(CurveGroup curve, Bulletproof.Generators old) {
    Stream<List<Element>> all = Stream.of(List.of(old.H(), old.U()), old.g(), old.h());
    return of(curve, all.flatMap(List::stream).map(Element::record));
  }

  private static Bulletproof.Generators of(CurveGroup curve, Stream<byte[]> records) {
    List<Element> all = Setting.members(curve, records.toList());
    int firstH = 2 + Setting.BITS;
    return new Bulletproof.Generators(
        curve.generator(),
        all.get(0),
        all.get(1),
        all.subList(2, firstH),
        all.subList(firstH, all.size()));
  }

  private static Stream<String> labels(String g, String h) {
    return Stream.concat(
        Stream.of("H", "U"),
        Stream.of(g, h).flatMap(list -> IntStream.range(0, Setting.BITS).mapToObj(i -> list + i)));
  }

  private static Function<String, byte[]> byRfc9380(CurveGroup curve, String tag) {
    var suite = HashToEllipticCurve.getInstance(SUITES.get(curve.name()), tag);
    return label -> {
      byte[] encoded = suite.hashToCurve(label.getBytes(US_ASCII)).getEncoded(false);
      return Arrays.copyOfRange(encoded, 1, encoded.length);
    };
  }

  /** The first point whose x is the hash of a counter and the label, read with a sign. */
  private static byte[] byTrial(CurveGroup curve, String label) {
    Iterator<BigInteger> draws =
        Stream.iterate(0, j -> j + 1)
            .map(j -> new BigInteger(HashFunction.SHA_256.of((j + label).getBytes(US_ASCII))))
            .iterator();
    return curve.pointsFrom(1, draws::next, CurveGroup.Root.POWER).get(0).record();
  }
}
