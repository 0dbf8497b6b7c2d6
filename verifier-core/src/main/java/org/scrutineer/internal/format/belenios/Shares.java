package org.scrutineer.internal.format.belenios;

import static org.scrutineer.internal.format.belenios.BeleniosCheck.DECRYPTION;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.ENCODING;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.OWNER;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.QUORUM;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.RANGE;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.SHAPE;
import static org.scrutineer.internal.format.belenios.BeleniosFormat.say;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.RowProduct;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.Scalars;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Rejection;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.proof.ChaumPedersen;
import org.scrutineer.internal.proof.CompactProofs;
import org.scrutineer.internal.read.Layout;
import org.scrutineer.internal.read.Origin;
import org.scrutineer.report.Step;

/**
 * Verifies the trustees' shares, and combines the good ones. The cells of all questions lie end to
 * end.
 */
final class Shares {
  private static final List<Check> CHECKS =
      Lists.join(StageValues.CHECKS, List.of(OWNER, DECRYPTION));

  /** A share that could be read. */
  private record Share(
      Trustees.Trustee owner, Member member, Stage stage, ElementVector f, CompactProofs proofs) {}

  private final Definition election;
  private final Trustees trustees;
  private final EncryptedTally tally;
  private final Audit audit;
  private final ElementVector alpha;
  private final Map<Integer, Stage> stages = new LinkedHashMap<>();

  /** The factors of each good share, by its owner's number. */
  private final Map<Integer, ElementVector> factors = new HashMap<>();

  Shares(Definition election, Trustees trustees, EncryptedTally tally, Audit audit) {
    this.election = election;
    this.trustees = trustees;
    this.tally = tally;
    this.audit = audit;
    alpha = election.join(tally.entries().stream().map(entry -> entry.a().get(0)));
  }

  void verify(List<Event> events) {
    List<Share> shares = new ArrayList<>();
    // One more than there are trustees must fail, and the rest would only add work.
    for (int i = 0; i < events.size() && i <= trustees.all().size(); i++) {
      Event event = events.get(i);
      Stage stage = audit.plan(Step.DECRYPTION, say("stage.share", i + 1), CHECKS);
      stage.attempt(ENCODING, () -> read(event, stage)).ifPresent(shares::add);
    }
    verifyProofs(shares);
    stages.forEach(
        (number, stage) -> {
          boolean inSet = trustees.all().get(number - 1).certificate().isPresent();
          if (inSet
              && stage.failed()
              && Stream.of(ENCODING, SHAPE, RANGE).noneMatch(stage::hasFailed)) {
            audit.discard(stage, say("dropped", number));
          }
        });
  }

  private Share read(Event event, Stage stage) {
    Trustees.Trustee owner =
        trustees
            .ownerOf(event)
            .filter(trustee -> stages.putIfAbsent(trustee.number(), stage) == null)
            .orElseThrow(
                () ->
                    new Rejection(
                        OWNER,
                        event.payload(),
                        "the owner is no trustee, or has an earlier share"));
    stage.finish(OWNER);
    Member member = event.content();
    var values = new StageValues(election.notation(), stage);
    StageValues.Intake<ElementVector> f =
        values.elements(Origin.in(member.file(), "$.decryption_factors, factor #"));
    StageValues.Intake<CompactProofs> proofs =
        values.proofs(Origin.in(member.file(), "$.decryption_proofs, proof #"));
    member.read(
        new Layout()
                .member("decryption_factors", election.likeTally(tally.N(), any -> f))
                .member("decryption_proofs", election.likeTally(tally.N(), any -> proofs))
            ::read);
    values.columns.settleOrStop();
    return new Share(owner, member, stage, f.get(), proofs.get());
  }

  private void verifyProofs(List<Share> shares) {
    Element g = election.group().generator();
    List<BitSet> failing =
        ChaumPedersen.failingRows(
            shares.stream()
                .map(share -> new ChaumPedersen.Statement(g, share.owner.X(), alpha, share.f))
                .toList(),
            shares.stream().map(Share::proofs).toList(),
            (i, pair) ->
                new HashInputs(election.notation(), shares.get(i).stage)
                    .ofPairs(
                        "decrypt",
                        row -> election.fingerprint() + "|" + shares.get(i).owner.text() + "|",
                        List.of(pair)));
    for (int i = 0; i < shares.size(); i++) {
      Share share = shares.get(i);
      if (share
          .stage
          .in(share.member.file())
          .noRows(DECRYPTION, failing.get(i), "the proof of this factor is false")) {
        factors.put(share.owner.number(), share.f);
      }
    }
  }

  /** M = β / ∏ f_j^(λ_j) over the first good shares of each quorum. */
  ElementVector plaintexts(Member result) {
    RowProduct mask = RowProduct.of(election.group().identity().repeat(alpha.size()));
    for (Trustees.Quorum quorum : trustees.quorums()) {
      List<Trustees.Trustee> members = quorum.members();
      List<Integer> chosen =
          IntStream.rangeClosed(1, members.size())
              .filter(j -> factors.containsKey(members.get(j - 1).number()))
              .limit(quorum.threshold())
              .boxed()
              .toList();
      result.require(
          QUORUM,
          chosen.size() == quorum.threshold(),
          "it needs "
              + Count.of(quorum.threshold(), "good share")
              + " from the trustees "
              + members.stream().map(Trustees.Trustee::number).toList()
              + ", and has "
              + chosen.size());
      for (int j : chosen) {
        mask =
            mask.times(
                Objects.requireNonNull(factors.get(members.get(j - 1).number())),
                lambda(j, chosen));
      }
    }
    return election
        .join(tally.entries().stream().map(entry -> entry.b().get(0)))
        .over(mask.evaluate());
  }

  /** ∏ k / (k - j) over the other chosen k. */
  private Scalar lambda(int j, List<Integer> chosen) {
    Scalars field = election.group().scalars();
    return chosen.stream()
        .filter(k -> k != j)
        .map(k -> field.of(k).times(field.of((long) k - j).inverse()))
        .reduce(field.of(1), Scalar::times);
  }
}
