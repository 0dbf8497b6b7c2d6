package org.scrutineer.bench.whole;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.scrutineer.internal.run.Engines;
import org.scrutineer.report.Report;

/** A verification whose engine is not the point. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public abstract class OnBestEngine extends Whole {
  @Param(Engines.AUTO)
  public String engine;

  @Benchmark
  public Report verify() {
    return verifyOn(engine);
  }
}
