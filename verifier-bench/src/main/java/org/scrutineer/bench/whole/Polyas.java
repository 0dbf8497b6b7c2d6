package org.scrutineer.bench.whole;

import org.openjdk.jmh.annotations.Param;

/** The boards of an election, in packets of 400. With 28 candidates a ballot is two ciphertexts. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class Polyas extends OnEachEngine {
  @Param({"4", "28"})
  public int candidates;

  @Param({"10", "2000"})
  public int ballots;

  @Override
  String prover() {
    return "polyas --candidates %s --ballots %s".formatted(candidates, ballots);
  }
}
