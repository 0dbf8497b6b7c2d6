package org.scrutineer.bench.parts;

import java.math.BigInteger;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.scrutineer.bench.Groups;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.ScalarVector;

/** One product of {@code size} powers. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class MultiExponentiation extends InGroup {
  @Param({"4", "64", "1024", "16384"})
  public int size;

  @Param("256")
  public int exponentBits;

  private ElementVector bases;
  private ScalarVector exponents;

  @Override
  void prepare() {
    var random = new Random(0);
    bases = Groups.generators(opened, size);
    exponents = opened.scalars().reduce(size, () -> new BigInteger(exponentBits, random));
  }

  @Benchmark
  public Element multiExp() {
    return bases.multiExp(exponents);
  }
}
