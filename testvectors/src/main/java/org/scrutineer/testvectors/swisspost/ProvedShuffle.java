package org.scrutineer.testvectors.swisspost;

import java.util.List;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Observer;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.swisspost.HashRule;
import org.scrutineer.internal.format.swisspost.ShuffleChallenges;
import org.scrutineer.internal.proof.bayergroth.CommitmentKey;
import org.scrutineer.internal.proof.bayergroth.ShuffleArgument;
import org.scrutineer.report.CheckResult;
import org.scrutineer.report.Status;
import org.scrutineer.report.Step;
import org.scrutineer.testvectors.Workbench;

/** A shuffle and its argument, in memory. It lives as long as the bench that made it. */
public record ProvedShuffle(
    HashRule rule,
    ShuffleArgument.Statement statement,
    CommitmentKey ck,
    ShuffleArgument argument) {
  private static final int PLAINTEXTS = 2;

  /**
   * An honest shuffle of m × n ciphertexts in any group, for n from 2. The commitment key is made
   * of powers of g, which serves for tests and timings and would prove nothing to anyone.
   */
  public static ProvedShuffle of(Workbench bench, Group group, int m, int n, int width) {
    Coins coins = Coins.full(bench, group);
    return of(coins, HashRule.V1_5, trapdoorKey(coins, n), m, width, width, Cheat.NONE);
  }

  /** A shuffle of m rows under a fresh public key of this length. */
  public static ProvedShuffle of(
      Coins coins, HashRule rule, CommitmentKey ck, int m, int width, int keyLength, Cheat cheat) {
    ElementVector pk = coins.group().generator().pow(coins.scalars(keyLength));
    Openings inputs = inputs(coins, m * ck.n(), width);
    return new ShuffleProver(coins, pk, ck, rule, cheat)
        .shuffle(inputs.under(pk, inputs.gamma()), inputs)
        .shuffle();
  }

  static Openings inputs(Coins coins, int N, int width) {
    return new Openings(
        coins.brief(N),
        IntStream.range(0, N).map(i -> coins.bench().below(PLAINTEXTS)).toArray(),
        IntStream.range(0, width)
            .mapToObj(c -> coins.group().generator().pow(coins.brief(PLAINTEXTS)))
            .toList());
  }

  /** A key whose logarithms the prover knows. */
  public static CommitmentKey trapdoorKey(Coins coins, int n) {
    return new CommitmentKey(coins.group().generator().pow(coins.brief(n + 1)));
  }

  /** Derives the challenges and tests every equation. Returns the ids of those that fail. */
  public List<String> verify() {
    Stage stage =
        new Audit(Observer.NONE)
            .plan(Step.SHUFFLE, Sentence.verbatim("shuffle"), ShuffleArgument.CHECKS);
    if (argument.m() > 1) {
      stage.alsoPlan(ShuffleArgument.MATRIX_CHECKS);
    }
    argument.verify(statement, ck, new ShuffleChallenges(rule, statement.pk(), ck), stage.in(""));
    return stage.result().checks().stream()
        .filter(check -> check.status() != Status.PASSED)
        .map(CheckResult::id)
        .toList();
  }
}
