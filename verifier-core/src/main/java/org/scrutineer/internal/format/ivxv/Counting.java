package org.scrutineer.internal.format.ivxv;

import static org.scrutineer.internal.format.ivxv.IvxvCheck.CHOICE;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.DECRYPTED_ONCE;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.INVALID_CHOICE;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.INVALID_LISTED;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.INVALID_PROVED;
import static org.scrutineer.internal.format.ivxv.IvxvCheck.PARISH;
import static org.scrutineer.internal.format.ivxv.IvxvFormat.say;

import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.report.Step;

/**
 * Ties the decrypted ballots to the box, each once and in its own cell, and counts them. A part
 * that is empty is absent, or has been reported as unreadable. Ballots are compared as multisets.
 */
final class Counting {
  private final Audit audit;
  private final Optional<Box> box;
  private final Optional<Decryptions> counted;
  private final Optional<Declared> declared;
  private final Optional<Decryptions> refused;
  private final Optional<Choices> choices;
  private final Optional<Districts> districts;
  private final Map<Cell, Map<String, Long>> votes = new HashMap<>();

  /** The rows of the box that are not declared invalid. */
  private BitSet rest = new BitSet();

  /** For each proof the cell of its ballot, or null where it has none. */
  private @Nullable Cell[] countedCells = new Cell[0];

  private @Nullable Cell[] refusedCells = new Cell[0];

  Counting(
      Audit audit,
      Optional<Box> box,
      Optional<Decryptions> counted,
      Optional<Declared> declared,
      Optional<Decryptions> refused,
      Optional<Choices> choices,
      Optional<Districts> districts) {
    this.choices = choices;
    this.districts = districts;
    this.audit = audit;
    this.box = box;
    this.counted = counted;
    this.declared = declared;
    this.refused = refused;
  }

  /** Makes each check whose inputs are there. There is a recount if all are, and none fails. */
  Optional<Recount> verify() {
    counted.ifPresent(proofs -> audit.account().offer(this::listVotes));
    Map<Check, Consumer<Stage>> steps = possibleSteps();
    if (steps.isEmpty()) {
      return Optional.empty();
    }
    Stage stage =
        audit.plan(
            counted.isPresent() ? Step.DECRYPTION : Step.BALLOTS,
            say("stage.count"),
            List.copyOf(steps.keySet()));
    box.ifPresent(ballots -> stage.count(ballots.size()));
    steps.values().forEach(step -> step.accept(stage));
    if (!steps.keySet().containsAll(List.of(PARISH, CHOICE)) || !stage.passed()) {
      return Optional.empty();
    }
    Set<String> questions =
        box.orElseThrow().cells().stream().map(Cell::question).collect(Collectors.toSet());
    return Optional.of(
        new Recount(votes, questions, choices.orElseThrow(), districts.orElseThrow()));
  }

  private Map<Check, Consumer<Stage>> possibleSteps() {
    boolean tied = box.isPresent() && declared.isPresent() && counted.isPresent();
    boolean proved = declared.isPresent() && refused.isPresent();
    Map<Check, Consumer<Stage>> steps = new LinkedHashMap<>();
    if (tied || (box.isPresent() && declared.map(Declared::size).orElse(0) > 0)) {
      steps.put(INVALID_LISTED, stage -> setAside(stage, box.get(), declared.get()));
    }
    if (tied) {
      steps.put(DECRYPTED_ONCE, stage -> tieCounted(stage, box.get(), counted.get()));
    }
    if (proved) {
      steps.put(INVALID_PROVED, stage -> tieRefused(stage, declared.get(), refused.get()));
    }
    if (box.isPresent() && districts.isPresent()) {
      steps.put(PARISH, stage -> checkParishes(stage, box.get(), districts.get()));
    }
    if (tied && choices.isPresent()) {
      steps.put(CHOICE, stage -> countChoices(stage, counted.get(), choices.get()));
    }
    if (proved && choices.isPresent()) {
      steps.put(INVALID_CHOICE, stage -> checkRefusals(stage, refused.get(), choices.get()));
    }
    return steps;
  }

  private void setAside(Stage stage, Box box, Declared declared) {
    var pool = new Pool(box.digests(), Pool.allOf(box.digests()), box::cellNumberAt);
    for (int row = 0; row < declared.size(); row++) {
      Cell cell = declared.cells().get(row);
      add(cell, Choices.INVALID);
      if (pool.take(declared.ballots().digests(), row, box.numberOf(cell)) == Pool.NONE) {
        String fault = box.file() + " has no such ballot left in " + cell;
        stage.fail(INVALID_LISTED, declared.ballots().file(), row, fault);
      }
    }
    stage.finish(INVALID_LISTED);
    rest = pool.left();
  }

