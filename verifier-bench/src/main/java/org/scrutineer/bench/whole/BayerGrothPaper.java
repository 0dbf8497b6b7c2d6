package org.scrutineer.bench.whole;

import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.scrutineer.bench.Groups;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.run.Engines;
import org.scrutineer.testvectors.Workbench;
import org.scrutineer.testvectors.swisspost.ProvedShuffle;

/**
 * The setting of Bayer and Groth's paper: a shuffle in 64 rows, with a p of 1024 bits and a q of
 * 160. It times the challenges and the equations, on values that are already in memory.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 2)
@Measurement(iterations = 3)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class BayerGrothPaper {
  private static final int ROWS = 64;

  /** Padded to a multiple of the rows. */
  @Param({"1000", "100000"})
  public int ballots;

  @Param({"java", "gmp", "simd"})
  public String engine;

  private Workbench bench;
  private ProvedShuffle shuffle;

  @Setup
  public void prove() {
    bench = new Workbench("bayer-groth");
    var compute =
        new Compute(
            Engines.named(engine), bench.compute().workers(), bench.compute().spool(), false);
    Group group = Groups.open("modp1024q160", compute);
    shuffle = ProvedShuffle.of(bench, group, ROWS, Range.partsOf(ballots, ROWS), 1);
  }

  @TearDown
  public void close() {
    bench.close();
  }

  @Benchmark
  public void verify() {
    List<String> failing = shuffle.verify();
    if (!failing.isEmpty()) {
      throw new IllegalStateException("an honest shuffle fails " + failing);
    }
  }
}
