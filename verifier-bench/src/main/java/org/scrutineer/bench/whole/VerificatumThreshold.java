package org.scrutineer.bench.whole;

import org.openjdk.jmh.annotations.Param;
import org.scrutineer.bench.Groups;

/** The growth with the number of parties that shuffle or decrypt, out of 3. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class VerificatumThreshold extends OnBestEngine {
  @Param({"P-256"})
  public String group;

  @Param({"10000"})
  public int ballots;

  @Param({"decryption", "shuffling"})
  public String type;

  @Param({"1", "2", "3"})
  public int threshold;

  @Override
  String prover() {
    return "verificatum --parties 3 --threshold %s --type %s --group %s --ballots %s"
        .formatted(threshold, type, Groups.text(group), ballots);
  }
}
