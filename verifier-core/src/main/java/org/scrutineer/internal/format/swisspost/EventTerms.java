package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_BOUNDS;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_MAXIMA;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.read.Layout;

/**
 * What the election event states beyond what the chain needs.
 *
 * @param smallPrimes at most one more than there should be
 * @param boxes in the order of {@link ElectionEvent#boxes}
 * @param digest the h to which the proofs of the mixing keys are bound
 */
record EventTerms(
    String seed,
    List<Integer> smallPrimes,
    int mostOptions,
    int mostSelections,
    int mostWidth,
    List<BoxTerms> boxes,
    String digest) {
  static final int MOST_SELECTIONS = 150;
  private static final int MOST_WIDTH = 31;
  private static final String OPTIONS = "maximumNumberOfVotingOptions";
  private static final String SELECTIONS = "maximumNumberOfSelections";
  private static final String WIDTH = "maximumNumberOfWriteInsPlusOne";
  private static final int LONGEST_GRACE_SECONDS = 3600;

  record BoxTerms(String alias, int gracePeriod, Set<String> domains) {
    static BoxTerms read(Json box) {
      return new BoxTerms(
          box.get("verificationCardSetAlias").string(),
          box.get("gracePeriod").natural(),
          box.get("domainsOfInfluence").stringSet());
    }
  }

  static EventTerms read(InputFile file) {
    var payload = new Layout();
    Supplier<Json> seed = payload.value("seed");
    List<Integer> primes = new ArrayList<>();
    payload.items(
        "smallPrimes",
        item -> {
          int prime = item.natural();
          if (primes.size() <= SmallPrimes.COUNT) {
            primes.add(prime);
          }
        });

    Layout event = payload.object("electionEventContext");
    Supplier<Json> options = event.value(OPTIONS);
    Supplier<Json> selections = event.value(SELECTIONS);
    Supplier<Json> width = event.value(WIDTH);
    List<BoxTerms> boxes = event.list("verificationCardSetContexts", BoxTerms::read);
    payload.read(file);
    return new EventTerms(
        seed.get().string(),
        primes,
        options.get().natural(),
        selections.get().natural(),
        width.get().natural(),
        boxes,
        SignedPayload.eventDigest(file));
  }

  /** Settles the checks on the sizes. */
  void verify(ElectionEvent election, Stage stage) {
    within(stage, OPTIONS, mostOptions, 1, SmallPrimes.COUNT);
    within(stage, SELECTIONS, mostSelections, 1, MOST_SELECTIONS);
    within(stage, WIDTH, mostWidth, 1, Math.min(MOST_WIDTH - 1, mostSelections) + 1);
    for (int i = 0; i < boxes.size(); i++) {
      String box = "verificationCardSetContexts[" + i + "].";
      within(
          stage,
          box + "numberOfEligibleVoters",
          election.boxes().get(i).eligible(),
          1,
          Integer.MAX_VALUE);
      within(stage, box + "gracePeriod", boxes.get(i).gracePeriod(), 0, LONGEST_GRACE_SECONDS);
    }
    largest(stage, OPTIONS, mostOptions, election, options -> options.table().size());
    largest(stage, SELECTIONS, mostSelections, election, options -> options.questions().size());
    largest(stage, WIDTH, mostWidth, election, VotingOptions::width);
    stage.finish(SETUP_BOUNDS, SETUP_MAXIMA);
  }

  private static void within(Stage stage, String member, int value, int least, int most) {
    if (value < least || value > most) {
      stage.fail(
          SETUP_BOUNDS, fault(member, "expected " + least + " to " + most + ", found " + value));
    }
  }

  private static void largest(
      Stage stage,
      String member,
      int stated,
      ElectionEvent election,
      ToIntFunction<VotingOptions> size) {
    int found =
        election.boxes().stream().map(ElectionEvent.Box::options).mapToInt(size).max().orElse(0);
    if (stated != found) {
      stage.fail(
          SETUP_MAXIMA,
          fault(member, "it is " + stated + ", and the largest ballot box has " + found));
    }
  }

  private static Fault fault(String member, String problem) {
    return new Fault(ElectionEvent.FILE, "$.electionEventContext." + member + ": " + problem);
  }
}
