package org.scrutineer.testvectors.swisspost;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.MultiCiphertexts;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.algebra.Scalars;
import org.scrutineer.internal.base.Range;

/**
 * A list of ciphertexts as its maker knows it: the randomness of each, and which of a few
 * plaintexts it holds. So every product of their powers is a product of a few fixed-base powers.
 */
final class Openings {
  private final Group group;
  private final ScalarVector rho;
  private final int[] choice;

  /** The plaintexts to choose from, by column. */
  private final List<ElementVector> palette;

  Openings(ScalarVector rho, int[] choice, List<ElementVector> palette) {
    this.group = palette.get(0).group();
    this.rho = rho;
    this.choice = choice.clone();
    this.palette = palette;
  }

  int size() {
    return choice.length;
  }

  int width() {
    return palette.size();
  }

  ScalarVector rho() {
    return rho;
  }

  int choice(int row) {
    return choice[row];
  }

  List<ElementVector> plaintexts() {
    return palette.stream().map(column -> column.gather(size(), this::choice)).toList();
  }

  ElementVector gamma() {
    return group.generator().pow(rho);
  }

  /** The ciphertexts under this key, given their {@link #gamma}, which no key changes. */
  MultiCiphertexts under(ElementVector pk, ElementVector gamma) {
    List<ElementVector> M = plaintexts();
    return new MultiCiphertexts(
        gamma,
        IntStream.range(0, width()).mapToObj(c -> pk.get(c).pow(rho).times(M.get(c))).toList());
  }

  /** Row i of the result is row {@code pi[i]}, re-encrypted with entry i of {@code more}. */
  Openings shuffled(int[] pi, ScalarVector more) {
    return new Openings(
        permute(group, rho, pi).plus(more).stored(),
        IntStream.of(pi).map(this::choice).toArray(),
        palette);
  }

  /** The list with another plaintext in one row, and that row's randomness raised by so much. */
  Openings replacing(int row, int plaintext, int raise) {
    int[] changed = choice.clone();
    changed[row] = plaintext;
    Scalar raised = rho.get(row).plus(group.scalars().of(raise));
    return new Openings(
        ScalarVector.concat(
            List.of(rho.slice(0, row), raised.repeat(1), rho.slice(row + 1, size()))),
        changed,
        palette);
  }

  static ScalarVector permute(Group group, ScalarVector values, int[] pi) {
    Scalars.Builder permuted = group.scalars().builder();
    IntStream.of(pi).forEach(from -> permuted.add(values.get(from)));
    return permuted.build();
  }

  /** Some products of powers of the rows, each held by its exponents until all are wanted. */
  final class Products {
    private final int plaintexts = palette.get(0).size();

    /** For each plaintext, and last for the key, its exponent in each product. */
    private final BigInteger[][] exponents;

    Products(int count) {
      exponents = new BigInteger[plaintexts + 1][count];
      Stream.of(exponents).forEach(row -> Arrays.fill(row, BigInteger.ZERO));
    }

    /** Multiplies product k by the rows from {@code first} on, to these powers. */
    void add(int k, int first, ScalarVector powers) {
      for (Range chunk : Range.chunks(powers.size(), 4096)) {
        BigInteger[] e = powers.values(chunk);
        BigInteger[] r = rho.values(new Range(first + chunk.from(), first + chunk.to()));
        for (int i = 0; i < e.length; i++) {
          int held = choice[first + chunk.from() + i];
          exponents[held][k] = exponents[held][k].add(e[i]);
          exponents[plaintexts][k] = exponents[plaintexts][k].add(e[i].multiply(r[i]));
        }
      }
    }

    /** Product k times Enc((g^(b_k), ...); τ_k), for each k. */
    MultiCiphertexts blinded(ElementVector pk, ScalarVector b, ScalarVector tau) {
      ScalarVector r = reduced(plaintexts).plus(tau);
      ElementVector blind = group.generator().pow(b);
      List<ElementVector> phis = new ArrayList<>();
      for (int c = 0; c < width(); c++) {
        ElementVector phi = pk.get(c).pow(r).times(blind);
        for (int held = 0; held < plaintexts; held++) {
          phi = phi.times(palette.get(c).get(held).pow(reduced(held)));
        }
        phis.add(phi);
      }
      return new MultiCiphertexts(group.generator().pow(r), phis);
    }

    private ScalarVector reduced(int row) {
      return ScalarVector.of(
          group.scalars(), Stream.of(exponents[row]).map(group.scalars()::reduce).toList());
    }
  }
}
