package org.scrutineer.bench.whole;

import org.openjdk.jmh.annotations.Param;
import org.scrutineer.bench.Groups;

/** The growth with the widths of the key and the ciphertexts, for 2 of 3 parties. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class VerificatumWidth extends OnBestEngine {
  @Param({"P-256"})
  public String group;

  @Param({"2000"})
  public int ballots;

  @Param({"decryption", "shuffling"})
  public String type;

  @Param({"1", "3", "5"})
  public int keyWidth;

  @Param({"1", "3", "5"})
  public int width;

  @Override
  String prover() {
    return "verificatum --threshold 2 --parties 3 --key-width %s --width %s --type %s --group %s --ballots %s"
        .formatted(keyWidth, width, type, Groups.text(group), ballots);
  }
}
