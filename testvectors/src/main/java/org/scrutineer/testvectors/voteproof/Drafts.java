package org.scrutineer.testvectors.voteproof;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Encoding;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.RowProduct;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.format.voteproof.BallotChallenges;
import org.scrutineer.internal.format.voteproof.Edition;
import org.scrutineer.internal.format.voteproof.Setting;
import org.scrutineer.testvectors.Workbench;

/** A batch of ballots while they are being made. The prover works on columns, one row a ballot. */
final class Drafts {
  final Setting setting;
  final Workbench bench;
  final List<Sheet> ballots = new ArrayList<>();
  final List<BallotChallenges> oracles = new ArrayList<>();

  private final BoxForm form;
  private final List<Cheat> cheats;
  private final Encoding points;

  Drafts(BoxForm form, Setting setting, Workbench bench, List<Cheat> cheats) {
    this.form = form;
    this.setting = setting;
    this.bench = bench;
    this.cheats = cheats;
    points = setting.points();
    cheats.forEach(cheat -> ballots.add(new Sheet()));
  }

  int size() {
    return ballots.size();
  }

  Cheat cheat(int row) {
    return cheats.get(row);
  }

  boolean carriesCopies() {
    return form instanceof PrototypeForm;
  }

  ScalarVector random(Group group) {
    return bench.scalars(group, size());
  }

  ScalarVector column(Group group, IntFunction<BigInteger> value) {
    return group
        .scalars()
        .reduce(size(), IntStream.range(0, size()).mapToObj(value).iterator()::next);
  }

  /** 1 in the rows that cheat in such a way, and 0 in the others. */
  ScalarVector where(Group group, Predicate<Cheat> chosen) {
    return column(group, row -> chosen.test(cheat(row)) ? BigInteger.ONE : BigInteger.ZERO);
  }

  void send(String name, RowProduct value) {
    Group group = value.group();
    RowProduct sent =
        cheats.stream().anyMatch(cheat -> cheat.alters(name))
            ? value.times(group.generator(), where(group, cheat -> cheat.alters(name)))
            : value;
    send(IntStream.range(0, size()).boxed().toList(), name, sent.evaluate());
  }

  void send(List<Integer> rows, String name, ElementVector values) {
    Iterator<Integer> row = rows.iterator();
    (values.group().equals(points.group()) ? points : Encoding.plain(values.group()))
        .forEachRow(List.of(values), written -> ballots.get(row.next()).put(name, written.get(0)));
  }

  Edition edition() {
    return form.edition();
  }

  /** Sends scalars of the curve. */
  void send(String name, ScalarVector values) {
    List<Scalar> sent = values.plus(where(setting.curve(), cheat -> cheat.alters(name))).toList();
    for (int row = 0; row < size(); row++) {
      ballots.get(row).put(name, sent.get(row).value());
    }
  }

  ScalarVector draw(BiFunction<BallotChallenges, Sheet, BigInteger> challenge) {
    return column(setting.curve(), row -> challenge.apply(oracles.get(row), ballots.get(row)));
  }

  /** The challenge that follows two points of a range proof. */
  ScalarVector after(String range, String name, String first, String second) {
    return draw(
        (oracle, ballot) ->
            oracle.after(
                range + "." + name,
                ballot.written(range + "." + first),
                ballot.written(range + "." + second)));
  }
}
