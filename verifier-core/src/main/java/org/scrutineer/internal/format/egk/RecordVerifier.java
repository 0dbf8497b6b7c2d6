package org.scrutineer.internal.format.egk;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.report.Step;

/** Verifies what follows the key: from the ballots, through every mix, to the results. */
final class RecordVerifier {
  private final Folder top;
  private final Audit audit;
  private final Election election;

  /** Empty if the chain has failed its check. */
  private final List<Mix> mixes;

  private final Stage ballotStage;
  private final Optional<Stage> proofStage;
  private final List<MixVerifier> mixVerifiers;
  private final Optional<Serials> serials;
  private final List<InputFile> decryptedFiles;
  private final Optional<DecryptedBallots> decrypted;
  private final Optional<Tally> tally;
  private final List<Optional<Tally>> mixTallies;

  /** Orders the mixes, and plans every later stage. */
  RecordVerifier(Job job, Election election) {
    this.election = election;
    top = job.top();
    audit = job.audit();
    Stage chain = audit.plan(Step.PARAMETERS, "order of the mixes", MixChain.CHECKS);
    mixes =
        MixChain.read(top, job.settings().get(EgkFormat.MIX_ORDER), election, chain)
            .orElse(List.of());

    ballotStage = audit.plan(Step.BALLOTS, "cast ballots", BallotReader.CHECKS);
    proofStage =
        when(
            job.settings().get(EgkFormat.BALLOT_PROOFS).orElse(false),
            () -> audit.plan(Step.BALLOTS, "ballot proofs", BallotProofs.CHECKS));
    mixVerifiers = mixes.stream().map(mix -> new MixVerifier(election, mix, audit)).toList();

    // Decrypted ballots mean nothing without the serial numbers, so they make that file needed.
    decryptedFiles = DecryptedBallots.files(top);
    serials = when(top.has(Serials.FILE) || !decryptedFiles.isEmpty(), this::planSerials);
    decrypted = when(!decryptedFiles.isEmpty(), this::planDecryptedBallots);
    tally = planTally(top);
    mixTallies = mixes.stream().map(mix -> planTally(mix.folder())).toList();
  }

  private static <T> Optional<T> when(boolean present, Supplier<T> stage) {
    return present ? Optional.of(stage.get()) : Optional.empty();
  }

  private Serials planSerials() {
    return new Serials(
        election, audit.plan(Step.DECRYPTION, "serial numbers", Serials.CHECKS), audit);
  }

  private DecryptedBallots planDecryptedBallots() {
    return new DecryptedBallots(
        election, audit.plan(Step.DECRYPTION, "decrypted ballots", DecryptedBallots.CHECKS));
  }

  private Optional<Tally> planTally(Folder folder) {
    return when(Tally.isIn(folder), () -> new Tally(election, folder, audit));
  }

  void verify() {
    Optional<BallotBox> read = new BallotReader(election, ballotStage).read(top, audit);
    if (read.isEmpty()) {
      return;
    }
    BallotBox box = read.get();
    audit.identify(Audit.INPUT_LIST, box.fingerprint());
    audit.identify(Audit.BALLOT_COUNT, box.size());
    audit.detail("width", box.width());
    proofStage
        .filter(stage -> !stage.skipsProofs())
        .ifPresent(stage -> new BallotProofs(election, box, stage).verify());

    Optional<Ciphertexts> lastOutput = verifyMixes(box);
    boolean serialsKnown = serials.isPresent() && serials.get().verify(top, box, lastOutput);
    boolean ballotsKnown = decrypted.isPresent() && decrypted.get().verify(decryptedFiles);
    if (serialsKnown && ballotsKnown && lastOutput.isPresent()) {
      decrypted.get().verifyLinks(serials.get(), lastOutput.get());
    }
    tally.ifPresent(present -> present.verifyOfBallots(box));

    List<Tally> tallies =
        Stream.concat(tally.stream(), mixTallies.stream().flatMap(Optional::stream)).toList();
    new Outcome(
            box.size(),
            box.byStyle().size(),
            mixes,
            proofStage.isPresent(),
            serials.isPresent(),
            decrypted,
            tallies)
        .reportTo(audit);
  }

  /** Returns the output of the last mix, if it can be read. */
  private Optional<Ciphertexts> verifyMixes(BallotBox box) {
    if (mixes.isEmpty()) {
      return Optional.empty();
    }
    Mix first = mixes.get(0);
    Optional<Supplier<Ciphertexts>> input =
        Optional.of(
            () -> box.firstInput(election, first.seed().orElseThrow(), first.name(), ballotStage));
    Optional<Ciphertexts> rows = Optional.empty();
    for (int i = 0; i < mixes.size(); i++) {
      rows = mixVerifiers.get(i).verify(input, box.size(), box.width());
      input = rows.map(output -> () -> output);
      if (mixTallies.get(i).isPresent()) {
        mixTallies.get(i).get().verifyOfMix(box, rows);
      }
    }
    if (mixVerifiers.size() > 2 && mixVerifiers.stream().skip(1).anyMatch(MixVerifier::failed)) {
      audit.warn(
          "No file records the order of the mixes. If it was not that of mixOrder, give the true"
              + " one with --mix-order.");
    }
    return rows;
  }
}
