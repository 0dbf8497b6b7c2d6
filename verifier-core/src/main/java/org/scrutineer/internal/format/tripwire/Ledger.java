package org.scrutineer.internal.format.tripwire;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Stage;

/** Settles the checks on signed posts, and knows which failure decides the blame. */
final class Ledger {
  private record Failure(Check check, Post post) {}

  private static final Comparator<Failure> FIRST =
      Comparator.<Failure>comparingInt(failure -> TripWireCheck.rank(failure.check))
          .thenComparingInt(failure -> failure.post.index());

  private Optional<Failure> first = Optional.empty();

  /** Ends a check on a post. It passes if there are no faults. */
  boolean settle(Stage stage, Check check, Post post, Stream<Fault> faults) {
    boolean holds = charge(stage, check, post, faults);
    stage.finish(check);
    return holds;
  }

  boolean require(Stage stage, Check check, Post post, boolean holds, String otherwise) {
    return settle(stage, check, post, holds ? Stream.empty() : Stream.of(post.fault(otherwise)));
  }

  /** Records faults without ending the check, and says whether there were none. */
  boolean charge(Stage stage, Check check, Post post, Stream<Fault> faults) {
    var listed = faults.limit(Stage.LISTED + 1).toList();
    listed.forEach(fault -> stage.fail(check, fault.by(post.author())));
    if (!listed.isEmpty()) {
      first = Stream.concat(first.stream(), Stream.of(new Failure(check, post))).min(FIRST);
    }
    return listed.isEmpty();
  }

  Optional<String> culprit() {
    return first.map(failure -> failure.post.author());
  }
}
