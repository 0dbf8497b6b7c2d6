package org.scrutineer.internal.format.voteproof;

import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_BALLOT;
import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_MEMBERS;
import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_SCALARS;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Encoding;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.algebra.Scalars;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Checks;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.voteproof.Ballot.Numeral;
import org.scrutineer.internal.format.voteproof.Ballot.Written;
import org.scrutineer.internal.format.voteproof.Profile.Read;
import org.scrutineer.internal.read.Columns;
import org.scrutineer.internal.read.ElementColumn;
import org.scrutineer.internal.read.Origin;
import org.scrutineer.internal.read.Rules;

/**
 * Some ballots of a box as columns, one row a ballot. Only those whose values are all in range and
 * members of their groups have a row. Where a ballot has two range proofs, those have twice the
 * rows: lower, and then upper.
 */
final class Batch {
  private final Setting setting;
  private final Stage stage;
  private final Set<Profile.Place> bad;
  private final List<Read> rows;

  /** The column of each value of the first ballot. All ballots of a box have the same form. */
  private final IdentityHashMap<Written, ElementVector> columns = new IdentityHashMap<>();

  private final Ballot first;

  /**
   * Tests the values of the ballots. Each place with a finding, now or later, joins {@code bad}.
   */
  Batch(Setting setting, List<Read> items, Stage stage, Set<Profile.Place> bad) {
    this.setting = setting;
    this.stage = stage;
    this.bad = bad;
    first = items.get(0).ballot();
    BitSet usable = Lists.where(items.size(), i -> scalarsAreInRange(items.get(i)));
    var intake =
        new Columns(stage, new Rules(VP_BALLOT, VP_BALLOT, VP_MEMBERS, "", VP_SCALARS, ""));
    var claimed = new IdentityHashMap<Written, ElementColumn>();
    claimed.putAll(
        collect(
            intake,
            items,
            Ballot::residues,
            Encoding.plain(setting.group()),
            "a member of the group"));
    claimed.putAll(
        collect(intake, items, Ballot::points, setting.points(), "a point of the curve"));
    usable.and(intake.goodRows(items.size()));
    claimed.forEach((value, column) -> columns.put(value, column.select(usable)));
    rows = usable.stream().mapToObj(items::get).toList();
  }

  private boolean scalarsAreInRange(Read item) {
    Scalars ofCurve = setting.curve().scalars();
    List<String> problems = new ArrayList<>();
    if (setting.group().scalars().decode(item.ballot().link().s().value()).isEmpty()) {
      problems.add("s is negative or not below the order of the group");
    }
    item.ballot().scalars().stream()
        .filter(reply -> ofCurve.decode(reply.value()).isEmpty())
        .forEach(
            reply ->
                problems.add(reply.name() + " is negative or not below the order of the curve"));
    item.drawn().ofRanges().stream()
        .filter(challenge -> ofCurve.reduce(challenge.value()).isZero())
        .forEach(challenge -> problems.add("the challenge " + challenge.name() + " is 0"));
    problems.forEach(problem -> stage.fail(VP_SCALARS, fault(item, problem)));
    return problems.isEmpty();
  }

  private IdentityHashMap<Written, ElementColumn> collect(
      Columns intake,
      List<Read> items,
      Function<Ballot, List<Written>> values,
      Encoding encoding,
      String what) {
    var collected = new IdentityHashMap<Written, ElementColumn>();
    List<List<Written>> byRow = items.stream().map(item -> values.apply(item.ballot())).toList();
    for (Written value : byRow.get(0)) {
      int place = collected.size();
      ElementColumn column =
          intake.elements(
              encoding,
              Origin.byRow(
                  (row, problem) -> fault(items.get(row), value.name() + " is not " + what)));
      byRow.forEach(row -> column.add(row.get(place).bytes()));
      collected.put(value, column);
    }
    return collected;
  }

  /** Offers every challenge, and the hashes behind those of the first row. */
  void traceChallenges() {
    List<Numeral> names =
        rows.get(0).oracle().apply(stage::log).of(rows.get(0).ballot()).ofRanges();
    List<List<Numeral>> byRow = rows.stream().map(read -> read.drawn().ofRanges()).toList();
    for (int i = 0; i < names.size(); i++) {
      int place = i;
      stage.trace(
          names.get(i).name(), reduced(setting.curve(), byRow.stream().map(row -> row.get(place))));
    }
    stage.trace("c", each(read -> read.drawn().c()));
  }

  int size() {
    return rows.size();
  }

  <T> List<T> each(Function<Read, T> value) {
    return rows.stream().map(value).toList();
  }

  ElementVector elements(Function<Ballot, Written> value) {
    return Objects.requireNonNull(columns.get(value.apply(first)));
  }

  ScalarVector replies(Group group, Function<Ballot.Link, Numeral> value) {
    return reduced(group, rows.stream().map(read -> value.apply(read.ballot().link())));
  }

  ElementVector ofRanges(Function<RangeProof, Written> value) {
    return ElementVector.concat(
        first.ranges().stream().map(range -> elements(any -> value.apply(range))).toList());
  }

  /** The statements of the range proofs. */
  List<ElementVector> V() {
    return Lists.of(first.ranges().get(0).V().size(), k -> ofRanges(range -> range.V().get(k)));
  }

  ScalarVector repliesOfRanges(Function<RangeProof, Numeral> value) {
    return ofRanges(read -> read.ballot().ranges(), value);
  }

  ScalarVector challengesOfRanges(Function<BallotChallenges.OfRange, Numeral> value) {
    return ofRanges(read -> read.drawn().ranges(), value);
  }

  private <T> ScalarVector ofRanges(Function<Read, List<T>> ranges, Function<T, Numeral> value) {
    return reduced(
        setting.curve(),
        IntStream.range(0, first.ranges().size())
            .boxed()
            .flatMap(i -> rows.stream().map(read -> value.apply(ranges.apply(read).get(i)))));
  }

  /** Reducing changes only challenges, as every reply of a row is in range. */
  private static ScalarVector reduced(Group group, Stream<Numeral> numbers) {
    return group.scalars().reduce(numbers.map(Numeral::value).toList());
  }

  /** A check on single ballots that needs no arithmetic. */
  void require(Check check, Predicate<Read> holds, String otherwise) {
    rows.stream().filter(holds.negate()).forEach(item -> stage.fail(check, fault(item, otherwise)));
  }

  Checks checks() {
    return stage.inPart((row, message) -> fault(rows.get((int) row.orElseThrow()), message));
  }

  /** For the rows of {@link #ofRanges}. The detail follows the name of the proof in a finding. */
  Checks checksOfRanges(String detail) {
    return stage.inPart(
        (row, message) -> {
          int index = (int) row.orElseThrow();
          String side =
              first.ranges().size() == 1 ? "" : first.ranges().get(index / size()).name() + " ";
          return fault(rows.get(index % size()), side + "range proof" + detail + ": " + message);
        });
  }

  private Fault fault(Read item, String message) {
    bad.add(item.place());
    return item.place().fault(message);
  }
}
