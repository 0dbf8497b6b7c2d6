package org.scrutineer.testvectors.swisspost;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.algebra.MultiCiphertexts;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.format.bayergroth.BayerGrothFormat;
import org.scrutineer.internal.format.bayergroth.HashChain;
import org.scrutineer.internal.format.swisspost.Dialect;
import org.scrutineer.internal.format.swisspost.HashRule;
import org.scrutineer.internal.format.swisspost.Spelling;
import org.scrutineer.internal.hash.HashLog;
import org.scrutineer.internal.proof.bayergroth.BayerGrothCheck;
import org.scrutineer.internal.proof.bayergroth.CommitmentKey;
import org.scrutineer.internal.proof.bayergroth.Fold;
import org.scrutineer.internal.proof.bayergroth.FoldCheck;
import org.scrutineer.testvectors.Workbench;
import org.scrutineer.testvectors.swisspost.ShuffleProver.Witness;

/**
 * Shuffles a list, makes the Bayer-Groth argument with folds, and writes the file of bayergroth/1.
 */
public final class FoldedProver {
  /**
   * What to prove: m rows of n ciphertexts.
   *
   * @param factors the f of each fold
   * @param broken an equation that is to fail. One of a fold fails in the last
   */
  public record Shape(int m, int n, int width, List<Integer> factors, Optional<Check> broken) {}

  private final String label;
  private final Shape shape;
  private final Coins coins;
  private final CommitmentKey ck;
  private final HashChain chain;
  private final List<Fold> folds = new ArrayList<>();
  private final ProvedShuffle shuffle;

  public FoldedProver(String label, ModularGroup group, Shape shape, Workbench bench) {
    this.label = label;
    this.shape = shape;
    coins = Coins.full(bench, group);
    ck = HashChain.commitmentKey(group, shape.n, HashLog.NONE);
    chain = new HashChain(label, shape.factors, group, HashLog.Source.NONE);
    ElementVector pk = group.generator().pow(coins.scalars(shape.width));
    Openings inputs = ProvedShuffle.inputs(coins, shape.m * shape.n, shape.width);
    Cheat cheat =
        breaks(FoldCheck.F2)
            ? Cheat.REPLACE
            : shape
                .broken
                .filter(BayerGrothCheck.CHAPTER.checks()::contains)
                .map(Cheat::against)
                .orElse(Cheat.NONE);
    shuffle =
        new ShuffleProver(coins, pk, ck, HashRule.V1_5, cheat, chain)
            .shuffle(inputs.under(pk, inputs.gamma()), inputs, this::foldAll)
            .shuffle();
  }

  public boolean drewZero() {
    return chain.drewZero();
  }

  private boolean breaks(Check check) {
    return shape.broken.equals(Optional.of(check));
  }

  private Witness foldAll(Witness whole) {
    Witness left = whole;
    for (int f : shape.factors) {
      left = fold(left, f);
    }
    return left;
  }

  private Witness fold(Witness witness, int f) {
    List<Committed> a = witness.rows();
    ScalarVector b = blinding(f, coins.of(0));
    ScalarVector s = blinding(f, slip(FoldCheck.F1));
    ScalarVector tau = blinding(f, witness.rho());
    Openings.Products diagonals = witness.outputs().new Products(2 * f - 1);
    for (int row = 0; row < a.size(); row++) {
      for (int other = 0; other < f; other++) {
        witness.raise(diagonals, f - 1 - row % f + other, row, a.get(row - row % f + other));
      }
    }
    ElementVector D = Committed.each(ck, b, s);
    MultiCiphertexts E = diagonals.blinded(witness.statement().pk(), b, tau);
    Scalar w = chain.w(D, E);
    ScalarVector powers = w.powers(2 * f - 1);
    var fold = new Fold(D, E, b.dot(powers), s.dot(powers).plus(slip(FoldCheck.F3)));
    chain.end(fold);
    folds.add(fold);
    List<Committed> rows =
        Range.chunks(a.size(), f).stream()
            .map(block -> Committed.polynomial(a.subList(block.from(), block.to()), w))
            .toList();
    return new Witness(fold.fold(witness.statement(), w), rows, witness.outputs(), tau.dot(powers));
  }

  private Scalar slip(Check check) {
    return coins.of(breaks(check) && folds.size() == shape.factors.size() - 1 ? 1 : 0);
  }

  /** One value for each diagonal, random but for the main one. */
  private ScalarVector blinding(int f, Scalar main) {
    return ScalarVector.concat(List.of(coins.scalars(f - 1), main.repeat(1), coins.scalars(f - 1)));
  }

  public void write(Path folder) throws IOException {
    Output.write(
        folder.resolve(BayerGrothFormat.FILE),
        Spelling.BASE64,
        true,
        out -> {
          out.put("format", BayerGrothFormat.NAME);
          out.put("label", label);
          out.group(coins.group());
          out.put("pk", shuffle.statement().pk());
          out.ciphertexts("C", shuffle.statement().C());
          out.ciphertexts("Cp", shuffle.statement().Cp());
          out.object(
              "argument",
              () -> {
                new ArgumentWriter(out, Dialect.TALLY).write(shuffle.argument());
                out.objects(
                    "folds",
                    folds.size(),
                    i -> {
                      out.put("D", folds.get(i).D());
                      out.ciphertexts("E", folds.get(i).E());
                      out.put("b", folds.get(i).b());
                      out.put("s", folds.get(i).s());
                    });
              });
        });
  }
}
