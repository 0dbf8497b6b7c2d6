package org.scrutineer.bench.parts;

import java.math.BigInteger;
import java.util.Random;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Param;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.engine.fast.Kernel;

/** Multiplication modulo a group's prime p. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class FieldMultiplication extends Multiplication {
  @Param({
    "P-256",
    "P-384",
    "P-521",
    "modp1024",
    "modp2048",
    "modp3072",
    "modp3248",
    "modp4096",
    "modp15492"
  })
  public String group;

  @Override
  String groupName() {
    return group;
  }

  @Override
  Kernel kernel(Group opened) {
    return fastEngine().kernel(opened.p());
  }

  @Override
  byte[] records(Group opened, int count) {
    var random = new Random(0);
    BigInteger p = opened.p();
    Stream<BigInteger> residues =
        Stream.generate(() -> new BigInteger(p.bitLength(), random).mod(p));
    return FixedWidth.of(opened.numberBytes(), residues.limit(count).toArray(BigInteger[]::new));
  }
}
