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
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.Ristretto255;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.proof.Bulletproof;

/** Hashes labels to the generators H, U, and so many each of g_i and h_i. */
final class GeneratorList {
  /** The curves for which RFC 9380 has a suite that is used here. */
  static final Map<String, HashToCurveProfile> SUITES =
      Map.of(
          "P-256", HashToCurveProfile.P256_XMD_SHA_256,
          "P-384", HashToCurveProfile.P384_XMD_SHA_384);

  private static final String PROTOTYPE_PREFIX = "BulletproofsDoesNotNeedTrustedSetup";

  private GeneratorList() {}

  static Bulletproof.Generators sound(Edition edition, String name, Compute compute) {
    Stream<String> labels = labels("g", "h", edition.numbers * Setting.BITS);
    String tag = edition.text + "-generators-with-";
    if (name.equals(Edition.RISTRETTO)) {
      return of(
          Ristretto255.on(compute)
              .hashToGroup(
                  labels.map(label -> label.getBytes(US_ASCII)).toList(),
                  (tag + Ristretto255.SUITE).getBytes(US_ASCII))
              .toList());
    }
    CurveGroup curve = CurveGroup.named(name, compute).orElseThrow();
    return of(
        curve,
        labels.map(
            byRfc9380(
                curve,
                tag + name.replace("-", "") + "_XMD:" + name.replace("P-", "SHA-") + "_SSWU_RO_")));
  }

  static Bulletproof.Generators prototype(CurveGroup curve) {
    Function<String, byte[]> map =
        SUITES.containsKey(curve.name()) ? byRfc9380(curve, "") : label -> byTrial(curve, label);
    return of(curve, labels("Hg", "Hh", Setting.BITS).map(PROTOTYPE_PREFIX::concat).map(map));
  }

  /** The same points as members of an equal group. */
  static Bulletproof.Generators on(Group curve, Bulletproof.Generators old) {
    Stream<List<Element>> all = Stream.of(List.of(old.H(), old.U()), old.g(), old.h());
    return of(curve, all.flatMap(List::stream).map(Element::record));
  }

  private static Bulletproof.Generators of(Group curve, Stream<byte[]> records) {
    return of(Setting.members(curve, records.toList()));
  }

  private static Bulletproof.Generators of(List<Element> all) {
    int firstH = 1 + all.size() / 2;
    return new Bulletproof.Generators(
        all.get(0).group().generator(),
        all.get(0),
        all.get(1),
        all.subList(2, firstH),
        all.subList(firstH, all.size()));
  }

  private static Stream<String> labels(String g, String h, int count) {
    return Stream.concat(
        Stream.of("H", "U"),
        Stream.of(g, h).flatMap(list -> IntStream.range(0, count).mapToObj(i -> list + i)));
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
