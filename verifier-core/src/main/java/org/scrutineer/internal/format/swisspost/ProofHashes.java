package org.scrutineer.internal.format.swisspost;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.proof.EqualExponents;
import org.scrutineer.internal.proof.EqualPlaintexts;

/**
 * The challenges of the proofs for keys and of the voting client's, one a row.
 *
 * @param aux for each row, the strings that tie its proof to its place or their digest, if there
 *     are any
 */
public record ProofHashes(Group group, IntFunction<Optional<Object>> aux) {
  /** Where all rows have the same strings. */
  public static ProofHashes with(Group group, List<String> aux) {
    return new ProofHashes(group, row -> aux.isEmpty() ? Optional.empty() : Optional.of(aux));
  }

  public ScalarVector schnorr(ElementVector y, ElementVector c) {
    return of(
        List.of(y, c),
        (row, x) ->
            List.of(
                parameters(group.generator().x()),
                x.get(0),
                x.get(1),
                context(row, "SchnorrProof")));
  }

  public ScalarVector exponentiation(EqualExponents.Statement s, List<ElementVector> c) {
    int n = c.size();
    List<ElementVector> columns =
        Lists.join(List.of(s.g().repeat(s.y().size())), s.bases(), List.of(s.y()), s.powers(), c);
    return of(
        columns,
        (row, x) ->
            List.of(
                parameters(x.subList(0, n)),
                x.subList(n, 2 * n),
                x.subList(2 * n, 3 * n),
                context(row, "ExponentiationProof")));
  }

  public ScalarVector equality(EqualPlaintexts.Statement s, List<ElementVector> c) {
    List<Object> f = parameters(group.generator().x(), s.h().x(), s.w().x());
    List<ElementVector> columns =
        Lists.join(List.of(s.a(), s.u(), s.b().over(s.v())), c, List.of(s.b(), s.v()));
    return of(
        columns,
        (row, x) ->
            List.of(
                f,
                x.subList(0, 3),
                x.subList(3, 6),
                context(row, "PlaintextEqualityProof", x.get(6), x.get(7))));
  }

  private List<Object> parameters(Object... more) {
    return Stream.concat(Stream.of(group.p(), group.q()), Stream.of(more)).toList();
  }

  private List<Object> context(int row, Object... first) {
    return Stream.concat(Stream.of(first), aux.apply(row).stream()).toList();
  }

  private ScalarVector of(
      List<ElementVector> columns, BiFunction<Integer, List<BigInteger>, Object> shape) {
    var hashes = new ListHashes(HashRule.V1_5, group);
    return hashes.challenges(hashes.numberedRows(columns, shape));
  }
}
