package org.scrutineer.bench.whole;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.scrutineer.Options;
import org.scrutineer.Scrutineer;
import org.scrutineer.bench.Inputs;
import org.scrutineer.report.Report;
import org.scrutineer.report.Verdict;

/** How a whole transcript is timed: from its files to the report, on all cores, with warm code. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 1, time = 3)
@Measurement(iterations = 3, time = 1)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public abstract class Whole {
  Path transcript;

  /** The command line of the provers that writes the transcript. */
  abstract String prover();

  @Setup
  public void prove() throws IOException, InterruptedException {
    transcript = Inputs.proved(prover());
  }

  final Report verifyOn(String engine) {
    return require(
        Verdict.VALID, Scrutineer.verify(transcript, Options.defaults().withEngine(engine)));
  }

  /** A run that ends early would be timed as a fast one. */
  static Report require(Verdict expected, Report report) {
    if (report.verdict() != expected) {
      throw new IllegalStateException(
          report.verdict() + ": " + report.transcripts().get(0).summary());
    }
    return report;
  }
}
