package org.scrutineer.bench.parts;

import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.scrutineer.bench.Groups;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.engine.fast.FastEngine;
import org.scrutineer.internal.engine.fast.Kernel;
import org.scrutineer.internal.engine.fast.Workspace;
import org.scrutineer.internal.run.Engines;

/** A full batch of {@link Workspace#multiply}. The score is for one product. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public abstract class Multiplication extends Part {
  private static final int BATCH = Workspace.MAX_BATCH;

  @Param({"java", "gmp", "simd"})
  public String engine;

  private final int[] left = IntStream.range(0, BATCH).toArray();
  private final int[] right = IntStream.range(BATCH, 2 * BATCH).toArray();
  private Workspace workspace;

  abstract String groupName();

  abstract Kernel kernel(Group group);

  abstract byte[] records(Group group, int count);

  final FastEngine fastEngine() {
    return (FastEngine) Engines.named(engine);
  }

  @Setup
  public void load() {
    Group group = Groups.open(groupName(), Engines.AUTO);
    workspace = kernel(group).newWorkspace();
    workspace.reserve(3 * BATCH);
    workspace.load(records(group, 2 * BATCH), 0);
    Groups.close(group);
  }

  @TearDown
  public void close() {
    workspace.close();
  }

  @Benchmark
  @OperationsPerInvocation(BATCH)
  @OutputTimeUnit(TimeUnit.NANOSECONDS)
  public void multiply() {
    workspace.multiply(left, right, BATCH, 2 * BATCH);
  }
}
