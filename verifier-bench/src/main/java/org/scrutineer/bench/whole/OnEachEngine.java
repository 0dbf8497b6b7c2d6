package org.scrutineer.bench.whole;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.scrutineer.report.Report;

/** A verification that is timed on each engine. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public abstract class OnEachEngine extends Whole {
  @Param({"java", "gmp", "simd"})
  public String engine;

  @Benchmark
  public Report verify() {
    return verifyOn(engine);
  }
}
