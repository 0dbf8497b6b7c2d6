package org.scrutineer.bench.whole;

import org.openjdk.jmh.annotations.Param;

/** A whole board. Its ciphers use no engine. */
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class TripWire extends OnBestEngine {
  @Param({"mlkem768", "mlkem1024", "frodo976"})
  public String suite;

  @Param({"10", "200"})
  public int senders;

  @Override
  String prover() {
    return "tripwire --suite %s --senders %s --trip-wires %s"
        .formatted(suite, senders, senders / 2);
  }
}
