package org.scrutineer.internal.algebra;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.bouncycastle.crypto.ec.CustomNamedCurves;
import org.bouncycastle.math.ec.ECPoint;
import org.junit.jupiter.api.Test;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.engine.fast.java.JavaEngine;
import org.scrutineer.internal.input.Spool;

class EncodingTest {
  private final Compute compute = new Compute(new JavaEngine(), new Workers(1), new Spool(), false);
  private final CurveGroup curve = CurveGroup.named("P-256", compute).orElseThrow();

  @Test
  void pointsAreWrittenAndReadAsInSec1() {
    ECPoint g = CustomNamedCurves.getByName("P-256").getG();
    for (int k = 1; k <= 6; k++) {
      Element ours = curve.generator().pow(curve.scalars().of(k));
      for (boolean compressed : new boolean[] {true, false}) {
        Encoding encoding = compressed ? Encoding.compressed(curve) : Encoding.uncompressed(curve);
        byte[] theirs = g.multiply(BigInteger.valueOf(k)).getEncoded(compressed);

        assertThat(encoding.encode(ours)).isEqualTo(theirs);
        assertThat(read(encoding, theirs)).contains(ours);

        theirs[0] = 5;
        assertThat(encoding.isWellFormed(theirs, 0)).isFalse();
        assertThat(read(encoding, theirs)).isEmpty();
      }
    }
  }

  @Test
  void infinityIsReadOnlyWhereTheFormatSpellsIt() {
    Encoding withInfinity = Encoding.compressed(curve, (byte) 0xff);
    assertThat(withInfinity.encode(curve.identity())).hasSize(33).containsOnly(0xff);
    assertThat(read(withInfinity, withInfinity.encode(curve.identity())))
        .contains(curve.identity());

    for (Encoding without :
        List.of(Encoding.plain(curve), Encoding.uncompressed(curve), Encoding.compressed(curve))) {
      assertThat(read(without, without.encode(curve.identity()))).isEmpty();
    }
  }

  static Optional<Element> read(Encoding encoding, byte[] written) {
    Candidates column = encoding.candidates();
    encoding.add(column, written, 0);
    Admission admission = encoding.group().admit(List.of(column));
    return admission.allMembers()
        ? Optional.of(admission.columns().get(0).get(0))
        : Optional.empty();
  }
}
