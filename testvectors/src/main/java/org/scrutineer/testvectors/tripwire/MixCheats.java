package org.scrutineer.testvectors.tripwire;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** What an auditor or a mixer may do to its shuffled output before it signs. */
record MixCheats(Election election, String party, List<Entry> output, Supplier<Entry> forgery) {
  void apply() {
    if (election.does(party, Cheat.REPLACES_BLINDLY)) {
      // After the shuffle the first rows are as good as any.
      for (int row = 0; row < Math.min(election.blindChanges, output.size()); row++) {
        output.set(row, forgery.get());
      }
    }
    onFirst(Cheat.DROPS_TRIP_WIRE, true, output::remove);
    onFirst(Cheat.REPLACES_TRIP_WIRE, true, row -> output.set(row, forgery.get()));
    onFirst(Cheat.DROPS_BALLOT, false, output::remove);
    onFirst(Cheat.REPLACES_BALLOT, false, row -> output.set(row, forgery.get()));
    onFirst(Cheat.REPEATS, false, row -> output.set(row, output.get((row + 1) % output.size())));
    onFirst(Cheat.WRONG_LENGTH, false, row -> output.set(row, output.get(row).longer()));
    onFirst(
        Cheat.OVERSIZED_ENTRY,
        false,
        row -> output.set(row, output.get(row).resized(election.oversizeBytes)));
    if (election.does(party, Cheat.STUFFS)) {
      output.add(forgery.get());
    }
  }

  /** Acts on the first trip wire or on the first ballot. */
  private void onFirst(Cheat cheat, boolean wire, IntConsumer action) {
    if (election.does(party, cheat)) {
      IntStream.range(0, output.size())
          .filter(row -> output.get(row).wire() == wire)
          .findFirst()
          .ifPresent(action);
    }
  }
}
