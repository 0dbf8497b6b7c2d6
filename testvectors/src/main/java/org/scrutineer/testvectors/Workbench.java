package org.scrutineer.testvectors;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.hash.CounterPrg;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.Spool;
import org.scrutineer.internal.run.Engines;

/** A prover's arithmetic and its coins. The coins follow from a seed, so they keep no secret. */
public final class Workbench implements AutoCloseable {
  private static final int SURPLUS_BITS = 64;

  private final Compute compute;
  private final CounterPrg coins;

  public Workbench(String seed) {
    var workers = new Workers(Runtime.getRuntime().availableProcessors());
    compute = new Compute(Engines.named(Engines.AUTO), workers, new Spool(), false);
    coins = new CounterPrg(HashFunction.SHA_256, seed.getBytes(StandardCharsets.UTF_8));
  }

  public Compute compute() {
    return compute;
  }

  public byte[] bytes(int count) {
    return coins.nextBytes(count);
  }

  public BigInteger bits(int count) {
    return coins.take(count);
  }

  public int below(int bound) {
    return bits(SURPLUS_BITS).mod(BigInteger.valueOf(bound)).intValue();
  }

  public Scalar scalar(Group group) {
    return scalars(group, 1).get(0);
  }

  public ScalarVector scalars(Group group, int count) {
    return group.scalars().reduce(count, () -> bits(group.q().bitLength() + SURPLUS_BITS));
  }

  public int[] permutation(int size) {
    int[] order = IntStream.range(0, size).toArray();
    for (int i = size - 1; i > 0; i--) {
      int j = below(i + 1);
      int held = order[i];
      order[i] = order[j];
      order[j] = held;
    }
    return order;
  }

  @Override
  public void close() {
    compute.workers().close();
    compute.spool().close();
  }
}
