package org.scrutineer.internal.proof;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.RowProduct;
import org.scrutineer.internal.algebra.ScalarVector;

/** Chaum-Pedersen proofs in (challenge, reply) form, one a row, all under one key. */
public final class ChaumPedersen {
  /** The claim that log_g(y) = log_u(w) in every row. */
  public record Statement(Element g, Element y, ElementVector u, ElementVector w) {}

  /** The prover's first message, (g^k, u^k) in each row. */
  public record Commitments(ElementVector a, ElementVector b) {}

  private ChaumPedersen() {}

  /**
   * The rows whose proof is false.
   *
   * @param hash derives each row's challenge from its statement and its commitment
   */
  public static BitSet failingRows(
      Statement statement, CompactProofs proofs, Function<Commitments, ScalarVector> hash) {
    return failingRows(List.of(statement), List.of(proofs), (only, pair) -> hash.apply(pair))
        .get(0);
  }

  /**
   * The same for several statements with equally many rows. The engine shares the work on a list u
   * that they have in common.
   *
   * @param hash is also told the statement's place
   */
  public static List<BitSet> failingRows(
      List<Statement> statements,
      List<CompactProofs> proofs,
      BiFunction<Integer, Commitments, ScalarVector> hash) {
    List<Commitments> all = commitments(statements, proofs);
    return IntStream.range(0, all.size())
        .mapToObj(i -> proofs.get(i).c().differences(hash.apply(i, all.get(i))))
        .toList();
  }

  /** The only commitments to which these replies answer these challenges. */
  public static Commitments commitments(Statement statement, CompactProofs proofs) {
    return commitments(List.of(statement), List.of(proofs)).get(0);
  }

  private static List<Commitments> commitments(
      List<Statement> statements, List<CompactProofs> proofs) {
    List<RowProduct> a = new ArrayList<>();
    List<RowProduct> b = new ArrayList<>();
    for (int i = 0; i < statements.size(); i++) {
      Statement claim = statements.get(i);
      ScalarVector c = proofs.get(i).c();
      ScalarVector r = proofs.get(i).r();

      // a = g^r · y^c and b = u^r · w^c
      a.add(RowProduct.of(claim.g(), r).times(claim.y(), c));
      b.add(RowProduct.of(claim.u(), r).times(claim.w(), c));
    }
    List<ElementVector> as = RowProduct.evaluate(a);
    List<ElementVector> bs = RowProduct.evaluate(b);
    return IntStream.range(0, as.size())
        .mapToObj(i -> new Commitments(as.get(i), bs.get(i)))
        .toList();
  }
}
