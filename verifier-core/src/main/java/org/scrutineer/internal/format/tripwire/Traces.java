package org.scrutineer.internal.format.tripwire;

import static org.scrutineer.internal.format.tripwire.TripWireCheck.COINS;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.base.Range;

/** The trip wires, rebuilt from the coins that their auditors revealed. */
final class Traces {
  private static final int BATCH = 64;

  /** One auditor's trip wires: at each layer, the digest of each one's ciphertext. */
  record OfAuditor(String auditor, List<Entries> layers) {}

  private final List<OfAuditor> proved = new ArrayList<>();
  private final Evidence evidence;
  private final Setup setup;
  private final Compute compute;

  Traces(Evidence evidence, Compute compute) {
    this.evidence = evidence;
    this.compute = compute;
    setup = evidence.setup();
  }

  /** Only coins that give the posted trip wires yield a trace, so false ones frame nobody. */
  void rebuild(Plan plan, Ledger ledger) {
    List<List<Kem.PublicKey>> keys = evidence.keys().layers().orElse(List.of());
    if (keys.isEmpty()) {
      return;
    }
    for (Post wires : evidence.chain().all(Kind.TRIP_WIRES)) {
      for (Post coins : evidence.chain().all(Kind.COINS)) {
        if (coins.author().equals(wires.author())) {
          List<Entries> layers = rebuild(keys, coins, evidence.list(wires));
          int matched = layers.get(0).size();
          String problem =
              PostChecks.seedProblem(coins, "the list in " + wires.file() + " from row " + matched);
          boolean holds =
              matched == setup.tripWiresPerAuditor() && matched == evidence.list(wires).size();
          if (ledger.require(plan.of(coins), COINS, coins, holds, problem)) {
            proved.add(new OfAuditor(coins.author(), layers));
            plan.of(coins)
                .trace("firstTrace", layers.stream().map(rows -> rows.get(0).array()).toList());
          }
        }
      }
    }
  }

  /** The traces of the trip wires before the first that is not the posted one. */
  private List<Entries> rebuild(List<List<Kem.PublicKey>> keys, Post coins, PostedList posted) {
    int width = setup.suite().level().hash().outputBytes();
    List<Entries> layers = keys.stream().map(layer -> new Entries(compute.spool(), width)).toList();
    if (coins.value().length() != Onions.SEED_BYTES) {
      return layers;
    }
    // No coins give an entry of the wrong length, so rebuilding stops there. Otherwise a list of
    // tiny entries would cost one whole onion each.
    int misfit = posted.wrongLength().nextSetBit(0);
    int count = Math.min(misfit < 0 ? posted.size() : misfit, setup.tripWiresPerAuditor());
    for (Range batch : Range.chunks(count, BATCH * compute.workers().threads())) {
      List<List<byte[]>> traces =
          compute
              .workers()
              .map(
                  batch.size(),
                  i ->
                      evidence
                          .onions()
                          .trace(keys, coins.author(), coins.value(), batch.from() + i));
      for (List<byte[]> trace : traces) {
        if (!posted.digests().get(layers.get(0).size()).equals(new Bytes(trace.get(0)))) {
          return layers;
        }
        IntStream.range(0, trace.size()).forEach(L -> layers.get(L).append(trace.get(L)));
      }
    }
    return layers;
  }

  List<OfAuditor> proved() {
    return proved;
  }

  /** Whether every auditor's trip wires are known. */
  boolean complete() {
    return proved.size() == setup.auditors().size();
  }
}
