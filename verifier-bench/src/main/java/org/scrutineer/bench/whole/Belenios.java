package org.scrutineer.bench.whole;

import org.openjdk.jmh.annotations.Param;

/**
 * The archive of an election with one question and two trustees. A mixed question is shuffled
 * twice.
 */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class Belenios extends OnEachEngine {
  @Param({"Ed25519", "Ed25519 --mixed", "RFC-3526-2048 --mixed", "BELENIOS-2048"})
  public String setting;

  @Param({"10", "2000"})
  public int ballots;

  @Override
  String prover() {
    return "belenios --group %s --ballots %s".formatted(setting, ballots);
  }
}
