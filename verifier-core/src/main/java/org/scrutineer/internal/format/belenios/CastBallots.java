package org.scrutineer.internal.format.belenios;

import static org.scrutineer.internal.format.belenios.BeleniosCheck.BALLOT_ELECTION;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.ELIGIBLE;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.ENCODING;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.REPLAY;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.SIGNATURE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.read.Parallel;
import org.scrutineer.report.BallotFate;

/** Verifies every ballot, in batches, and knows which of them count. */
final class CastBallots {
  private static final int BATCH_BALLOTS = 2048;
  private static final int BATCH_BYTES = 8 << 20;

  /** The cells of so many ballots, for each question. */
  private record Batch(int size, List<Ciphertexts> cells) {}

  private final Definition election;
  private final Credentials credentials;
  private final Stage stage;
  private final List<Batch> batches = new ArrayList<>();

  /** The number of each ballot, by its digest in hex. */
  private final Map<String, Integer> trackers = new HashMap<>();

  /** For each ballot, the place of its credential. */
  private final List<Integer> voters = new ArrayList<>();

  private final BitSet counted = new BitSet();

  CastBallots(Definition election, Credentials credentials, Stage stage) {
    this.election = election;
    this.credentials = credentials;
    this.stage = stage;
  }

  static List<Check> checksOf(Definition election) {
    Set<Check> needed =
        election.questions().stream()
            .flatMap(question -> Answers.checksOf(question).stream())
            .collect(Collectors.toSet());
    return Lists.join(
        StageValues.CHECKS,
        List.of(REPLAY, BALLOT_ELECTION, ELIGIBLE, SIGNATURE),
        BeleniosCheck.CHAPTER.checks().stream().filter(needed::contains).toList());
  }

  void verify(List<Member> ballots) {
    stage.count(ballots.size());
    int from = 0;
    long bytes = 0;
    for (int to = 1; to <= ballots.size(); to++) {
      bytes += ballots.get(to - 1).size();
      if (to == ballots.size() || to - from == BATCH_BALLOTS || bytes >= BATCH_BYTES) {
        verifyBatch(ballots.subList(from, to));
        from = to;
        bytes = 0;
      }
    }
    stage.finishIfAllSeen(checksOf(election));
    var seen = new BitSet();
    for (int i = voters.size() - 1; i >= 0; i--) {
      counted.set(i, !seen.get(voters.get(i)));
      seen.set(voters.get(i));
    }
  }

  private void verifyBatch(List<Member> members) {
    var values = new StageValues(election.notation(), stage);
    List<SignedBallot> ballots = new ArrayList<>();
    Parallel.fold(
        stage,
        ENCODING,
        election.group().workers(),
        members,
        member -> SignedBallot.read(member, election),
        ballots::add);
    if (!ballots.isEmpty()) {
      values.columns.attempt(() -> verifyProofs(ballots, values)).ifPresent(batches::add);
    }
  }

  private Batch verifyProofs(List<SignedBallot> ballots, StageValues values) {
    var hashes = new HashInputs(election.notation(), stage);
    var signatures = new Knowledge(SIGNATURE, "sig");
    ballots.forEach(ballot -> register(ballot, signatures));
    Runnable signed = signatures.collect(values, hashes);
    List<Answers> answers =
        election.questions().stream()
            .map(question -> new Answers(election, question, ballots, values, hashes))
            .toList();
    values.columns.admitOrStop();
    signed.run();
    return new Batch(ballots.size(), answers.stream().map(Answers::verify).toList());
  }

  private void register(SignedBallot ballot, Knowledge signatures) {
    Member member = ballot.member();
    if (trackers.putIfAbsent(member.hex(), voters.size()) != null) {
      stage.fail(REPLAY, member.fault("this ballot stands in the archive twice"));
    }
    if (!ballot.names(election)) {
      stage.fail(BALLOT_ELECTION, member.fault("it names another election"));
    }
    credentials
        .placeOf(ballot.credential())
        .ifPresentOrElse(
            voters::add,
            () -> stage.fail(ELIGIBLE, member.fault("its credential is not in the list")));
    Json signature = ballot.json().get("signature");
    if (!signature.get("hash").string().equals(ballot.digest())) {
      stage.fail(SIGNATURE, signature, "the hash is not that of the ballot");
    }
    signatures.add(
        ballot.json().get("credential"), signature.get("proof"), signature.get("hash").string());
  }

  // The rest is for a box whose checks have passed.

  /** The last ballot of each credential. */
  BitSet counted() {
    return (BitSet) counted.clone();
  }

  /** For each ballot its weight, or 0 if it was replaced. */
  List<BigInteger> weights() {
    return Lists.of(
        voters.size(), i -> counted.get(i) ? credentials.weight(voters.get(i)) : BigInteger.ZERO);
  }

  /** One cell of every ballot: its α for part 0, and its β for part 1. */
  ElementVector column(Question question, int cell, int part) {
    return election.join(
        batches.stream()
            .map(
                batch ->
                    batch
                        .cells
                        .get(question.index())
                        .columns()
                        .get(part)
                        .slice(cell * batch.size, (cell + 1) * batch.size)));
  }

  BallotFate fateOf(String tracker, boolean hasResult) {
    BallotFate last = hasResult ? BallotFate.COUNTED : BallotFate.CAST;
    Integer ballot = trackers.get(tracker);
    return ballot == null ? BallotFate.ABSENT : counted.get(ballot) ? last : BallotFate.REPLACED;
  }
}
