package org.scrutineer.bench.whole;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.scrutineer.Options;
import org.scrutineer.Scrutineer;
import org.scrutineer.report.Report;
import org.scrutineer.report.Verdict;

/**
 * A whole signed election of three questions and an election by lists, with 100 votes in each box.
 * Its replies are short, or it would take hours to write.
 */
public class SwissPostAudit extends Whole {
  @Param({"2", "20"})
  public int boxes;

  @Override
  String prover() {
    return "swisspost --votes 100 --questions 3 --lists --secret-bits 32 --boxes " + boxes;
  }

  @Benchmark
  public Report verify() {
    return require(
        Verdict.VALID,
        Scrutineer.verify(transcript, Options.defaults().withTrust(transcript.resolve("trust"))));
  }
}
