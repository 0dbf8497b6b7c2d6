package org.scrutineer.bench.whole;

import org.openjdk.jmh.annotations.Param;
import org.scrutineer.bench.Groups;

/** The four groups of Verificatum's complexity analysis, with 2 of 3 parties as there. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class VerificatumGroups extends OnBestEngine {
  @Param({"P-256/20000", "P-521/5000", "modp3248/1000", "modp15492/20"})
  public String groupAndBallots;

  @Param({"decryption", "shuffling", "mixing"})
  public String type;

  @Override
  String prover() {
    String[] words = groupAndBallots.split("/", 2);
    return "verificatum --threshold 2 --parties 3 --type %s --group %s --ballots %s"
        .formatted(type, Groups.text(words[0]), words[1]);
  }
}
