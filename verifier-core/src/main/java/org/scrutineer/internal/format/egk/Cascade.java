package org.scrutineer.internal.format.egk;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.Unverifiable;

/**
 * Follows the ballots through the mixes, whose order no file records. No order makes a false record
 * valid.
 */
final class Cascade {
  /** Each try of one mix after another costs one pass of hashing. */
  private static final int MOST_TO_ORDER = 12;

  private final List<MixVerifier> waiting;
  private final List<MixVerifier> done = new ArrayList<>();
  private final boolean orderIsGiven;

  /** Plans a stage for each mix. */
  Cascade(Election election, List<MixFolder> mixes, boolean orderIsGiven, Audit audit) {
    this.orderIsGiven = orderIsGiven;
    waiting =
        new ArrayList<>(mixes.stream().map(mix -> new MixVerifier(election, mix, audit)).toList());
  }

  /** Returns the mixes from first to last. */
  List<MixVerifier> verify(BallotBox box, Stage ballotStage) {
    waiting.forEach(mix -> mix.read(box.size(), box.width()));
    boolean searching = !orderIsGiven && waiting.size() <= MOST_TO_ORDER;
    while (!waiting.isEmpty()) {
      Optional<Ciphertexts> input;
      MixVerifier next = waiting.get(0);
      if (done.isEmpty()) {
        // Padding can make this far larger than the ballots, so it waits for an output of that
        // size.
        input =
            next.canVerify()
                ? Optional.of(
                    box.firstInput(next.mix.seed().orElseThrow(), next.mix.name(), ballotStage))
                : Optional.empty();
      } else {
        input = done.get(done.size() - 1).output();
        next = searching && waiting.size() > 1 ? successorOf(input) : next;
      }
      if (!orderIsGiven
          && !searching
          && !done.isEmpty()
          && next.canVerify()
          && input.isPresent()
          && !next.follows(input.get())) {
        throw new Unverifiable(
            "the mixes may not have run in the order of their names, and only "
                + MOST_TO_ORDER
                + " are put in order: give it with --mix-order");
      } else if (next.canVerify()) {
        input.ifPresent(next::verify);
      }
      waiting.remove(next);
      done.add(next);
    }
    return done;
  }

  /** If no proof fits, the fault lies with a mix that follows no other either. */
  private MixVerifier successorOf(Optional<Ciphertexts> input) {
    return waiting.stream()
        .filter(mix -> input.filter(mix::follows).isPresent())
        .findFirst()
        .or(() -> waiting.stream().filter(mix -> !followsAnother(mix)).findFirst())
        .orElse(waiting.get(0));
  }

  private boolean followsAnother(MixVerifier mix) {
    return waiting.stream()
        .anyMatch(other -> !other.equals(mix) && other.output().filter(mix::follows).isPresent());
  }
}
