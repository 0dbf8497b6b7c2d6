package org.scrutineer.internal.format.ivxv;

import static org.scrutineer.internal.format.ivxv.IvxvFormat.say;

import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.format.Assurance;
import org.scrutineer.internal.format.Repeats;
import org.scrutineer.internal.hash.HashFunction;

/** Says how far a count has been verified, and what has been left out or left in doubt. */
final class Summary {
  /** A ballot hides only among those of its cell, and fewer than these draw a warning. */
  private static final int SMALL_CELL = 5;

  /**
   * What was read of a count.
   *
   * @param first the earliest box
   * @param last the box that was decrypted
   * @param declared the number of ballots declared invalid
   * @param signed whether each tally has a signature
   */
  record Extent(
      Optional<Box> first,
      Optional<Box> last,
      Optional<Decryptions> counted,
      int declared,
      boolean signed) {}

  private final Audit audit;
  private final Bundle files;
  private final Extent extent;
  private final boolean mix;

  Summary(Audit audit, Bundle files, Extent extent) {
    this.audit = audit;
    this.files = files;
    this.extent = extent;
    this.mix = files.mix().isPresent();
  }

  void write() {
    extent.first().ifPresentOrElse(this::describeBox, this::describeProofsAlone);
    noteDoubts();
    boolean fromBox = extent.last().isPresent() && (mix || !files.has(Role.MIXED_BOX));
    (extent.counted().isEmpty()
            ? Assurance.SHUFFLE
            : fromBox ? Assurance.WHOLE : Assurance.DECRYPTION)
        .giveTo(audit.account());
    noteOmissions();
    if (audit.allPassed()) {
      noteEstablished();
    }
  }

  private void describeBox(Box box) {
    audit.identify(Audit.INPUT_LIST, box.fingerprint());
    audit.identify(Audit.BALLOT_COUNT, box.size());
    audit.ties().fixedBy(List.of(box.file()), Audit.INPUT_LIST, Audit.BALLOT_COUNT);
    audit.account().reach(say("reach.ballots", reach(), box.size()));
    Repeats.warn(
        audit.account(),
        Sentence.verbatim(box.file()),
        List.of(box.ballots().u(), box.ballots().v()));
    long small =
        box.cells().stream()
            .map(c -> box.rowsOf(c).size())
            .filter(n -> n > 0 && n < SMALL_CELL)
            .count();
    if (small > 0) {
      audit.account().warn(say("warn.smallCells", SMALL_CELL, small));
    }
  }

  private void describeProofsAlone() {
    if (extent.counted().isPresent()) {
      Digests digests = extent.counted().get().ballots().digests();
      MessageDigest list = HashFunction.SHA_256.newDigest();
      IntStream.range(0, digests.size()).forEach(row -> list.update(digests.get(row)));
      audit.identify(Audit.INPUT_LIST, HexFormat.of().formatHex(list.digest()));
      audit.identify(Audit.BALLOT_COUNT, digests.size());
      audit.account().reach(say("reach.proofs", reach(), digests.size()));
    }
  }

  private Sentence reach() {
    if (!files.has(Role.PROOFS)) {
      return mix ? say("reach.mix") : say("reach.none");
    } else if (extent.last().isEmpty()) {
      return say("reach.decryption");
    }
    Sentence end = say("reach.votes");
    if (files.has(Role.TALLY) && files.has(Role.CHOICES) && files.has(Role.DISTRICTS)) {
      end = extent.signed() ? say("reach.signed") : say("stage.tally");
    }
    if (mix) {
      return say("reach.throughMix", end);
    }
    return files.has(Role.MIXED_BOX) ? say("reach.fromMixed", end) : say("reach.withoutMix", end);
  }

  private void noteDoubts() {
    boolean results = files.has(Role.TALLY) || files.has(Role.PLAIN_LIST);
    boolean decryption = files.has(Role.DECLARED) || files.has(Role.INVALID_PROOFS);
    if (!files.has(Role.PROOFS) && (results || decryption)) {
      audit.doubt(say("doubt.noProofs"));
    } else if (!files.has(Role.PROOFS) && !mix) {
      audit.obstacle("there is an IVXV election key, but no proof, mix or result with it");
    }
    if (results && !files.has(Role.BOX) && !files.has(Role.MIXED_BOX)) {
      audit.doubt(say("doubt.noBox"));
    }
    if (results && !(files.has(Role.CHOICES) && files.has(Role.DISTRICTS))) {
      audit.doubt(say("doubt.noLists"));
    }
    if (!mix && files.has(Role.BOX) && files.has(Role.MIXED_BOX)) {
      audit.doubt(say("doubt.noMixProof"));
    }
    audit.account().detail("declaredInvalid", extent.declared());
    if (extent.declared() > 0 && !files.has(Role.INVALID_PROOFS)) {
      audit.doubt(say("doubt.declared", extent.declared()));
    }
    Optional<Integer> ballots =
        extent.first().map(Box::size).or(() -> extent.counted().map(Decryptions::size));
    if (ballots.equals(Optional.of(0))) {
      audit.doubt(say("doubt.noBallot"));
    }
  }

  private void noteOmissions() {
    if (!mix) {
      audit.account().notChecked(say("unchecked.mix"));
    }
    if (!files.has(Role.PROOFS)) {
      audit.account().notChecked(say("unchecked.decryption"));
    } else if (extent.last().isEmpty()) {
      audit.account().notChecked(say("unchecked.box"));
    }
    if (files.has(Role.PROOFS) && (extent.last().isEmpty() || !files.has(Role.CHOICES))) {
      audit.account().notChecked(say("unchecked.choices"));
    }
    if (!files.has(Role.TALLY)) {
      audit.account().notChecked(say("unchecked.tally"));
    } else if (!files.has(Role.PLAIN_LIST)) {
      audit.account().notChecked(say("unchecked.plain"));
    }
    if (extent.first().isPresent()) {
      audit
          .account()
          .unlessPinned(Audit.INPUT_LIST, say("unchecked.voters", extent.first().get().file()));
    }
    boolean recounted =
        files.has(Role.CHOICES)
            && files.has(Role.DISTRICTS)
            && extent.counted().isPresent()
            && extent.last().isPresent();
    if ((files.has(Role.CHOICES) || files.has(Role.DISTRICTS)) && !recounted) {
      audit.account().notChecked(say("unchecked.lists"));
    }
    audit.account().unlessPinned(Audit.PUBLIC_KEY, say("unchecked.key"));
  }

  private void noteEstablished() {
    if (mix) {
      audit.account().establish(say("shown.mix"));
    }
    if (extent.counted().isEmpty()) {
      return;
    }
    audit.account().establish(say("shown.decryption", extent.counted().get().size()));
    extent.last().ifPresent(box -> audit.account().establish(say("shown.once", box.file())));
    // Without a box, a ballot's district is only what the list of invalid ballots says.
    if (extent.last().isPresent()
        && extent.declared() > 0
        && files.has(Role.INVALID_PROOFS)
        && files.has(Role.CHOICES)) {
      audit.account().establish(say("shown.invalid"));
    }
    if (files.has(Role.TALLY)) {
      audit.account().establish(say("shown.tally"));
    }
    if (files.has(Role.TALLY) && extent.signed()) {
      audit.account().establish(say("shown.signed"));
    }
  }
}
