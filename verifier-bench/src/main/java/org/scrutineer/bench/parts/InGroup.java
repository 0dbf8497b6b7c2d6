package org.scrutineer.bench.parts;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;
import org.scrutineer.bench.Groups;
import org.scrutineer.internal.algebra.Group;

/** A part that is timed in each kind of group, on each engine. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public abstract class InGroup extends Part {
  @Param({"P-256", "P-384", "P-521", "modp2048q256", "modp3072"})
  public String group;

  @Param({"java", "gmp", "simd"})
  public String engine;

  Group opened;

  /** Makes the benchmark's operands in the group that was just opened. */
  void prepare() {}

  /** Anew for each iteration, since a spool only grows. */
  @Setup(Level.Iteration)
  public void open() {
    opened = Groups.open(group, engine);
    prepare();
  }

  @TearDown(Level.Iteration)
  public void close() {
    Groups.close(opened);
  }
}
