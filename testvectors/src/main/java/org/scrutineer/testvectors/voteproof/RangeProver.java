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
import org.scrutineer.internal.proof.Bulletproof;

/** Makes one Bulletproof of each ballot in a batch. */
final class RangeProver {
  /** A commitment to each ballot's number, under the blinding gamma. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  record Claim(String name, int[] numbers, ScalarVector gamma) {}

  private static final int BITS = Setting.BITS;

  private final int N;

  private final Drafts drafts;
  private final String side;
  private final Group curve;
  private final Bulletproof.Generators generators;
  private final List<Claim> claims;
  private final ScalarVector ones;

  /** Sends the commitments V. */
  RangeProver(Drafts drafts, String side, List<Claim> claims) {
    this.drafts = drafts;
    this.side = side;
    this.claims = claims;
    N = BITS * claims.size();
    curve = drafts.setting.curve();
    generators = drafts.setting.generators();
    ones = curve.scalars().of(1).repeat(drafts.size());
    claims.forEach(
        claim -> drafts.send(claim.name, commit(integers(row -> claim.numbers[row]), claim.gamma)));
  }

  void prove() {
    // What the committed bits leave unexplained of a number out of range.
    List<ScalarVector> excess =
        claims.stream()
            .map(claim -> integers(row -> claim.numbers[row] - bits(claim, row)))
            .toList();
    ScalarVector hidden = excess.get(0).times(drafts.where(curve, Cheat.MERGED_CHALLENGES::equals));
    List<ScalarVector> aL =
        each(N, i -> integers(row -> (bits(claims.get(i / BITS), row) >> (i % BITS)) & 1));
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
    drafts.send(side + ".A", A);
    drafts.send(side + ".S", commitToVectors(sL, sR).times(generators.H(), rho));

    ScalarVector y = drafts.after(side, "y", "A", "S");
    ScalarVector z =
        drafts.draw(
            (oracle, ballot) ->
                oracle.z(side + ".z", ballot.written(side + ".A"), ballot.written(side + ".S")));
    List<ScalarVector> zz =
        Stream.iterate(z, power -> power.times(z).stored()).skip(1).limit(claims.size()).toList();
    List<ScalarVector> yTo = powers(y);
    List<ScalarVector> l0 = each(N, i -> aL.get(i).minus(z));
    List<ScalarVector> r0 =
        each(
            N,
            i ->
                yTo.get(i)
                    .times(aR.get(i).plus(z))
                    .plus(zz.get(i / BITS).times(curve.scalars().of(1 << (i % BITS)))));
    List<ScalarVector> r1 = each(N, i -> yTo.get(i).times(sR.get(i)));
    ScalarVector tau1 = drafts.random(curve);
    ScalarVector tau2 = drafts.random(curve);
    drafts.send(side + ".T1", commit(inner(l0, r1).plus(inner(sL, r0)), tau1));
    drafts.send(side + ".T2", commit(inner(sL, r1), tau2));

    ScalarVector x = drafts.after(side, "x", "T1", "T2");
    List<ScalarVector> l = each(N, i -> l0.get(i).plus(sL.get(i).times(x)));
    List<ScalarVector> r = each(N, i -> r0.get(i).plus(r1.get(i).times(x)));
    ScalarVector product = inner(l, r);
    ScalarVector fitting =
        inner(zz, excess).times(drafts.where(curve, Cheat.FITTED_PRODUCT::equals));
    drafts.send(
        side + ".tau",
        tau2.times(x)
            .plus(tau1)
            .times(x)
            .plus(inner(zz, claims.stream().map(Claim::gamma).toList())));
    drafts.send(side + ".mu", alpha.plus(rho.times(x)));
    drafts.send(side + ".tHat", product.plus(fitting));

    List<ScalarVector> yToMinus = powers(y.inverses());
    if (drafts.carriesCopies()) {
      drafts.send(side + ".P", commitToVectors(l, each(N, i -> r.get(i).times(yToMinus.get(i)))));
      drafts.send(side + ".Cc", product);
      for (int i = 0; i < N; i++) {
        drafts.send(side + ".h'[" + i + "]", RowProduct.of(h(i), yToMinus.get(i)));
      }
    }
    proveInnerProduct(l, r, yToMinus);
    for (int row = 0; row < drafts.size(); row++) {
      Sheet ballot = drafts.ballots.get(row);
      drafts
          .oracles
          .get(row)
          .end(side + ".end", ballot.numeral(side + ".aEnd"), ballot.numeral(side + ".bEnd"));
    }
  }

  /**
   * The folded generators are never computed: each g_i and h_i has a factor that says its share.
   */
  private void proveInnerProduct(
      List<ScalarVector> l, List<ScalarVector> r, List<ScalarVector> yToMinus) {
    ScalarVector w = drafts.draw((oracle, ballot) -> oracle.w(side + ".w", ballot.opening(side)));
    List<ScalarVector> a = l;
    List<ScalarVector> b = r;
    List<ScalarVector> ofG = Collections.nCopies(N, ones);
    List<ScalarVector> ofH = yToMinus;
    for (int j = 0; j < drafts.setting.rounds(); j++) {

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
      drafts.send(side + ".L[" + j + "]", L);
      drafts.send(side + ".R[" + j + "]", R);
      ScalarVector e = drafts.after(side, "e[" + j + "]", "L[" + j + "]", "R[" + j + "]");
      ScalarVector eInverse = e.inverses();
      a = fold(a, e, eInverse);
      b = fold(b, eInverse, e);
      ofG = scale(ofG, half, eInverse, e);
      ofH = scale(ofH, half, e, eInverse);
    }
    drafts.send(side + ".aEnd", a.get(0));
    drafts.send(side + ".bEnd", b.get(0));
  }

  private static List<ScalarVector> fold(
      List<ScalarVector> v, ScalarVector low, ScalarVector high) {
    int half = v.size() / 2;
    return each(half, i -> v.get(i).times(low).plus(v.get(half + i).times(high)));
  }

  private List<ScalarVector> scale(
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

  private int bits(Claim claim, int row) {
    return drafts.cheat(row) == Cheat.MERGED_CHALLENGES
        ? 0
        : claim.numbers[row] & Setting.LARGEST_VOTE;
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
