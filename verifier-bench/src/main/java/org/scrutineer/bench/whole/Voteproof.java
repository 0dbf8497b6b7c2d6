package org.scrutineer.bench.whole;

import org.openjdk.jmh.annotations.Param;

/** A box of ballots with proofs of vote correctness. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class Voteproof extends OnEachEngine {
  @Param({"P-256", "P-384"})
  public String group;

  @Param({"10", "500"})
  public int ballots;

  @Override
  String prover() {
    return "voteproof --curve %s --ballots %s".formatted(group, ballots);
  }
}
