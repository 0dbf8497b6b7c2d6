package org.scrutineer.internal.proof;

import static org.scrutineer.internal.proof.BulletproofCheck.BP_INNER;
import static org.scrutineer.internal.proof.BulletproofCheck.BP_POLYNOMIAL;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.RowProduct;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.algebra.Scalars;
import org.scrutineer.internal.check.Checks;

/**
 * The range proof of Bünz and others, as in spec/bulletproof.md: each of m commitments V holds a
 * number below 2^(N/m). Each row of the vectors is a proof of its own.
 */
public final class Bulletproof {
  /** There are N each of g and h, and nobody may know a logarithm between any of these. */
  public record Generators(Element G, Element H, Element U, List<Element> g, List<Element> h) {}

  /** The prover's messages, in order. L and R have an entry for each of the log₂ N rounds. */
  public record Proof(
      ElementVector A,
      ElementVector S,
      ElementVector T1,
      ElementVector T2,
      ScalarVector tau,
      ScalarVector mu,
      ScalarVector tHat,
      List<ElementVector> L,
      List<ElementVector> R,
      ScalarVector a,
      ScalarVector b) {}

  /** None is 0, and e has an entry for each round. */
  public record Challenges(
      ScalarVector y, ScalarVector z, ScalarVector x, ScalarVector w, List<ScalarVector> e) {}

  private final Generators generators;
  private final Proof proof;
  private final Challenges challenges;
  private final Scalars field;
  private final int N;
  private final ScalarVector ones;

  private final List<ScalarVector> yToMinus = new ArrayList<>();

  public Bulletproof(Generators generators, Proof proof, Challenges challenges) {
    int rounds = challenges.e().size();
    N = 1 << rounds;
    if (generators.g().size() != N
        || generators.h().size() != N
        || proof.L().size() != rounds
        || proof.R().size() != rounds) {
      throw new IllegalArgumentException("generators or proof are not for " + rounds + " rounds");
    }
    this.generators = generators;
    this.proof = proof;
    this.challenges = challenges;
    field = generators.G().group().scalars();
    ones = field.of(1).repeat(proof.A().size());

    ScalarVector yInverse = challenges.y().inverses();
    yToMinus.add(ones);
    for (int i = 1; i < N; i++) {
      yToMinus.add(yToMinus.get(i - 1).times(yInverse).stored());
    }
  }

  /** The whole proof. A format whose proofs carry P and the product calls the parts itself. */
  public void verify(List<ElementVector> V, Checks checks) {
    verifyPolynomial(V, checks);
    verifyInnerProduct(P(V.size()), proof.tHat(), checks);
  }

  /** Shows that t̂ is what the inner product must be if the bits make up the numbers in V. */
  public void verifyPolynomial(List<ElementVector> V, Checks checks) {
    ScalarVector z = challenges.z();
    ScalarVector x = challenges.x();
    List<ScalarVector> zTo = powersFromSquare(V.size());

    // δ = (z - z²) · Σ y^i - Σ z^(3+k) · (2^(N/m) - 1)
    ScalarVector sumOfPowers = ones;
    for (int i = 1; i < N; i++) {
      sumOfPowers = sumOfPowers.times(challenges.y()).plus(ones);
    }
    Scalar largest = twoTo(N / V.size()).minus(field.of(1));
    ScalarVector sumOfZ = zTo.stream().reduce(ScalarVector::plus).orElseThrow().times(z);
    ScalarVector delta =
        z.minus(zTo.get(0)).times(sumOfPowers).minus(sumOfZ.times(largest)).stored();
    checks.trace("delta", delta);

    // G^(t̂ - δ) · H^τ = T1^x · T2^(x²) · ∏ V_k^(z^(2+k))
    RowProduct right = RowProduct.of(proof.T1(), x).times(proof.T2(), x.times(x));
    for (int k = 0; k < V.size(); k++) {
      right = right.times(V.get(k), zTo.get(k));
    }
    checks.everyRow(
        BP_POLYNOMIAL,
        RowProduct.of(generators.G(), proof.tHat().minus(delta)).times(generators.H(), proof.tau()),
        right);
  }

  /**
   * The commitment to the two vectors, for m numbers of n bits: A · S^x · H^(-μ) · ∏ g_i^(-z) ·
   * h_i^(z + z^(2+⌊i/n⌋) · 2^(i mod n) · y^(-i)).
   */
  public RowProduct P(int m) {
    int n = N / m;
    List<ScalarVector> zTo = powersFromSquare(m);
    ScalarVector z = challenges.z();
    RowProduct P =
        RowProduct.of(proof.A())
            .times(proof.S(), challenges.x())
            .times(generators.H(), proof.mu().negate());
    for (int i = 0; i < N; i++) {
      P =
          P.times(generators.g().get(i), z.negate())
              .times(
                  generators.h().get(i),
                  z.plus(zTo.get(i / n).times(yToMinus.get(i)).times(twoTo(i % n))));
    }
    return P;
  }

  /** The rescaled generator h'_i = h_i^(y^(-i)). */
  public RowProduct hPrime(int i) {
    return RowProduct.of(generators.h().get(i), yToMinus.get(i));
  }

  /** Shows that P commits, under g and h', to two vectors with this inner product. */
  public void verifyInnerProduct(RowProduct P, ScalarVector product, Checks checks) {
    // P · ∏ L_j^(e_j²) · R_j^(e_j^(-2)) = U^(w·(a·b - t̂)) · ∏ g_i^(a·f_i) · h'_i^(b·f_(N-1-i))
    RowProduct left = P;
    List<ScalarVector> f = List.of(ones);
    for (int j = 0; j < challenges.e().size(); j++) {
      ScalarVector e = challenges.e().get(j);
      ScalarVector eInverse = e.inverses();
      left =
          left.times(proof.L().get(j), e.times(e))
              .times(proof.R().get(j), eInverse.times(eInverse));
      f = withNextBit(f, eInverse, e);
    }
    ScalarVector surplus = proof.a().times(proof.b()).minus(product);
    RowProduct right = RowProduct.of(generators.U(), challenges.w().times(surplus));
    for (int i = 0; i < N; i++) {
      right =
          right
              .times(generators.g().get(i), proof.a().times(f.get(i)))
              .times(
                  generators.h().get(i), proof.b().times(f.get(N - 1 - i)).times(yToMinus.get(i)));
    }
    checks.everyRow(BP_INNER, left, right);
  }

  /** Extends each index by a lowest bit, and its entry by the factor for that bit. */
  private static List<ScalarVector> withNextBit(
      List<ScalarVector> f, ScalarVector forZero, ScalarVector forOne) {
    List<ScalarVector> longer = new ArrayList<>();
    for (ScalarVector entry : f) {
      longer.add(entry.times(forZero).stored());
      longer.add(entry.times(forOne).stored());
    }
    return longer;
  }

  /** z², z³ and so on, one for each of m numbers. */
  private List<ScalarVector> powersFromSquare(int m) {
    if (N % m != 0) {
      throw new IllegalArgumentException(m + " numbers in " + N + " bits");
    }
    ScalarVector z = challenges.z();
    return Stream.iterate(z, power -> power.times(z).stored()).skip(1).limit(m).toList();
  }

  private Scalar twoTo(int power) {
    return field.of(2).pow(power);
  }
}
