package org.scrutineer.testvectors.verificatum;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.PublicKey;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.testvectors.proof.Mix;

/**
 * A list of ciphertexts.
 *
 * @param logs by column, the r with a = g^r where they are known. They make decrypting much faster,
 *     as its powers then have a fixed base.
 */
record Ballots(Ciphertexts list, Optional<List<ScalarVector>> logs) {
  private static final int CANDIDATES = 8;

  /** Encrypts in each column one of the texts "vote 0;" to "vote 7;". */
  static Ballots cast(Desk desk, PublicKey pk, int N) {
    Group group = desk.group();
    List<Element> choices =
        IntStream.range(0, CANDIDATES)
            .mapToObj(i -> ("vote " + i + ";").getBytes(StandardCharsets.UTF_8))
            .map(text -> PlaintextEncoder.encode(group, desk.encoding(), text))
            .toList();
    List<ScalarVector> logs = new ArrayList<>();
    List<ElementVector> a = new ArrayList<>();
    List<ElementVector> b = new ArrayList<>();
    for (Element y : pk.y().toList()) {
      var votes = new ElementVector.Builder(group);
      for (int row = 0; row < N; row++) {
        votes.add(choices.get(desk.bench().below(CANDIDATES)));
      }
      ScalarVector r = desk.bench().scalars(group, N);
      logs.add(r);
      a.add(group.generator().pow(r));
      b.add(y.pow(r).times(votes.build()));
    }
    return new Ballots(new Ciphertexts(a, b), Optional.of(logs));
  }

  static Ballots of(Ciphertexts list) {
    return new Ballots(list, Optional.empty());
  }

  /** The outputs of an honest mix of this list. */
  Ballots after(Mix mix) {
    return new Ballots(
        mix.shuffle().outputs(),
        logs.map(
            r ->
                IntStream.range(0, r.size())
                    .mapToObj(j -> mix.matrix().apply(r.get(j)).plus(mix.s().get(j)))
                    .toList()));
  }

  /** Each a of a column to the power of x. */
  ElementVector aToThe(int column, Scalar x) {
    ElementVector a = list.a().get(column);
    return logs.map(r -> a.group().generator().pow(r.get(column).times(x)))
        .orElseGet(() -> a.pow(x));
  }
}
