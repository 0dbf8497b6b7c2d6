package org.scrutineer.internal.format.egk;

import static org.scrutineer.internal.format.egk.EgkFormat.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.format.egk.Openings.Opening;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.report.Step;

/** Verifies what follows the key: from the ballots, through every mix, to the results. */
record RecordVerifier(Job job, Audit audit, Election election) {
  void verify() {
    Optional<MixOrder> order = job.settings().get(EgkFormat.MIX_ORDER);
    Stage chain = audit.plan(Step.PARAMETERS, say("stage.order"), MixChain.CHECKS);
    Optional<List<MixFolder>> found = MixChain.read(job.top(), order, election, chain);
    Stage ballots = audit.plan(Step.BALLOTS, say("stage.ballots"), BallotReader.CHECKS);
    boolean isMixed = !found.equals(Optional.of(List.of()));
    Optional<BallotBox> read = new BallotReader(election, audit, ballots).read(job.top(), isMixed);
    if (read.isEmpty()) {
      return;
    }
    BallotBox box = read.get();
    boolean proved = verifyBallotProofs(box);
    long opened = verifyChallenged(box);
    List<MixVerifier> mixes =
        new Cascade(election, found.orElse(List.of()), order.isPresent(), audit)
            .verify(box, ballots);
    Optional<Ciphertexts> lastOutput =
        mixes.isEmpty() ? Optional.empty() : mixes.get(mixes.size() - 1).output();
    List<InputFile> files = Openings.filesIn(job.top().folder("decrypted_ballots"));
    // Decrypted ballots mean nothing without the serial numbers, so they make that file needed.
    boolean hasSerials = job.top().has(Serials.FILE) || !files.isEmpty();
    List<Opening> decrypted = hasSerials ? verifyDecryptions(box, files, lastOutput) : List.of();
    List<Tally> tallies = verifyTallies(box, mixes, decrypted);
    List<String> names = mixes.stream().map(verifier -> verifier.mix.folder().ownName()).toList();
    new RecordSummary(box, proved, opened, names, isMixed, hasSerials, decrypted, tallies)
        .reportTo(audit);
  }

  /** Returns whether the user wants them verified. */
  private boolean verifyBallotProofs(BallotBox box) {
    boolean wanted = job.settings().get(EgkFormat.BALLOT_PROOFS).orElse(true);
    if (wanted) {
      Stage stage = audit.plan(Step.BALLOTS, say("stage.proofs"), BallotProofs.CHECKS);
      if (!stage.skipsProofs()) {
        new BallotProofs(election, box, stage).verify();
      }
    }
    return wanted;
  }

  private long verifyChallenged(BallotBox box) {
    List<InputFile> files = Openings.filesIn(job.top().folder("challenged_ballots"));
    return files.isEmpty()
        ? 0
        : new ChallengedBallots(
                election,
                audit.plan(Step.BALLOTS, say("stage.challenged"), ChallengedBallots.CHECKS))
            .verify(files, box);
  }

  private List<Opening> verifyDecryptions(
      BallotBox box, List<InputFile> files, Optional<Ciphertexts> lastOutput) {
    var serials =
        new Serials(
            election, audit.plan(Step.DECRYPTION, say("stage.serials"), Serials.CHECKS), audit);
    Optional<Serials> known =
        serials.verify(job.top(), box, lastOutput) ? Optional.of(serials) : Optional.empty();
    return files.isEmpty()
        ? List.of()
        : new DecryptedBallots(
                election,
                audit.plan(Step.DECRYPTION, say("stage.decrypted"), DecryptedBallots.CHECKS))
            .verify(files, known, lastOutput);
  }

  private List<Tally> verifyTallies(
      BallotBox box, List<MixVerifier> mixes, List<Opening> decrypted) {
    List<Tally> tallies = new ArrayList<>();
    if (Tally.isIn(job.top())) {
      tallies.add(new Tally(election, job.top(), audit));
      tallies.get(0).verifyOfBallots(box);
    }
    for (MixVerifier verifier : mixes) {
      if (Tally.isIn(verifier.mix.folder())) {
        var tally = new Tally(election, verifier.mix.folder(), audit);
        tally.verifyOfMix(box, verifier.output());
        tallies.add(tally);
      }
    }
    if (!decrypted.isEmpty()) {
      tallies.stream()
          .filter(tally -> tally.totals().isPresent())
          .forEach(tally -> tally.compareWith(decrypted, decrypted.size() == box.size()));
    }
    return tallies;
  }
}
