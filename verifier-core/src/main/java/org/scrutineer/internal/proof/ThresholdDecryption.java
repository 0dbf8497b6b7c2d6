package org.scrutineer.internal.proof;

import static org.scrutineer.internal.proof.DecryptionCheck.DEC_FACTORS;
import static org.scrutineer.internal.proof.DecryptionCheck.DEC_KEY;
import static org.scrutineer.internal.proof.DecryptionCheck.DEC_PLAINTEXTS;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.RowProduct;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.algebra.Scalars;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Checks;

/**
 * The batched proof of threshold ElGamal decryption, as in spec/threshold-decryption.md. A key has
 * κ parts, and column j of a ciphertext is under part j mod κ. A "p" in a name is the mark ′.
 */
public final class ThresholdDecryption {
  public static final List<Check> CHECKS = List.of(DEC_KEY, DEC_FACTORS, DEC_PLAINTEXTS);

  /** What party l publishes: factors f by column, the commitment (y', B') and the reply k. */
  public record Share(
      int l, List<ElementVector> f, ElementVector yp, ElementVector Bp, ScalarVector k) {}

  /** A share with B = ∏ f_i^(e_i). */
  public record Batched(Share share, ElementVector B) {}

  private final List<ElementVector> gamma;
  private final Ciphertexts w;
  private final BatchChallenges challenges;
  private final Element g;
  private final Scalars scalars;
  private final BigInteger alpha;
  private final ElementVector A;

  /** For a key polynomial Γ in the exponent, shared among k parties, and ciphertexts w. */
  public ThresholdDecryption(
      List<ElementVector> gamma, int k, Ciphertexts w, BatchChallenges challenges) {
    this.gamma = gamma;
    this.w = w;
    this.challenges = challenges;
    g = gamma.get(0).group().generator();
    scalars = g.group().scalars();
    alpha = alpha(k);
    A = ElementVector.multiExp(w.a(), challenges.e());
  }

  /** α = lcm(1..k)², which makes the Lagrange coefficients of a few parties small integers. */
  public static BigInteger alpha(int k) {
    return IntStream.rangeClosed(1, k)
        .mapToObj(BigInteger::valueOf)
        .reduce(BigInteger.ONE, (x, y) -> x.multiply(y).divide(x.gcd(y)))
        .pow(2);
  }

  /** The key of party l: y_l = ∏ Γ_s^(l^s). */
  public static ElementVector keyOf(int l, List<ElementVector> gamma) {
    Scalars scalars = gamma.get(0).group().scalars();
    return powerProduct(gamma, scalars.of(l).powers(gamma.size()).toList());
  }

  public Batched batch(Share share) {
    return new Batched(share, ElementVector.multiExp(share.f(), challenges.e()));
  }

  /** Shows that the shares of the parties Δ combine to the decryption factors of w. */
  public void verifyFactors(List<Batched> delta, Checks checks) {
    List<Scalar> c = coefficients(delta);
    ElementVector yp = combine(delta, c, d -> d.share().yp());
    ElementVector B = combine(delta, c, Batched::B);
    ElementVector Bp = combine(delta, c, d -> d.share().Bp());
    ScalarVector k_x =
        IntStream.range(0, c.size())
            .mapToObj(i -> delta.get(i).share().k().times(c.get(i)))
            .reduce(ScalarVector::plus)
            .orElseThrow();
    Scalar v = challenges.v();

    // y^(-v) · y' = g^(k_x)
    checks.equalColumns(DEC_KEY, gamma.get(0).pow(v.negate()).times(yp), g.pow(k_x));

    // B^v · B' = A^(k_x)
    checks.equalColumns(DEC_FACTORS, B.pow(v).times(Bp), A.pow(widen(k_x)));
  }

  /** Shows that the plaintexts are b · f, where f combines the factors of the parties Δ. */
  public void verifyPlaintexts(List<Batched> delta, List<ElementVector> plaintexts, Checks checks) {
    List<Scalar> c = coefficients(delta);
    List<ElementVector> decrypted = new ArrayList<>();
    for (int j = 0; j < w.width(); j++) {
      int column = j;
      ElementVector f = combine(delta, c, d -> d.share().f().get(column));
      decrypted.add(w.b().get(j).times(f));
    }
    checks.equalRows(
        DEC_PLAINTEXTS,
        plaintexts,
        decrypted,
        "the plaintext is not the decryption of its ciphertext");
  }

  /** Whether one party's own proof holds. It serves only to say whose share is false. */
  public boolean holdsAlone(Batched batched) {
    Share share = batched.share();
    Scalar a = scalars.reduce(alpha);
    Scalar v = challenges.v();

    // y_l^(-v) · y'_l^α = g^(α · k_l), and B_l^v · B'_l = A^(k_l)
    ElementVector keySide = keyOf(share.l(), gamma).pow(v.negate()).times(share.yp().pow(a));
    ElementVector factorSide = batched.B().pow(v).times(share.Bp());
    return keySide.differences(g.pow(share.k().times(a))).isEmpty()
        && factorSide.differences(A.pow(widen(share.k()))).isEmpty();
  }

  private List<Scalar> coefficients(List<Batched> delta) {
    List<Integer> parties = delta.stream().map(d -> d.share().l()).toList();
    return parties.stream().map(l -> scalars.reduce(coefficient(l, parties))).toList();
  }

  /** c_l = α · ∏ j / (j - l) over the other j in Δ. From 9 parties on, that can be a fraction. */
  private BigInteger coefficient(int l, List<Integer> parties) {
    BigInteger numerator = alpha;
    BigInteger denominator = BigInteger.ONE;
    for (int j : parties) {
      if (j != l) {
        numerator = numerator.multiply(BigInteger.valueOf(j));
        denominator = denominator.multiply(BigInteger.valueOf((long) j - l));
      }
    }
    // Only in a toy group do two parties share a point. Any c_l is sound, so 0 will do.
    BigInteger q = g.group().q();
    boolean invertible = denominator.mod(q).signum() != 0;
    return invertible ? numerator.multiply(denominator.modInverse(q)) : BigInteger.ZERO;
  }

  private static ElementVector combine(
      List<Batched> delta, List<Scalar> c, Function<Batched, ElementVector> part) {
    return powerProduct(delta.stream().map(part).toList(), c);
  }

  /** ∏ bases_i^(exponents_i), entry by entry. */
  private static ElementVector powerProduct(List<ElementVector> bases, List<Scalar> exponents) {
    return IntStream.range(0, bases.size())
        .mapToObj(i -> RowProduct.of(bases.get(i), exponents.get(i)))
        .reduce(RowProduct::times)
        .orElseThrow()
        .evaluate();
  }

  /** From one scalar for each key part to one for each column. */
  private ScalarVector widen(ScalarVector k) {
    return ScalarVector.concat(Collections.nCopies(w.width() / k.size(), k));
  }
}
