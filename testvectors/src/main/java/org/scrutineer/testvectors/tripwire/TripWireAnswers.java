package org.scrutineer.testvectors.tripwire;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.scrutineer.internal.format.tripwire.Bytes;
import org.scrutineer.internal.format.tripwire.CipherSuite;
import org.scrutineer.internal.format.tripwire.Kem;
import org.scrutineer.internal.format.tripwire.Onions;
import org.scrutineer.internal.format.tripwire.Setup;
import org.scrutineer.internal.format.tripwire.Setup.Party;
import org.scrutineer.testvectors.KnownAnswer;
import org.scrutineer.testvectors.Workbench;

/** Known answers for the derivations of a trip-wire board, in every suite. */
public final class TripWireAnswers {
  private static final String SPEC = "tripwire.md#known-answers";
  private static final String AUTHOR = "auditor-é";

  private TripWireAnswers() {}

  public static List<KnownAnswer> all(Workbench bench) {
    return CipherSuite.ALL.stream().map(suite -> derivations(suite, bench)).toList();
  }

  private static KnownAnswer derivations(CipherSuite suite, Workbench bench) {
    var setup =
        new Setup(
            "Known",
            suite,
            3,
            300,
            party("authority"),
            List.of(party(AUTHOR), party("other")),
            List.of(party("mixer")));
    var onions = new Onions(setup);
    var seed = new Bytes(bench.bytes(Onions.SEED_BYTES));
    List<List<Kem.PublicKey>> keys = new ArrayList<>();
    List<byte[]> keyDigests = new ArrayList<>();
    for (int L = 0; L <= setup.lastLayer(); L++) {
      List<Kem.PublicKey> layer = new ArrayList<>();
      for (Party holder :
          L < setup.lastLayer()
              ? List.of(
                  Stream.concat(setup.auditors().stream(), setup.mixers().stream()).toList().get(L))
              : setup.auditors()) {
        Bytes key = onions.keyPair(holder.name(), L, seed).publicKey();
        layer.add(suite.kem().publicKey(key).orElseThrow());
        keyDigests.add(suite.hash().of(key.array()));
      }
      keys.add(layer);
    }
    int t = 256;
    return new KnownAnswer(
        "tripwire/derivations",
        SPEC,
        Map.of("suite", suite.name(), "seed", seed.array(), "t", t),
        Map.of(
            "S", setup.hash().array(),
            "keys", keyDigests,
            "coins", onions.coins(AUTHOR, seed, t).of(setup.lastLayer(), 1),
            "trace", onions.trace(keys, AUTHOR, seed, t)));
  }

  /** A verification key is only hashed here, so a short one stands in for it. */
  private static Party party(String name) {
    return new Party(name, new Bytes(new byte[] {0, 1}));
  }
}
