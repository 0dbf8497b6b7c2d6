package org.scrutineer.testvectors.swisspost;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.algebra.Scalars;
import org.scrutineer.internal.proof.bayergroth.Challenges;
import org.scrutineer.internal.proof.bayergroth.CommitmentKey;
import org.scrutineer.internal.proof.bayergroth.HadamardArgument;
import org.scrutineer.internal.proof.bayergroth.ProductArgument;
import org.scrutineer.internal.proof.bayergroth.SingleValueArgument;
import org.scrutineer.internal.proof.bayergroth.ZeroArgument;

/** Makes the product argument and its three parts. */
record ProductProver(Coins coins, CommitmentKey ck, Challenges challenges, Cheat cheat) {
  /** The rows open P, and all their entries multiply to β. */
  ProductArgument prove(ElementVector P, List<Committed> rows, Scalar beta) {
    int m = rows.size();
    if (m == 1) {
      return new ProductArgument(Optional.empty(), singleValue(P.get(0), rows.get(0), beta));
    }
    List<Committed> partial = new ArrayList<>();
    partial.add(new Committed(rows.get(0).row(), skew(Cheat.H1, rows.get(0).r())));
    for (int i = 1; i < m; i++) {
      ScalarVector product = partial.get(i - 1).row().times(rows.get(i).row()).stored();
      partial.add(new Committed(product, coins.scalar()));
    }
    ElementVector B = Committed.under(ck, partial);
    var all = new Committed(partial.get(m - 1).row(), skew(Cheat.H2, partial.get(m - 1).r()));
    Element c_b = all.under(ck);
    HadamardArgument hadamard = hadamard(new HadamardArgument.Statement(P, c_b), rows, B, partial);
    return new ProductArgument(
        Optional.of(new ProductArgument.Rows(c_b, hadamard)), singleValue(c_b, all, beta));
  }

  /** The value, plus one if this is the cheat. */
  Scalar skew(Cheat when, Scalar value) {
    return cheat == when ? value.plus(coins.of(1)) : value;
  }

  Committed randomRow() {
    return new Committed(coins.scalars(ck.n()), coins.scalar());
  }

  private HadamardArgument hadamard(
      HadamardArgument.Statement statement,
      List<Committed> rows,
      ElementVector B,
      List<Committed> partial) {
    int m = rows.size();
    Scalar u = challenges.u(statement, B);
    Scalar v = challenges.v(statement, B);
    List<Committed> U = new ArrayList<>(rows.subList(1, m));
    U.add(new Committed(coins.of(-1).repeat(ck.n()), coins.of(0)));
    List<Committed> V = new ArrayList<>();
    for (Scalar power : u.powers(m).slice(1, m).toList()) {
      V.add(partial.get(V.size()).times(power));
    }
    V.add(Committed.polynomial(partial.subList(1, m), u).times(u));
    return new HadamardArgument(
        B, zero(HadamardArgument.zeroStatement(statement.P(), B, u, v, ck), U, V));
  }

  private ZeroArgument zero(
      ZeroArgument.Statement statement, List<Committed> U, List<Committed> V) {
    int m = U.size();
    List<Committed> a = Stream.concat(Stream.of(randomRow()), U.stream()).toList();
    List<Committed> b = new ArrayList<>(V);
    b.add(randomRow());
    Collections.reverse(b);

    ScalarVector weights = statement.v().powers(ck.n() + 1).slice(1, ck.n() + 1);
    List<Scalar> diagonals = new ArrayList<>(Collections.nCopies(2 * m + 1, coins.of(0)));
    for (int j = 0; j <= m; j++) {
      ScalarVector weighted = b.get(j).row().times(weights).stored();
      for (int i = 0; i <= m; i++) {
        diagonals.set(i + j, diagonals.get(i + j).plus(a.get(i).row().dot(weighted)));
      }
    }
    List<Scalar> t = coins.scalars(2 * m + 1).toList();
    t.set(m + 1, skew(Cheat.Z1, coins.of(0)));
    var sent =
        new ZeroArgument.Commitment(
            a.get(0).under(ck),
            b.get(0).under(ck),
            Committed.each(ck, coins.vector(diagonals), coins.vector(t)));

    Scalar w = challenges.w(statement, sent);
    Committed left = Committed.polynomial(a, w);
    Committed right = Committed.polynomial(b, w);
    return new ZeroArgument(
        sent,
        new ZeroArgument.Reply(
            left.row(),
            right.row(),
            skew(Cheat.Z2, left.r()),
            skew(Cheat.Z3, right.r()),
            skew(Cheat.Z4, coins.vector(t).dot(w.powers(t.size())))));
  }

  private SingleValueArgument singleValue(Element c, Committed a, Scalar beta) {
    int n = ck.n();
    Scalars.Builder products = coins.group().scalars().builder();
    a.row().forEach(x -> products.add(products.size() == 0 ? x : x.times(last(products))));
    ScalarVector b = products.build();
    Committed d = randomRow();
    ScalarVector delta =
        ScalarVector.concat(
            List.of(
                skew(Cheat.S3, d.row().get(0)).repeat(1),
                coins.scalars(n - 2),
                skew(Cheat.S4, coins.of(0)).repeat(1)));
    ScalarVector before = delta.slice(0, n - 1);
    ScalarVector dNext = d.row().slice(1, n);
    var small = new Committed(before.times(dNext).negate().stored(), coins.scalar());
    ScalarVector cross = a.row().slice(1, n).times(before).plus(b.slice(0, n - 1).times(dNext));
    var large = new Committed(delta.slice(1, n).minus(cross).stored(), coins.scalar());
    var sent = new SingleValueArgument.Commitment(d.under(ck), small.under(ck), large.under(ck));

    Scalar w = challenges.w(new SingleValueArgument.Statement(c, beta), sent);
    Committed blinded = a.times(w).plus(d);
    return new SingleValueArgument(
        sent,
        new SingleValueArgument.Reply(
            blinded.row(),
            b.times(w).plus(delta).stored(),
            skew(Cheat.S1, blinded.r()),
            skew(Cheat.S2, large.r().times(w).plus(small.r()))));
  }

  private static Scalar last(Scalars.Builder values) {
    return values.build().get(values.size() - 1);
  }
}
