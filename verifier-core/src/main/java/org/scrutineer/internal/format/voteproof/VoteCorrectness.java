package org.scrutineer.internal.format.voteproof;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.check.Checks;
import org.scrutineer.internal.proof.Bulletproof;
import org.scrutineer.internal.proof.CrossGroupEquality;

/** Joins the two range proofs of each ballot to its ciphertext, as in spec/voteproof.md. */
final class VoteCorrectness {
  private VoteCorrectness() {}

  static void verify(Profile profile, Setting setting, Batch batch) {
    Checks checks = batch.checks();
    batch.logChallenges();
    BallotChallenges.RANGE_CHALLENGES.forEach(
        name -> checks.trace(name, batch.scalars(setting.curve(), name)));
    checks.trace("c", batch.integers("c"));

    profile.verify(batch, ranges(setting, batch));

    // The range proofs are about vote - lowest and highest - vote, so both of these hold the vote.
    ElementVector X_a = commitTo(setting.lowest(), setting, batch).times(batch.elements("lower.V"));
    ElementVector X_b = commitTo(setting.highest(), setting, batch).over(batch.elements("upper.V"));
    CrossGroupEquality.verify(
        setting.link(),
        new CrossGroupEquality.Statement(batch.elements("u"), batch.elements("v"), X_a, X_b),
        new CrossGroupEquality.Commitment(
            batch.elements("W"), batch.elements("K"), batch.elements("Ka"), batch.elements("Kb")),
        batch.integers("c"),
        new CrossGroupEquality.Reply(
            batch.integers("Z"),
            batch.scalars(setting.group(), "s"),
            batch.scalars(setting.curve(), "sa"),
            batch.scalars(setting.curve(), "sb")),
        checks);
  }

  private static ElementVector commitTo(int bound, Setting setting, Batch batch) {
    return setting.generators().G().pow(setting.curve().scalars().of(bound)).repeat(batch.size());
  }

  private static Bulletproof ranges(Setting setting, Batch batch) {
    return new Bulletproof(
        setting.generators(),
        new Bulletproof.Proof(
            batch.ofRanges("A"),
            batch.ofRanges("S"),
            batch.ofRanges("T1"),
            batch.ofRanges("T2"),
            batch.scalarsOfRanges("tau"),
            batch.scalarsOfRanges("mu"),
            batch.scalarsOfRanges("tHat"),
            byRound("L", batch::ofRanges),
            byRound("R", batch::ofRanges),
            batch.scalarsOfRanges("aEnd"),
            batch.scalarsOfRanges("bEnd")),
        new Bulletproof.Challenges(
            batch.scalarsOfRanges("y"),
            batch.scalarsOfRanges("z"),
            batch.scalarsOfRanges("x"),
            batch.scalarsOfRanges("w"),
            byRound("e", batch::scalarsOfRanges)));
  }

  private static <T> List<T> byRound(String list, Function<String, T> column) {
    return IntStream.range(0, Setting.ROUNDS)
        .mapToObj(j -> list + "[" + j + "]")
        .map(column)
        .toList();
  }
}
