package org.scrutineer.internal.format.voteproof;

import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_BALLOT;
import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_MEMBERS;
import static org.scrutineer.internal.format.voteproof.VoteproofCheck.VP_SCALARS;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Encoding;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.algebra.Scalars;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Checks;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.read.Columns;
import org.scrutineer.internal.read.ElementColumn;
import org.scrutineer.internal.read.Origin;
import org.scrutineer.internal.read.Rules;

/**
 * Some ballots of a box as columns, one row a ballot. Only those whose values are all in range and
 * members of their groups have a row. The range proofs have twice the rows: lower, and then upper.
 */
final class Batch {
  /** A ballot that could be read. */
  record Item(Profile.Place place, Ballot ballot) {}

  private final Setting setting;
  private final Stage stage;
  private final Set<Profile.Place> bad;
  private final List<Item> rows;
  private final Map<String, ElementVector> elements = new HashMap<>();

  /**
   * Tests the values of the ballots. Each place with a finding, now or later, joins {@code bad}.
   */
  Batch(Profile profile, Setting setting, List<Item> items, Stage stage, Set<Profile.Place> bad) {
    this.setting = setting;
    this.stage = stage;
    this.bad = bad;
    var usable = new BitSet();
    for (int i = 0; i < items.size(); i++) {
      usable.set(i, scalarsAreInRange(profile, items.get(i)));
    }
    var columns =
        new Columns(stage, new Rules(VP_BALLOT, VP_BALLOT, VP_MEMBERS, "", VP_SCALARS, ""));
    Map<String, ElementColumn> claimed = new HashMap<>();
    Ballot.RESIDUES.forEach(
        name ->
            claimed.put(
                name,
                column(
                    columns,
                    Encoding.plain(setting.group()),
                    name,
                    "a member of the group",
                    items)));
    profile
        .points()
        .forEach(
            name ->
                claimed.put(
                    name,
                    column(
                        columns,
                        profile.encoding(setting.curve()),
                        name,
                        "a point of the curve",
                        items)));
    usable.and(columns.goodRows(items.size()));
    claimed.forEach((name, column) -> elements.put(name, column.select(usable)));
    rows = usable.stream().mapToObj(items::get).toList();
  }

  private boolean scalarsAreInRange(Profile profile, Item item) {
    Ballot ballot = item.ballot();
    Scalars ofCurve = setting.curve().scalars();
    List<String> problems = new ArrayList<>();
    if (setting.group().scalars().decode(ballot.number("s")).isEmpty()) {
      problems.add("s is negative or not below the order of the group");
    }
    for (String name : profile.scalars()) {
      if (ofCurve.decode(ballot.number(name)).isEmpty()) {
        problems.add(name + " is negative or not below the order of the curve");
      }
    }
    for (String name : BallotChallenges.RANGE_CHALLENGES) {
      if (ofCurve.reduce(ballot.number(name)).isZero()) {
        problems.add("the challenge " + name + " is 0");
      }
    }
    problems.forEach(problem -> stage.fail(VP_SCALARS, fault(item, problem)));
    return problems.isEmpty();
  }

  private ElementColumn column(
      Columns columns, Encoding encoding, String name, String what, List<Item> items) {
    ElementColumn column =
        columns.elements(
            encoding,
            Origin.byRow((row, problem) -> fault(items.get(row), name + " is not " + what)));
    items.forEach(item -> column.add(item.ballot().element(name)));
    return column;
  }

  /** Shows the stage the hashes behind the challenges of the first row. */
  void logChallenges() {
    rows.get(0).ballot().logChallenges(stage::log);
  }

  int size() {
    return rows.size();
  }

  ElementVector elements(String name) {
    return Objects.requireNonNull(elements.get(name), name);
  }

  List<BigInteger> integers(String name) {
    return rows.stream().map(item -> item.ballot().number(name)).toList();
  }

  /** Reducing changes only challenges, as every reply of a row is in range. */
  ScalarVector scalars(Group group, String name) {
    return ScalarVector.of(
        group.scalars(), integers(name).stream().map(group.scalars()::reduce).toList());
  }

  ElementVector ofRanges(String name) {
    return ElementVector.concat(Stream.of(Side.values()).map(s -> elements(s.of(name))).toList());
  }

  ScalarVector scalarsOfRanges(String name) {
    return ScalarVector.concat(
        Stream.of(Side.values()).map(side -> scalars(setting.curve(), side.of(name))).toList());
  }

  /** A check on single ballots that needs no arithmetic. */
  void require(Check check, Predicate<Ballot> holds, String otherwise) {
    rows.stream()
        .filter(item -> !holds.test(item.ballot()))
        .forEach(item -> stage.fail(check, fault(item, otherwise)));
  }

  Checks checks() {
    return stage.inPart((row, message) -> fault(rows.get((int) row.orElseThrow()), message));
  }

  /** For the rows of {@link #ofRanges}. The detail follows the name of the proof in a finding. */
  Checks checksOfRanges(String detail) {
    return stage.inPart(
        (row, message) -> {
          int index = (int) row.orElseThrow();
          String proof = (index < size() ? Side.LOWER : Side.UPPER).word() + " range proof";
          return fault(rows.get(index % size()), proof + detail + ": " + message);
        });
  }

  private Fault fault(Item item, String message) {
    bad.add(item.place());
    return item.place().fault(message);
  }
}
