package org.scrutineer.bench.whole;

import org.openjdk.jmh.annotations.Param;

/** The cast ballots and one mix. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class Egk extends OnEachEngine {
  @Param({"P-256", "Integer4096"})
  public String group;

  @Param({"10", "300"})
  public int ballots;

  @Param({"34"})
  public int width;

  @Override
  String prover() {
    return "egk --group %s --ballots %s --width %s".formatted(group, ballots, width);
  }
}
