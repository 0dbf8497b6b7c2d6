package org.scrutineer.bench.whole;

import org.openjdk.jmh.annotations.Param;

/**
 * A file of bayergroth/1 in the settings of the paper's table 2, and the same rows with no fold.
 */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class BayerGrothFile extends OnEachEngine {
  @Param({"16", "16 --folds 4", "64", "64 --folds 4,4"})
  public String rows;

  @Param({"256", "100000"})
  public int ballots;

  @Override
  String prover() {
    return "bayergroth --rows %s --ballots %s".formatted(rows, ballots);
  }
}
