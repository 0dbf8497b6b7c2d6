package org.scrutineer.internal.format.voteproof;

import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_BALLOT;
import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_COPY_PARAMETERS;
import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_DISTINCT;
import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_MEMBERS;
import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_SCALARS;
import static org.scrutineer.internal.format.voteproof.VoteproofFormat.say;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Rejection;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.Spool;
import org.scrutineer.internal.proof.BulletproofCheck;
import org.scrutineer.internal.proof.CrossGroupCheck;
import org.scrutineer.internal.read.Parallel;
import org.scrutineer.report.Step;

/** Works through a box in batches. Between batches it keeps one digest for each ballot. */
final class BallotsVerifier {
  static final int BATCH_BALLOTS = 4096;

  /** So many ballots wait as text, to be read on all threads together. */
  private static final int WAITING_BALLOTS = 256;

  /**
   * A malformed ballot can be one byte long, so reading stops after so many that cannot be read.
   */
  private static final int MOST_UNREADABLE = 10_000;

  private final Audit audit;
  private final Compute compute;
  private final Profile profile;
  private final int batchBallots;
  private final List<Check> valueChecks;
  private final List<Check> rowChecks;
  private final Stage stage;

  private final List<Profile.Entry> waiting = new ArrayList<>();
  private final List<Profile.Read> batch = new ArrayList<>();
  private final Map<BigInteger, Profile.Place> firstWithU = new HashMap<>();
  private final Set<Profile.Place> bad = new HashSet<>();
  private final HashFunction.Running ciphertexts = HashFunction.SHA_256.start();

  /** Of the last batch. Random batches would then fail too, and only add to the work. */
  private boolean mostlyBad;

  // How many ballots were found, could be read, and reached the equations.
  private int found;
  private int read;
  private int computed;

  private int unreadable;

  BallotsVerifier(Job job, Profile profile, int batchBallots) {
    audit = job.audit();
    compute = job.compute();
    this.batchBallots = batchBallots;
    this.profile = profile;
    valueChecks = List.of(VP_BALLOT, VP_SCALARS, VP_MEMBERS, VP_DISTINCT);
    rowChecks =
        Lists.join(
            profile.ownChecks(),
            BulletproofCheck.CHAPTER.checks(),
            CrossGroupCheck.CHAPTER.checks());
    stage = audit.plan(Step.BALLOTS, say("stage.ballots"), valueChecks, rowChecks).listingAll();
  }

  void verify(Folder top, Optional<String> named) {
    boolean whole = stage.completes(VP_BALLOT, () -> profile.forEachBallot(top, named, this::add));
    readWaiting();
    verifyBatch();
    if (whole) {
      conclude(found);
    }
  }

  private void add(Profile.Entry entry) {
    found++;
    waiting.add(entry);
    if (waiting.size() == Math.min(WAITING_BALLOTS, batchBallots)) {
      readWaiting();
    }
    if (unreadable > MOST_UNREADABLE) {
      audit.account().notChecked(say("unchecked.rest", unreadable));
      throw Rejection.alreadyRecorded();
    }
    if (batch.size() >= batchBallots) {
      verifyBatch();
    }
  }

  /** Reads on all threads, but records what it found in the order of the box. */
  private void readWaiting() {
    for (Supplier<Profile.Read> read :
        Parallel.outcomes(compute.workers(), waiting, BallotsVerifier::read)) {
      stage.attemptAlone(VP_BALLOT, read).ifPresentOrElse(this::accept, () -> unreadable++);
    }
    waiting.clear();
  }

  private static Profile.Read read(Profile.Entry entry) {
    try {
      return entry.reader().apply(entry.place());
    } catch (Malformed e) {
      throw new Rejection(VP_BALLOT, entry.place().fault(e.problem()));
    }
  }

  private void accept(Profile.Read item) {
    read++;
    batch.add(item);
    Ballot ballot = item.ballot();
    ciphertexts.add(ballot.u().bytes()).add(ballot.v().bytes());
    var digest = new BigInteger(HashFunction.SHA_256.of(ballot.u().bytes()));
    Profile.Place first = firstWithU.putIfAbsent(digest, item.place());
    if (first != null) {
      fail(VP_DISTINCT, item.place(), "u is the same as in " + first);
    }
    for (String path : item.strayParameters()) {
      fail(VP_COPY_PARAMETERS, item.place(), path + " is not the trusted value");
    }
  }

  private void fail(Check check, Profile.Place place, String message) {
    bad.add(place);
    stage.fail(check, place.fault(message));
  }

  private void verifyBatch() {
    if (batch.isEmpty()) {
      return;
    }
    try (var spool = new Spool()) {
      int badBefore = bad.size();
      Setting setting = profile.setting().in(spool, mostlyBad);
      var columns = new Batch(setting, batch, stage, bad);
      if (columns.size() > 0 && !audit.skipsProofs()) {
        VoteCorrectness.verify(profile, setting, columns);
        computed += columns.size();
      }
      mostlyBad = bad.size() - badBefore > batch.size() / 2;
    }
    batch.clear();
  }

  /** A check passes only if every ballot of the box reached it. */
  private void conclude(int size) {
    Setting setting = profile.setting();

    stage.count(size);
    audit.identify(Audit.BALLOT_COUNT, size);
    if (!audit.skipsProofs()) {
      audit.account().detail("ballotsPassed", read - bad.size());
    }
    audit.account().reach(say("reach", size, setting.lowest(), setting.highest()));
    if (size == 0) {
      audit.doubt(say("doubt.empty"));
      return;
    }
    if (read == size) {
      audit.identify(Audit.INPUT_LIST, ciphertexts.hex());
      valueChecks.forEach(stage::finish);
    }
    if (computed == size) {
      rowChecks.forEach(stage::finish);
    }
    if (stage.passed()) {
      audit.account().establish(say("shown.range", setting.lowest(), setting.highest()));
    }
  }
}
