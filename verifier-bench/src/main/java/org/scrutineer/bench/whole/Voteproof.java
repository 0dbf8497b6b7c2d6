package org.scrutineer.bench.whole;

import org.openjdk.jmh.annotations.Param;

/**
 * A box of ballots with proofs of vote correctness, in voteproof/1 or, aggregated, in voteproof/2.
 */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class Voteproof extends OnEachEngine {
  @Param({
    "P-256",
    "P-384",
    "P-256 --aggregated",
    "P-384 --aggregated",
    "ristretto255 --aggregated"
  })
  public String group;

  @Param({"10", "500"})
  public int ballots;

  @Override
  String prover() {
    return "voteproof --curve %s --ballots %s".formatted(group, ballots);
  }
}
