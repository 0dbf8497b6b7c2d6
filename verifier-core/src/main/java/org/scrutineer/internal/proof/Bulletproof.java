package org.scrutineer.internal.proof;

import static org.scrutineer.internal.proof.BulletproofCheck.BP_INNER;
import static org.scrutineer.internal.proof.BulletproofCheck.BP_POLYNOMIAL;

import java.util.ArrayList;
import java.util.List;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.RowProduct;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.algebra.Scalars;
import org.scrutineer.internal.check.Checks;

/**
 * The range proof of Bünz and others, as in spec/bulletproof.md: V commits to a number below 2^N.
 * Each row of the vectors is a proof of its own.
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
  private final ScalarVector zSquared;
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
    zSquared = challenges.z().times(challenges.z()).stored();
    ScalarVector yInverse = challenges.y().inverses();
    yToMinus.add(ones);
    for (int i = 1; i < N; i++) {
      yToMinus.add(yToMinus.get(i - 1).times(yInverse).stored());
    }
  }

  /** The whole proof. A format whose proofs carry P and the product calls the parts itself. */
  public void verify(ElementVector V, Checks checks) {
    verifyPolynomial(V, checks);
    verifyInnerProduct(P(), proof.tHat(), checks);
  }

  /** Shows that t̂ is what the inner product must be if the bits make up the number in V. */
  public void verifyPolynomial(ElementVector V, Checks checks) {
    ScalarVector z = challenges.z();
    ScalarVector x = challenges.x();

    // δ = (z - z²) · Σ y^i - z³ · (2^N - 1)
    ScalarVector sumOfPowers = ones;
    for (int i = 1; i < N; i++) {
      sumOfPowers = sumOfPowers.times(challenges.y()).plus(ones);
    }
    Scalar largest = twoTo(N).minus(field.of(1));
    ScalarVector delta =
        z.minus(zSquared).times(sumOfPowers).minus(zSquared.times(z).times(largest)).stored();
    checks.trace("delta", delta);

    // G^(t̂ - δ) · H^τ = V^(z²) · T1^x · T2^(x²)
    checks.everyRow(
        BP_POLYNOMIAL,
        RowProduct.of(generators.G(), proof.tHat().minus(delta)).times(generators.H(), proof.tau()),
        RowProduct.of(V, zSquared).times(proof.T1(), x).times(proof.T2(), x.times(x)));
  }

  /** The commitment to the two vectors: A · S^x · H^(-μ) · ∏ g_i^(-z) · h_i^(z + z²·2^i·y^(-i)). */
  public RowProduct P() {
    ScalarVector z = challenges.z();
    RowProduct P =
        RowProduct.of(proof.A())
            .times(proof.S(), challenges.x())
            .times(generators.H(), proof.mu().negate());
    for (int i = 0; i < N; i++) {
      P =
          P.times(generators.g().get(i), z.negate())
              .times(
                  generators.h().get(i), z.plus(zSquared.times(yToMinus.get(i)).times(twoTo(i))));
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

  private Scalar twoTo(int power) {
    return field.of(2).pow(power);
  }
}
