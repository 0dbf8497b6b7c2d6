package org.scrutineer.bench.parts;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.scrutineer.internal.hash.CounterPrg;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.hash.RecursiveHash;

/** Hashing 1 MiB, in each of the ways that the formats do. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class Hashing extends Part {
  private static final int BYTES = 1 << 20;
  private static final int NUMBER_BITS = 3072;

  @Param({"SHA_256", "SHA_512", "SHA3_256"})
  public HashFunction function;

  private final byte[] bytes = new byte[BYTES];
  private List<BigInteger> numbers;

  @Setup
  public void fill() {
    var random = new Random(0);
    random.nextBytes(bytes);
    numbers =
        Stream.generate(() -> new BigInteger(NUMBER_BITS, random))
            .limit(BYTES / (NUMBER_BITS / Byte.SIZE))
            .toList();
  }

  @Benchmark
  public byte[] digest() {
    return function.of(bytes);
  }

  @Benchmark
  public byte[] recursive() {
    return new RecursiveHash(function::newDigest, false).of(numbers);
  }

  @Benchmark
  public byte[] expand() {
    return new CounterPrg(function, new byte[function.outputBytes()]).nextBytes(BYTES);
  }
}
