package org.scrutineer.internal.format.swisspost;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.MultiCiphertexts;
import org.scrutineer.internal.proof.bayergroth.CommitmentKey;

/** Follows one ballot box from its confirmed votes through five steps to its published votes. */
final class BoxVerifier {
  /**
   * What the files say of a box. Only the audit tells whether that is proved.
   *
   * @param votes the confirmed votes in order of card, without padding
   * @param plaintexts by column, with padding
   * @param decodes whether each of those is padding or a vote
   */
  record Contents(
      ElectionEvent.Box box,
      MultiCiphertexts votes,
      Optional<HashRule> rule,
      Optional<List<ElementVector>> plaintexts,
      boolean decodes) {
    /** For a box that decodes. */
    void forEachVote(Consumer<VotingOptions.Vote> action) {
      box.options()
          .decode(plaintexts.orElseThrow(), (row, vote) -> action.accept(vote.orElseThrow()));
    }
  }

  private final DataSet tally;
  private final ElectionEvent.Box box;
  private final BallotViews views;
  private final Optional<ClientProofs> client;
  private final List<MixStep> steps = new ArrayList<>();
  private final ListedVotes listed;

  /** Plans the stages. */
  BoxVerifier(DataSet tally, ElectionEvent.Box box) {
    this.tally = tally;
    this.box = box;
    views = new BallotViews(tally, box);
    client = tally.scope().proofs() ? Optional.of(new ClientProofs(tally, box)) : Optional.empty();
    for (int j = 1; j <= MixStep.LAST; j++) {
      steps.add(new MixStep(tally, box, j));
    }
    listed = new ListedVotes(tally, box);
  }

  /** Runs every check whose inputs are sound. Without keys that is all but the proofs. */
  Optional<Contents> verify(VerifiedSetup setup) {
    Optional<Keys> keys = setup.keys();
    Optional<CardSet> cardSet = Optional.ofNullable(setup.cardSets().get(box.cardSet()));
    boolean decodable = !tally.election().undecodable().contains(box.id());
    Optional<ConfirmedVotes> confirmed = views.verify(cardSet);
    Optional<HashRule> rule = listed.read();
    if (confirmed.isEmpty()) {
      return Optional.empty();
    }
    if (decodable && keys.isPresent() && setup.codeKey().isPresent() && cardSet.isPresent()) {
      client.ifPresent(proofs -> proofs.verify(keys.get(), setup.codeKey().get(), cardSet.get()));
    }
    MultiCiphertexts votes = confirmed.get().sorted();
    MixStep last = steps.get(MixStep.LAST - 1);
    if (rule.isPresent()) {
      int N = confirmed.get().paddedSize();
      inParallel(steps.stream().<Runnable>map(step -> () -> step.read(rule.get(), N)).toList());
      if (keys.isPresent() && !tally.audit().skipsProofs()) {
        verifyProofs(rule.get(), keys.get(), confirmed.get());
      }
      if (decodable) {
        last.plaintexts().ifPresent(M -> listed.verify(rule.get(), M, last.file(), votes.size()));
      }
    }
    return Optional.of(new Contents(box, votes, rule, last.plaintexts(), listed.allDecode()));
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
    tally
        .audit()
        .sideBySide(
            tally.group().workers(),
            tasks.size(),
            i -> {
              tasks.get(i).run();
              return i;
            });
  }
}
