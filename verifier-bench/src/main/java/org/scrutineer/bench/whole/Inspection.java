package org.scrutineer.bench.whole;

import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.scrutineer.internal.run.Request;
import org.scrutineer.internal.run.Run;
import org.scrutineer.report.Report;
import org.scrutineer.report.Verdict;

/** Reading 1,000 ballots as {@code scrutineer inspect} does: parsing, hashing and membership. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class Inspection extends Whole {
  @Param({"verificatum", "egk", "ivxv", "voteproof"})
  public String format;

  @Override
  String prover() {
    return format + " --ballots 1000";
  }

  @Benchmark
  public Report inspect() {
    return require(Verdict.INCONCLUSIVE, Run.inspect(List.of(transcript), Request.defaults()));
  }
}
