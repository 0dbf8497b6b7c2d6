package org.scrutineer.testvectors.swisspost;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.MultiCiphertexts;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.format.swisspost.HashRule;
import org.scrutineer.internal.format.swisspost.ShuffleChallenges;
import org.scrutineer.internal.proof.bayergroth.Challenges;
import org.scrutineer.internal.proof.bayergroth.CommitmentKey;
import org.scrutineer.internal.proof.bayergroth.MultiExpArgument;
import org.scrutineer.internal.proof.bayergroth.ProductArgument;
import org.scrutineer.internal.proof.bayergroth.ShuffleArgument;

/** Shuffles a list whose openings it knows, and makes the Bayer-Groth argument. */
final class ShuffleProver {
  private final Coins coins;
  private final ElementVector pk;
  private final CommitmentKey ck;

  private final Cheat cheat;
  private final Challenges challenges;
  private final ProductProver products;

  /** A shuffle, and the openings of its outputs. */
  record Result(ProvedShuffle shuffle, Openings outputs) {}

  /**
   * A multi-exponentiation statement with its secrets: the openings of c_B and of the outputs, and
   * the randomness in T.
   */
  record Witness(
      MultiExpArgument.Statement statement, List<Committed> rows, Openings outputs, Scalar rho) {
    /** Multiplies diagonal k by the statement's row i, to the powers in a. */
    void raise(Openings.Products diagonals, int k, int i, Committed a) {
      ScalarVector exponents = statement.spread(a.row());
      diagonals.add(k, i * exponents.size(), exponents);
    }
  }

  private final HashRule rule;

  ShuffleProver(Coins coins, ElementVector pk, CommitmentKey ck, HashRule rule, Cheat cheat) {
    this(coins, pk, ck, rule, cheat, new ShuffleChallenges(rule, pk, ck));
  }

  ShuffleProver(
      Coins coins,
      ElementVector pk,
      CommitmentKey ck,
      HashRule rule,
      Cheat cheat,
      Challenges challenges) {
    this.coins = coins;
    this.pk = pk;
    this.ck = ck;
    this.rule = rule;
    this.cheat = cheat;
    this.challenges = challenges;
    this.products = new ProductProver(coins, ck, challenges, cheat);
  }

  /** The openings are those of C, whose size is a multiple of the key's n. */
  Result shuffle(MultiCiphertexts C, Openings inputs) {
    return shuffle(C, inputs, UnaryOperator.identity());
  }

  Result shuffle(MultiCiphertexts C, Openings inputs, UnaryOperator<Witness> folds) {
    int N = C.size();
    int[] pi = coins.bench().permutation(N);
    ScalarVector rho = coins.brief(N);
    Openings outputs = inputs.shuffled(pi, rho);
    if (cheat == Cheat.REPLACE) {
      outputs = outputs.replacing(0, outputs.choice(0) == 0 ? 1 : 0, 0);
    }
    var statement = new ShuffleArgument.Statement(pk, C, outputs.under(pk, outputs.gamma()));

    List<Committed> A = rows(Openings.permute(coins.group(), coins.of(1).multiples(N), pi));
    ElementVector c_A = Committed.under(ck, A);
    Scalar x = challenges.x(statement, c_A);
    ScalarVector powers = x.powers(N);
    ScalarVector permuted = Openings.permute(coins.group(), powers, pi);
    List<Committed> B = rows(permuted);
    ElementVector c_B = Committed.under(ck, B);
    Scalar y = challenges.y(statement, c_A, c_B);
    Scalar minusZ = challenges.z(statement, c_A, c_B).negate();

    var shift = new Committed(minusZ.repeat(ck.n()), coins.of(0));
    List<Committed> D =
        IntStream.range(0, A.size())
            .mapToObj(i -> A.get(i).times(y).plus(B.get(i)).plus(shift))
            .toList();
    ElementVector P = c_A.pow(y).times(c_B).times(ck.commitToAll(minusZ).repeat(A.size()));
    ProductArgument product =
        products.prove(P, D, y.multiples(N).plus(powers).plus(minusZ).product());

    Openings.Products batched = inputs.new Products(1);
    batched.add(0, 0, powers);
    ScalarVector zero = coins.of(0).repeat(1);
    ElementVector T = batched.blinded(pk, zero, zero).get(0);
    var claim = new MultiExpArgument.Statement(pk, statement.Cp(), T, c_B);
    MultiExpArgument multiExp =
        multiExp(folds.apply(new Witness(claim, B, outputs, rho.dot(permuted).negate())));
    var argument = new ShuffleArgument(c_A, c_B, product, multiExp);
    return new Result(new ProvedShuffle(rule, statement, ck, argument), outputs);
  }

  private MultiExpArgument multiExp(Witness witness) {
    List<Committed> B = witness.rows;
    int m = B.size();
    List<Committed> a = Stream.concat(Stream.of(products.randomRow()), B.stream()).toList();
    ScalarVector b = blinding(m, coins.of(0));
    ScalarVector s = blinding(m, products.skew(Cheat.M1, coins.of(0)));
    ScalarVector tau = blinding(m, witness.rho);
    Openings.Products diagonals = witness.outputs.new Products(2 * m);
    for (int i = 0; i < m; i++) {
      for (int j = 0; j <= m; j++) {
        witness.raise(diagonals, m - 1 - i + j, i, a.get(j));
      }
    }
    var sent =
        new MultiExpArgument.Commitment(
            a.get(0).under(ck), Committed.each(ck, b, s), diagonals.blinded(pk, b, tau));

    Scalar w = challenges.w(witness.statement, sent);
    ScalarVector powers = w.powers(2 * m);
    Committed row = Committed.polynomial(a, w);
    return new MultiExpArgument(
        sent,
        new MultiExpArgument.Reply(
            row.row(),
            products.skew(Cheat.M3, row.r()),
            b.dot(powers),
            products.skew(Cheat.M4, s.dot(powers)),
            products.skew(Cheat.M5, tau.dot(powers))));
  }

  /** One value for each of the 2m diagonals, random but for the main one. */
  private ScalarVector blinding(int m, Scalar main) {
    return ScalarVector.concat(List.of(coins.scalars(m), main.repeat(1), coins.scalars(m - 1)));
  }

  private List<Committed> rows(ScalarVector entries) {
    return Range.chunks(entries.size(), ck.n()).stream()
        .map(row -> new Committed(entries.slice(row.from(), row.to()), coins.scalar()))
        .toList();
  }
}
