package org.scrutineer.bench.whole;

import org.openjdk.jmh.annotations.Param;

/** A count from the ballot box to the tally: on P-384 in 2025, at 3072 bits in 2024. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class Ivxv extends OnEachEngine {
  @Param({"2025", "2024"})
  public String variant;

  @Param({"100", "2000"})
  public int ballots;

  @Override
  String prover() {
    return "ivxv --variant %s --ballots %s".formatted(variant, ballots);
  }
}
