package org.scrutineer.internal.format.ivxv;

import static org.scrutineer.internal.format.ivxv.IvxvFormat.say;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.scrutineer.internal.check.Account;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.format.Assurance;
import org.scrutineer.internal.format.Repeats;
import org.scrutineer.internal.hash.HashFunction;

/**
 * Says how far a count has been verified, and what has been left out or left in doubt.
 *
 * @param first the earliest box
 * @param last the box that was decrypted
 * @param declared the number of ballots declared invalid
 * @param signed whether each tally has a signature
 */
record Summary(
    Audit audit,
    Bundle files,
    Optional<Box> first,
    Optional<Box> last,
    Optional<Decryptions> counted,
    int declared,
    boolean signed) {
  /** A ballot hides only among those of its cell, and fewer than these draw a warning. */
  private static final int SMALL_CELL = 5;

  private boolean hasMix() {
    return files.mix().isPresent();
  }

  private Account account() {
    return audit.account();
  }

  void write() {
    first.ifPresentOrElse(this::describeBox, this::describeProofsAlone);
    noteDoubts();
    boolean fromBox = last.isPresent() && (hasMix() || !files.has(Role.MIXED_BOX));
    (counted.isEmpty() ? Assurance.SHUFFLE : fromBox ? Assurance.WHOLE : Assurance.DECRYPTION)
        .giveTo(account());
    noteOmissions();
    if (audit.allPassed()) {
      noteEstablished();
    }
  }

  private void describeBox(Box box) {
    audit
        .from(box.file())
        .identify(Audit.INPUT_LIST, box.fingerprint())
        .identify(Audit.BALLOT_COUNT, box.size());
    account().reach(say("reach.ballots", reach(), box.size()));
    Repeats.warn(
        account(), Sentence.verbatim(box.file()), List.of(box.ballots().u(), box.ballots().v()));
    long small =
        box.cells().stream()
            .map(c -> box.rowsOf(c).size())
            .filter(n -> n > 0 && n < SMALL_CELL)
            .count();
    if (small > 0) {
      account().warn(say("warn.smallCells", SMALL_CELL, small));
    }
  }

  private void describeProofsAlone() {
    if (counted.isPresent()) {
      Digests digests = counted.get().ballots().digests();
      var list = HashFunction.SHA_256.start();
      IntStream.range(0, digests.size()).forEach(row -> list.add(digests.get(row)));
      audit.identify(Audit.INPUT_LIST, list.hex());
      audit.identify(Audit.BALLOT_COUNT, digests.size());
      account().reach(say("reach.proofs", reach(), digests.size()));
    }
  }

  private Sentence reach() {
    if (!files.has(Role.PROOFS)) {
      return hasMix() ? say("reach.mix") : say("reach.none");
    } else if (last.isEmpty()) {
      return say("reach.decryption");
    }
    Sentence end = say("reach.votes");
    if (files.has(Role.TALLY) && files.has(Role.CHOICES) && files.has(Role.DISTRICTS)) {
      end = signed ? say("reach.signed") : say("stage.tally");
    }
    if (hasMix()) {
      return say("reach.throughMix", end);
    }
    return files.has(Role.MIXED_BOX) ? say("reach.fromMixed", end) : say("reach.withoutMix", end);
  }

  private void noteDoubts() {
    boolean results = files.has(Role.TALLY) || files.has(Role.PLAIN_LIST);
    boolean decryption = files.has(Role.DECLARED) || files.has(Role.INVALID_PROOFS);
    if (!files.has(Role.PROOFS) && (results || decryption)) {
      audit.doubt(say("doubt.noProofs"));
    } else if (!files.has(Role.PROOFS) && !hasMix()) {
      audit.obstacle("there is an IVXV election key, but no proof, mix or result with it");
    }
    if (results && !files.has(Role.BOX) && !files.has(Role.MIXED_BOX)) {
      audit.doubt(say("doubt.noBox"));
    }
    if (results && !(files.has(Role.CHOICES) && files.has(Role.DISTRICTS))) {
      audit.doubt(say("doubt.noLists"));
    }
    if (!hasMix() && files.has(Role.BOX) && files.has(Role.MIXED_BOX)) {
      audit.doubt(say("doubt.noMixProof"));
    }
    account().detail("declaredInvalid", declared);
    if (declared > 0 && !files.has(Role.INVALID_PROOFS)) {
      audit.doubt(say("doubt.declared", declared));
    }
    Optional<Integer> ballots = first.map(Box::size).or(() -> counted.map(Decryptions::size));
    if (ballots.equals(Optional.of(0))) {
      audit.doubt(say("doubt.noBallot"));
    }
  }

  private void noteOmissions() {
    if (!hasMix()) {
      account().notChecked(say("unchecked.mix"));
    }
    if (!files.has(Role.PROOFS)) {
      account().notChecked(say("unchecked.decryption"));
    } else if (last.isEmpty()) {
      account().notChecked(say("unchecked.box"));
    }
    if (files.has(Role.PROOFS) && (last.isEmpty() || !files.has(Role.CHOICES))) {
      account().notChecked(say("unchecked.choices"));
    }
    if (!files.has(Role.TALLY)) {
      account().notChecked(say("unchecked.tally"));
    } else if (!files.has(Role.PLAIN_LIST)) {
      account().notChecked(say("unchecked.plain"));
    }
    if (first.isPresent()) {
      account().unlessPinned(Audit.INPUT_LIST, say("unchecked.voters", first.get().file()));
    }
    boolean recounted =
        files.has(Role.CHOICES)
            && files.has(Role.DISTRICTS)
            && counted.isPresent()
            && last.isPresent();
    if ((files.has(Role.CHOICES) || files.has(Role.DISTRICTS)) && !recounted) {
      account().notChecked(say("unchecked.lists"));
    }
    account().unlessPinned(Audit.PUBLIC_KEY, say("unchecked.key"));
  }

  private void noteEstablished() {
    if (hasMix()) {
      account().establish(say("shown.mix"));
    }
    if (counted.isEmpty()) {
      return;
    }
    account().establish(say("shown.decryption", counted.get().size()));
    last.ifPresent(box -> account().establish(say("shown.once", box.file())));
    // Without a box, a ballot's district is only what the list of invalid ballots says.
    if (last.isPresent()
        && declared > 0
        && files.has(Role.INVALID_PROOFS)
        && files.has(Role.CHOICES)) {
      account().establish(say("shown.invalid"));
    }
    if (files.has(Role.TALLY)) {
      account().establish(say("shown.tally"));
    }
    if (files.has(Role.TALLY) && signed) {
      account().establish(say("shown.signed"));
    }
  }
}
