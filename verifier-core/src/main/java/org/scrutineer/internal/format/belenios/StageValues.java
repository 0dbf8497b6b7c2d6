package org.scrutineer.internal.format.belenios;

import static org.scrutineer.internal.format.belenios.BeleniosCheck.ENCODING;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.MEMBER;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.RANGE;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.SHAPE;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.proof.CompactProofs;
import org.scrutineer.internal.read.Columns;
import org.scrutineer.internal.read.ElementColumn;
import org.scrutineer.internal.read.Origin;
import org.scrutineer.internal.read.Rules;
import org.scrutineer.internal.read.ScalarColumn;

/**
 * Collects the elements and scalars of a stage, or of one batch of its ballots, for the tests of
 * membership and range.
 */
final class StageValues {
  static final List<Check> CHECKS = List.of(ENCODING, SHAPE, MEMBER, RANGE);

  private static final Rules RULES =
      new Rules(
          ENCODING,
          SHAPE,
          MEMBER,
          "not a member of the group",
          RANGE,
          "not below the group's order");

  final Columns columns;
  private final GroupText notation;

  StageValues(GroupText notation, Stage stage) {
    this.notation = notation;
    this.columns = new Columns(stage, RULES);
  }

  /** A column, and how to add a JSON value to it. It can be had once the values are admitted. */
  record Intake<T>(Consumer<Json> adder, Supplier<T> whole) implements Consumer<Json>, Supplier<T> {
    @Override
    public void accept(Json value) {
      adder.accept(value);
    }

    @Override
    public T get() {
      return whole.get();
    }
  }

  ElementColumn column(Origin origin) {
    return columns.elements(notation.encoding(), origin);
  }

  Intake<ElementVector> elements(Origin origin) {
    ElementColumn column = column(origin);
    return new Intake<>(text -> column.add(notation.written(text.string(), text)), column::all);
  }

  Intake<ScalarVector> scalars(Origin origin) {
    ScalarColumn column = columns.scalars(notation.group().scalars(), origin);
    return new Intake<>(text -> column.add(Forms.decimal(text.string(), text)), column::all);
  }

  Intake<Ciphertexts> ciphertexts(Origin origin) {
    return pairs(
        "alpha",
        elements(origin.part("alpha")),
        "beta",
        elements(origin.part("beta")),
        (alpha, beta) -> Ciphertexts.of(List.of(alpha, beta)));
  }

  Intake<CompactProofs> proofs(Origin origin) {
    return pairs(
        "challenge",
        scalars(origin.part("challenge")),
        "response",
        scalars(origin.part("response")),
        CompactProofs::new);
  }

  private static <V, T> Intake<T> pairs(
      String first, Intake<V> firsts, String second, Intake<V> seconds, BiFunction<V, V, T> join) {
    return new Intake<>(
        pair -> {
          firsts.accept(Forms.exactly(pair, first, second).get(first));
          seconds.accept(pair.get(second));
        },
        () -> join.apply(firsts.get(), seconds.get()));
  }

  /** A column of one of those kinds, for values that are in memory. */
  static <T> Supplier<T> of(List<Json> values, Function<Origin, Intake<T>> kind) {
    Intake<T> column =
        kind.apply(Origin.byRow((row, problem) -> Fault.at(values.get(row), problem)));
    values.forEach(column);
    return column;
  }
}
