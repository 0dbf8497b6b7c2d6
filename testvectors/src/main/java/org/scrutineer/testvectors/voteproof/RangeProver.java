package org.scrutineer.testvectors.voteproof;

import java.math.BigInteger;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.RowProduct;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.format.voteproof.Setting;
import org.scrutineer.internal.format.voteproof.Side;
import org.scrutineer.internal.proof.Bulletproof;

/** Makes one of the two Bulletproofs of each ballot in a batch. */
final class RangeProver {
  private static final int N = Setting.BITS;

  private final Drafts drafts;
  private final Side side;
  private final Group curve;
  private final Bulletproof.Generators generators;
  private final int[] numbers;
  private final ScalarVector gamma;
  private final ScalarVector ones;

  /** Sends V, the commitment to the numbers under the blinding gamma. */
  RangeProver(Drafts drafts, Side side, int[] numbers, ScalarVector gamma) {
    this.drafts = drafts;
    this.side = side;
    this.numbers = numbers.clone();
    this.gamma = gamma;
    curve = drafts.setting.curve();
    generators = drafts.setting.generators();
    ones = curve.scalars().of(1).repeat(drafts.size());
    drafts.send(side.of("V"), commit(integers(row -> numbers[row]), gamma));
  }

  void prove() {
    // What the committed bits leave unexplained of a number out of range.
    ScalarVector excess = integers(row -> numbers[row] - bits(row));
    ScalarVector hidden = excess.times(drafts.where(curve, Cheat.MERGED_CHALLENGES::equals));
    List<ScalarVector> aL = each(N, i -> integers(row -> (bits(row) >> i) & 1));
    List<ScalarVector> aR = each(N, i -> aL.get(i).minus(i == 1 ? ones.plus(hidden) : ones));
    List<ScalarVector> sL = each(N, i -> drafts.random(curve));
    List<ScalarVector> sR = each(N, i -> drafts.random(curve));
    ScalarVector alpha = drafts.random(curve);
    ScalarVector rho = drafts.random(curve);
    RowProduct A = RowProduct.of(generators.H(), alpha);
    for (int i = 0; i < N; i++) {
      // Inverting the base keeps the exponent -1 short.
      A = A.times(g(i), aL.get(i)).times(h(i).inverse(), aR.get(i).negate());
    }
    drafts.send(side.of("A"), A);
    drafts.send(side.of("S"), commitToVectors(sL, sR).times(generators.H(), rho));

    ScalarVector y = drafts.draw(oracle -> oracle.y(side));
    ScalarVector z = drafts.draw(oracle -> oracle.z(side));
    ScalarVector zz = z.times(z).stored();
    List<ScalarVector> yTo = powers(y);
    List<ScalarVector> l0 = each(N, i -> aL.get(i).minus(z));
    List<ScalarVector> r0 =
        each(
            N, i -> yTo.get(i).times(aR.get(i).plus(z)).plus(zz.times(curve.scalars().of(1 << i))));
    List<ScalarVector> r1 = each(N, i -> yTo.get(i).times(sR.get(i)));
    ScalarVector tau1 = drafts.random(curve);
    ScalarVector tau2 = drafts.random(curve);
    drafts.send(side.of("T1"), commit(inner(l0, r1).plus(inner(sL, r0)), tau1));
    drafts.send(side.of("T2"), commit(inner(sL, r1), tau2));

    ScalarVector x = drafts.draw(oracle -> oracle.x(side));
    List<ScalarVector> l = each(N, i -> l0.get(i).plus(sL.get(i).times(x)));
    List<ScalarVector> r = each(N, i -> r0.get(i).plus(r1.get(i).times(x)));
    ScalarVector product = inner(l, r);
    ScalarVector fitting =
        zz.times(excess).times(drafts.where(curve, Cheat.FITTED_PRODUCT::equals));
    drafts.send(side.of("tau"), tau2.times(x).plus(tau1).times(x).plus(zz.times(gamma)));
    drafts.send(side.of("mu"), alpha.plus(rho.times(x)));
    drafts.send(side.of("tHat"), product.plus(fitting));

    List<ScalarVector> yToMinus = powers(y.inverses());
    if (drafts.carriesCopies()) {
      drafts.send(side.of("P"), commitToVectors(l, each(N, i -> r.get(i).times(yToMinus.get(i)))));
      drafts.send(side.of("Cc"), product);
      for (int i = 0; i < N; i++) {
        drafts.send(side.of("h'", i), RowProduct.of(h(i), yToMinus.get(i)));
      }
    }
    proveInnerProduct(l, r, yToMinus);
    drafts.oracles.forEach(oracle -> oracle.end(side));
  }

