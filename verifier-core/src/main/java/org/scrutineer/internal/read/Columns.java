package org.scrutineer.internal.read;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.scrutineer.internal.algebra.Admission;
import org.scrutineer.internal.algebra.Encoding;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.Scalars;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Rejection;
import org.scrutineer.internal.check.Stage;

/**
 * The one way from a transcript's numbers to vectors. It collects the values of a stage with their
 * places, tests membership and range, and passes those checks itself, only if the stage's readers
 * saw every value. For one thread at a time.
 */
public final class Columns {
  final Rules rules;
  private final Stage stage;
  private final List<Column> columns = new ArrayList<>();
  private final Map<Group, List<ElementColumn>> untested = new LinkedHashMap<>();
  private final Map<Check, Integer> findings = new HashMap<>();
  private boolean whole = true;

  public Columns(Stage stage, Rules rules) {
    this.stage = stage;
    this.rules = rules;
  }

  /** For values whose faults accuse nobody, and only keep their rows out of {@link #goodRows}. */
  public static Columns sifting() {
    var sifted = new Check("SIFTED", "No report has this check.");
    return new Columns(
        Stage.detached(List.of(sifted)), new Rules(sifted, sifted, sifted, "", sifted, ""));
  }

  public ElementColumn elements(Encoding encoding, Origin origin) {
    var column = new ElementColumn(this, encoding, origin);
    columns.add(column);
    untested.computeIfAbsent(column.group(), group -> new ArrayList<>()).add(column);
    return column;
  }

  public ScalarColumn scalars(Scalars field, Origin origin) {
    var column = new ScalarColumn(this, field, origin);
    columns.add(column);
    return column;
  }

  /** Runs the reader of one file. A finding or an obstacle ends that reader alone. */
  public <T> Optional<T> attempt(Supplier<T> reader) {
    Optional<T> value = stage.attemptAlone(rules.wellFormed(), reader);
    whole &= value.isPresent();
    return value;
  }

  /** The same for a reader that gives no value. It says whether that ran to its end. */
  public boolean completes(Runnable reader) {
    boolean ended = stage.completes(rules.wellFormed(), reader);
    whole &= ended;
    return ended;
  }

  /** Parses files on all threads, and collects from each in their order. Says if all were good. */
  public <I, T> boolean readAll(
      Workers workers, List<I> files, Function<I, T> parser, Consumer<T> collector) {
    boolean good = Parallel.fold(stage, rules.wellFormed(), workers, files, parser, collector);
    whole &= good;
    return good;
  }

  /** Notes that some values were left out, so that no check on every value can pass. */
  public void passOver() {
    whole = false;
    stage.passOver();
  }

  /** Records a wrong length or width. */
  public void misfit(Fault fault) {
    fail(rules.length(), () -> fault);
  }

  /**
   * Tests the elements that were collected since the last call, in shared batches. It passes no
   * check, as the stage may have more files.
   *
   * @return whether everything so far was read whole and without a finding
   */
  public boolean admit() {
    untested.forEach(
        (group, same) -> {
          Admission admission = group.admit(same.stream().map(ElementColumn::candidates).toList());
          for (int i = 0; i < same.size(); i++) {
            same.get(i).admitted(admission, i, rules);
          }
        });
    untested.clear();
    return whole && findings.isEmpty();
  }

  /** The same inside a reader that cannot go on without its values. */
  public void admitOrStop() {
    if (!admit()) {
      throw Rejection.alreadyRecorded();
    }
  }

  /**
   * Ends the stage's reading: admits what is left, and passes each planned check of the rules that
   * has not failed, unless some reader of the stage stopped short.
   *
   * @return whether every column can be had
   */
  public boolean settle() {
    boolean sound = admit();
    stage.finishIfAllSeen(rules.checks());
    return sound;
  }

  /** The same as {@link #settle}, inside a reader that cannot go on without its values. */
  public void settleOrStop() {
    admitOrStop();
    settle();
  }

  /** The same, but for the check on lengths, where those cannot be known. */
  public void settleValues() {
    admit();
    stage.finishIfAllSeen(List.of(rules.wellFormed(), rules.member(), rules.range()));
  }

  public boolean isWhole() {
    return whole;
  }

  /** Admits what is left, and gives those of so many rows in which no column has a finding. */
  public BitSet goodRows(int rows) {
    admit();
    var good = new BitSet();
    good.set(0, rows);
    columns.forEach(column -> good.andNot(column.badRows()));
    return good;
  }

  /** A list that is false throughout has only its first findings put into words. */
  void fail(Check check, Supplier<Fault> fault) {
    if (findings.merge(check, 1, Integer::sum) - 1 <= stage.listed()) {
      stage.fail(check, fault.get());
    }
  }
}
