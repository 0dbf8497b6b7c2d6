package org.scrutineer.internal.format.voteproof;

import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.format.voteproof.BallotChallenges.OfRange;
import org.scrutineer.internal.proof.Bulletproof;
import org.scrutineer.internal.proof.CrossGroupEquality;

/** Joins the range proofs of each ballot to its ciphertext, as in spec/voteproof.md. */
final class VoteCorrectness {
  private VoteCorrectness() {}

  static void verify(Profile profile, Setting setting, Batch batch) {
    batch.traceChallenges();
    profile.verify(batch, ranges(setting, batch));

    // The range proofs are about vote - lowest and highest - vote, so both of these hold the vote.
    ElementVector X_a =
        commitTo(setting.lowest(), setting, batch)
            .times(batch.elements(ballot -> ballot.V().get(0)));
    ElementVector X_b =
        commitTo(setting.highest(), setting, batch)
            .over(batch.elements(ballot -> ballot.V().get(1)));
    CrossGroupEquality.verify(
        setting.link(),
        new CrossGroupEquality.Statement(
            batch.elements(Ballot::u), batch.elements(Ballot::v), X_a, X_b),
        new CrossGroupEquality.Commitment(
            batch.elements(ballot -> ballot.link().W()),
            batch.elements(ballot -> ballot.link().K()),
            batch.elements(ballot -> ballot.link().Ka()),
            batch.elements(ballot -> ballot.link().Kb())),
        batch.each(read -> read.drawn().c()),
        new CrossGroupEquality.Reply(
            batch.each(read -> read.ballot().link().Z()),
            batch.replies(setting.group(), Ballot.Link::s),
            batch.replies(setting.curve(), Ballot.Link::sa),
            batch.replies(setting.curve(), Ballot.Link::sb)),
        batch.checks());
  }

  private static ElementVector commitTo(int bound, Setting setting, Batch batch) {
    return setting.generators().G().pow(setting.curve().scalars().of(bound)).repeat(batch.size());
  }

  private static Bulletproof ranges(Setting setting, Batch batch) {
    return new Bulletproof(
        setting.generators(),
        new Bulletproof.Proof(
            batch.ofRanges(RangeProof::A),
            batch.ofRanges(RangeProof::S),
            batch.ofRanges(RangeProof::T1),
            batch.ofRanges(RangeProof::T2),
            batch.repliesOfRanges(range -> range.opening().tau()),
            batch.repliesOfRanges(range -> range.opening().mu()),
            batch.repliesOfRanges(range -> range.opening().tHat()),
            Lists.of(setting.rounds(), j -> batch.ofRanges(range -> range.L().get(j))),
            Lists.of(setting.rounds(), j -> batch.ofRanges(range -> range.R().get(j))),
            batch.repliesOfRanges(RangeProof::aEnd),
            batch.repliesOfRanges(RangeProof::bEnd)),
        new Bulletproof.Challenges(
            batch.challengesOfRanges(OfRange::y),
            batch.challengesOfRanges(OfRange::z),
            batch.challengesOfRanges(OfRange::x),
            batch.challengesOfRanges(OfRange::w),
            Lists.of(setting.rounds(), j -> batch.challengesOfRanges(range -> range.e().get(j)))));
  }
}
