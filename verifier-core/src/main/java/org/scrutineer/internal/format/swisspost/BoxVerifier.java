package org.scrutineer.internal.format.swisspost;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.MultiCiphertexts;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.proof.bayergroth.CommitmentKey;

/** Follows one ballot box from its confirmed votes through five steps to its published votes. */
final class BoxVerifier {
  /**
   * What the files say of a box. Only the audit tells whether that is proved.
   *
   * @param votes the confirmed votes in order of card, without padding
   * @param plaintexts by column, with padding
   */
  record Contents(
      ElectionEvent.Box box,
      MultiCiphertexts votes,
      Optional<HashRule> rule,
      Optional<List<ElementVector>> plaintexts) {}

  private final DataSet tally;
  private final ElectionEvent.Box box;
  private final BallotViews views;
  private final List<MixStep> steps = new ArrayList<>();
  private final ListedVotes listed;

  /** Plans the stages. */
  BoxVerifier(DataSet tally, ElectionEvent.Box box) {
    this.tally = tally;
    this.box = box;
    views = new BallotViews(tally, box);
    for (int j = 1; j <= MixStep.LAST; j++) {
      steps.add(new MixStep(tally, box, j));
    }
    listed = new ListedVotes(tally, box);
  }

  /** Runs every check whose inputs are sound. Without keys that is all but the proofs. */
  Optional<Contents> verify(Optional<Keys> keys) {
    Optional<ConfirmedVotes> confirmed = views.verify();
    Optional<HashRule> rule = listed.read();
    if (confirmed.isEmpty()) {
      return Optional.empty();
    }
    MultiCiphertexts votes = confirmed.get().sorted();
    MixStep last = steps.get(MixStep.LAST - 1);
    if (rule.isPresent()) {
      int N = confirmed.get().paddedSize();
      inParallel(steps.stream().<Runnable>map(step -> () -> step.read(rule.get(), N)).toList());
      if (keys.isPresent() && !tally.audit().skipsProofs()) {
        verifyProofs(rule.get(), keys.get(), confirmed.get());
      }
      if (!tally.election().undecodable().contains(box.id())) {
        last.plaintexts().ifPresent(M -> listed.verify(rule.get(), M, last.file(), votes.size()));
      }
    }
    return Optional.of(new Contents(box, votes, rule, last.plaintexts()));
  }

  private void verifyProofs(HashRule rule, Keys keys, ConfirmedVotes confirmed) {
    List<Runnable> proofs = new ArrayList<>();
    Map<Integer, CommitmentKey> derived = new HashMap<>();
    for (int i = 0; i < steps.size(); i++) {
      MixStep step = steps.get(i);
      Optional<MultiCiphertexts> input =
          i == 0 ? Optional.of(confirmed.firstInput(keys.before(1))) : steps.get(i - 1).output();
      proofs.add(() -> step.verifyDecryption(rule, keys));
      if (input.isPresent() && step.n().isPresent()) {
        CommitmentKey ck =
            derived.computeIfAbsent(step.n().get(), n -> rule.commitmentKey(tally.group(), n));
        proofs.add(() -> step.verifyShuffle(rule, keys, ck, input.get()));
      }
    }
    inParallel(proofs);
  }

  private void inParallel(List<Runnable> tasks) {
    Workers workers = tally.group().compute().workers();
    workers.map(
        tasks.size(),
        i -> {
          tasks.get(i).run();
          return i;
        });
  }
}