  /**
   * The folded generators are never computed: each g_i and h_i has a factor that says its share.
   */
  private void proveInnerProduct(
      List<ScalarVector> l, List<ScalarVector> r, List<ScalarVector> yToMinus) {
    ScalarVector w = drafts.draw(oracle -> oracle.w(side));
    List<ScalarVector> a = l;
    List<ScalarVector> b = r;
    List<ScalarVector> ofG = Collections.nCopies(N, ones);
    List<ScalarVector> ofH = yToMinus;
    for (int j = 0; j < Setting.ROUNDS; j++) {
      int round = j;
      int half = a.size() / 2;
      RowProduct L =
          RowProduct.of(
              generators.U(), w.times(inner(a.subList(0, half), b.subList(half, 2 * half))));
      RowProduct R =
          RowProduct.of(
              generators.U(), w.times(inner(a.subList(half, 2 * half), b.subList(0, half))));
      for (int i = 0; i < N; i++) {
        int partner = (i ^ half) % (2 * half);
        RowProduct withG = RowProduct.of(g(i), a.get(partner).times(ofG.get(i)));
        RowProduct withH = RowProduct.of(h(i), b.get(partner).times(ofH.get(i)));
        L = L.times((i & half) != 0 ? withG : withH);
        R = R.times((i & half) != 0 ? withH : withG);
      }
      drafts.send(side.of("L", j), L);
      drafts.send(side.of("R", j), R);
      ScalarVector e = drafts.draw(oracle -> oracle.e(side, round));
      ScalarVector eInverse = e.inverses();
      a = fold(a, e, eInverse);
      b = fold(b, eInverse, e);
      ofG = scale(ofG, half, eInverse, e);
      ofH = scale(ofH, half, e, eInverse);
    }
    drafts.send(side.of("aEnd"), a.get(0));
    drafts.send(side.of("bEnd"), b.get(0));
  }

  private static List<ScalarVector> fold(
      List<ScalarVector> v, ScalarVector low, ScalarVector high) {
    int half = v.size() / 2;
    return each(half, i -> v.get(i).times(low).plus(v.get(half + i).times(high)));
  }

  private static List<ScalarVector> scale(
      List<ScalarVector> factors, int half, ScalarVector low, ScalarVector high) {
    return each(N, i -> factors.get(i).times((i & half) == 0 ? low : high));
  }

  private static ScalarVector inner(List<ScalarVector> left, List<ScalarVector> right) {
    return IntStream.range(0, left.size())
        .mapToObj(i -> left.get(i).times(right.get(i)))
        .reduce(ScalarVector::plus)
        .orElseThrow()
        .stored();
  }

  private static List<ScalarVector> each(int count, IntFunction<ScalarVector> entry) {
    return IntStream.range(0, count).mapToObj(entry).map(ScalarVector::stored).toList();
  }

  private List<ScalarVector> powers(ScalarVector base) {
    return Stream.iterate(ones, power -> power.times(base).stored()).limit(N).toList();
  }

  private int bits(int row) {
    return drafts.cheat(row) == Cheat.MERGED_CHALLENGES ? 0 : numbers[row] & Setting.LARGEST_VOTE;
  }

  private ScalarVector integers(IntFunction<Integer> value) {
    return drafts.column(curve, row -> BigInteger.valueOf(value.apply(row)));
  }

  private RowProduct commit(ScalarVector number, ScalarVector blinding) {
    return RowProduct.of(generators.G(), number).times(generators.H(), blinding);
  }

  private RowProduct commitToVectors(List<ScalarVector> ofG, List<ScalarVector> ofH) {
    return IntStream.range(0, N)
        .mapToObj(i -> RowProduct.of(g(i), ofG.get(i)).times(h(i), ofH.get(i)))
        .reduce(RowProduct::times)
        .orElseThrow();
  }

  private Element g(int i) {
    return generators.g().get(i);
  }

  private Element h(int i) {
    return generators.h().get(i);
  }
}
