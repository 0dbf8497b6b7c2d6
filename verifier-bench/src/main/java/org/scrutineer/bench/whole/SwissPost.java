package org.scrutineer.bench.whole;

import org.openjdk.jmh.annotations.Param;

/** One ballot box through all five components, at 3072 bits. */
public class SwissPost extends OnEachEngine {
  @Param({"10", "900"})
  public int ballots;

  @Override
  String prover() {
    return "swisspost --votes " + ballots;
  }
}
