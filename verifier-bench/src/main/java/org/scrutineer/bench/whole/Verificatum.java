package org.scrutineer.bench.whole;

import org.openjdk.jmh.annotations.Param;
import org.scrutineer.bench.Groups;

/** One shuffle and its decryption. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class Verificatum extends OnEachEngine {
  @Param({"P-256", "modp2048q256", "modp3072"})
  public String group;

  @Param({"100", "5000"})
  public int ballots;

  @Override
  String prover() {
    return "verificatum --group %s --ballots %s".formatted(Groups.text(group), ballots);
  }
}