  private void tieCounted(Stage stage, Box box, Decryptions proofs) {
    var pool = new Pool(box.digests(), rest, row -> 0);
    countedCells = cellsOf(proofs, pool, box::cellAt);
    String stray = "the ciphertext is not in " + box.file() + ", or has been accounted for already";
    stage.in(proofs.ballots().file()).noRows(DECRYPTED_ONCE, unplaced(countedCells), stray);
    String lacking = " has no proof, and no ID-invalid declares it invalid";
    stage.settle(
        DECRYPTED_ONCE, pool.left(), row -> new Fault(box.file(), row, box.placeOf(row) + lacking));
  }

  private void tieRefused(Stage stage, Declared declared, Decryptions proofs) {
    var pool = new Pool(declared.ballots().digests());
    refusedCells = cellsOf(proofs, pool, declared.cells()::get);
    String file = proofs.ballots().file();
    stage
        .in(file)
        .noRows(
            INVALID_PROVED,
            unplaced(refusedCells),
            "no ID-invalid has an entry left for this ciphertext");
    stage
        .in(declared.ballots().file())
        .noRows(INVALID_PROVED, pool.left(), "it has no proof in " + file);
  }

  /** Takes each proof's ciphertext from the pool, and gives the cell that it had there. */
  private static @Nullable Cell[] cellsOf(Decryptions proofs, Pool pool, IntFunction<Cell> cellAt) {
    @Nullable Cell[] cells = new Cell[proofs.size()];
    for (int row = 0; row < cells.length; row++) {
      int taken = pool.take(proofs.ballots().digests(), row);
      cells[row] = taken == Pool.NONE ? null : cellAt.apply(taken);
    }
    return cells;
  }

  private static BitSet unplaced(@Nullable Cell[] cells) {
    return Lists.where(cells.length, row -> cells[row] == null);
  }

  private static void checkParishes(Stage stage, Box box, Districts districts) {
    for (Cell cell : box.cells()) {
      if (!districts.has(cell)) {
        stage.fail(PARISH, box.file(), "the district list has no place for " + cell);
      }
    }
    stage.finish(PARISH);
  }

  private void countChoices(Stage stage, Decryptions proofs, Choices choices) {
    proofs.forEachText(
        (text, row) -> {
          Cell cell = countedCells[row];
          if (cell != null) {
            choiceOf(proofs, text, choices, cell)
                .ifPresentOrElse(
                    choice -> add(cell, choice),
                    () -> stage.fail(CHOICE, fault(proofs, row, text, " is no choice in ", cell)));
          }
        });
    finishIfAllPlaced(stage, CHOICE, countedCells);
  }

  private void checkRefusals(Stage stage, Decryptions proofs, Choices choices) {
    proofs.forEachText(
        (text, row) -> {
          Cell cell = refusedCells[row];
          if (cell != null && choiceOf(proofs, text, choices, cell).isPresent()) {
            stage.fail(INVALID_CHOICE, fault(proofs, row, text, " is a valid choice in ", cell));
          }
        });
    finishIfAllPlaced(stage, INVALID_CHOICE, refusedCells);
  }

  /** A vote with no cell has no district to be judged in. */
  private static void finishIfAllPlaced(Stage stage, Check check, @Nullable Cell[] cells) {
    if (unplaced(cells).isEmpty()) {
      stage.finish(check);
    }
  }

  private static Optional<String> choiceOf(
      Decryptions proofs, Optional<String> text, Choices choices, Cell cell) {
    return text.flatMap(vote -> proofs.scheme().choice(vote, choices.of(cell.district())));
  }

  private static Fault fault(
      Decryptions proofs, int row, Optional<String> text, String verb, Cell cell) {
    String vote = text.map(Quote::of).orElse("a plaintext with bad padding or bad UTF-8");
    return new Fault(
        proofs.ballots().file(), row, vote + verb + "district " + Quote.of(cell.district()));
  }

  private void add(Cell cell, String choice) {
    votes.computeIfAbsent(cell, unused -> new HashMap<>()).merge(choice, 1L, Long::sum);
  }

  private void listVotes(Consumer<Map<String, Object>> sink) {
    counted.ifPresent(proofs -> listVotes(proofs, countedCells, "counted", sink));
    refused.ifPresent(proofs -> listVotes(proofs, refusedCells, Choices.INVALID, sink));
  }

  private static void listVotes(
      Decryptions proofs,
      @Nullable Cell[] cells,
      String status,
      Consumer<Map<String, Object>> sink) {
    proofs.forEachText(
        (text, row) -> {
          Map<String, Object> vote = new LinkedHashMap<>();
          vote.put("status", status);
          Cell cell = row < cells.length ? cells[row] : null;
          if (cell != null) {
            vote.put("district", cell.district());
            vote.put("parish", cell.parish());
            vote.put("question", cell.question());
          }
          text.ifPresent(decoded -> vote.put("text", decoded));
          sink.accept(vote);
        });
  }
}
