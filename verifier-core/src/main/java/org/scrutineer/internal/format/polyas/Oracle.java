package org.scrutineer.internal.format.polyas;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.scrutineer.internal.base.FixedWidth.word;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bouncycastle.crypto.digests.SHA512Digest;
import org.bouncycastle.crypto.macs.HMac;
import org.bouncycastle.crypto.params.KeyParameter;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;

/**
 * The hash U of spec/polyas.md, and the generators. An instance holds what has been hashed so far.
 */
public final class Oracle {
  private static final byte[] PURPOSE = "generator\0Polyas".getBytes(US_ASCII);
  private static final int SCALAR_BYTES = 32;

  /** The base h of commitments is the generator with this number, and h_1 the next. */
  private static final int FIRST_GENERATOR = 10;

  private final BigInteger q;
  private final SHA512Digest digest;

  public Oracle(Group group) {
    this(group.q(), new SHA512Digest());
  }

  private Oracle(BigInteger q, SHA512Digest digest) {
    this.q = q;
    this.digest = digest;
  }

  /** A copy that has also hashed these. */
  public Oracle with(List<byte[]> parts) {
    var longer = new SHA512Digest(digest);
    parts.forEach(part -> longer.update(part, 0, part.length));
    return new Oracle(q, longer);
  }

  /** U of all that has been hashed, and then of these. */
  public BigInteger U(List<byte[]> parts) {
    byte[] seed = new byte[digest.getDigestSize()];
    with(parts).digest.doFinal(seed, 0);
    return IntStream.iterate(1, i -> i + 1)
        .mapToObj(i -> block(seed, i, SCALAR_BYTES))
        .filter(draw -> draw.compareTo(q) < 0)
        .findFirst()
        .orElseThrow();
  }

  private static BigInteger block(byte[] seed, int i, int length) {
    var mac = new HMac(new SHA512Digest());
    mac.init(new KeyParameter(org.bouncycastle.util.Arrays.concatenate(seed, word(i))));
    Stream.of(word(0), PURPOSE, word(length)).forEach(part -> mac.update(part, 0, part.length));
    byte[] output = new byte[mac.getMacSize()];
    mac.doFinal(output, 0);
    return new BigInteger(1, output, 0, length);
  }

  /**
   * h, and then h_1 to h_count. Each has a stream of its own, and all that are still open draw
   * together.
   */
  public static ElementVector generators(CurveGroup curve, int count) {
    BigInteger p = curve.p();
    Element[] found = new Element[count + 1];
    List<Integer> open = IntStream.range(0, found.length).boxed().toList();
    for (int i = 1; !open.isEmpty(); i++) {
      int round = i;
      List<BigInteger> draws = open.stream().map(j -> draw(FIRST_GENERATOR + j, round)).toList();
      List<Optional<Element>> points =
          curve.pointsAt(draws.stream().map(w -> w.mod(p)).toList(), CurveGroup.Root.POWER);
      for (int k = 0; k < draws.size(); k++) {
        BigInteger w = draws.get(k);
        if (w.compareTo(p.shiftLeft(1)) < 0 && points.get(k).isPresent()) {
          found[open.get(k)] =
              w.compareTo(p) < 0 ? points.get(k).get().inverse() : points.get(k).get();
        }
      }
      open = open.stream().filter(j -> found[j] == null).toList();
    }
    return ElementVector.of(curve, List.of(found));
  }

  private static BigInteger draw(int j, int round) {
    byte[] seed =
        org.bouncycastle.util.Arrays.concatenate("Polyasggen".getBytes(US_ASCII), word(j));
    return block(seed, round, SCALAR_BYTES + 1).mod(BigInteger.ZERO.setBit(8 * SCALAR_BYTES + 1));
  }
}
