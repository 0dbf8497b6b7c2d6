package org.scrutineer.internal.format.ivxv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.read.Layout;
import org.scrutineer.internal.read.Parallel;

/** A ballot box. Its rows are its ballots in the order of the file, so a cell is a run of rows. */
final class Box {
  private static final Range NO_ROWS = new Range(0, 0);

  private final Ballots ballots;
  private final List<Cell> cells;
  private final List<Range> runs;
  private final Map<Cell, Integer> numbers = new HashMap<>();
  private final int[] cellOfRow;

  private Box(Ballots ballots, List<Cell> cells, List<Range> runs) {
    this.ballots = ballots;
    this.cells = List.copyOf(cells);
    this.runs = runs;
    cellOfRow = new int[ballots.size()];
    for (int i = 0; i < cells.size(); i++) {
      numbers.put(cells.get(i), i);
      Arrays.fill(cellOfRow, runs.get(i).from(), runs.get(i).to(), i);
    }
  }

  static Box read(InputFile file, ElectionKey key, Stage stage) {
    var ballots = new Ballots.Builder(key.group(), file.name(), stage);
    List<Cell> cells = new ArrayList<>();
    List<Range> runs = new ArrayList<>();
    JsonReader.Document<Integer> votes =
        json ->
            Parallel.items(
                key.workers(),
                json,
                vote -> Ballots.Ciphertext.read(vote, key.scheme()),
                ballots::add);
    Layout.Member districts =
        json ->
            json.members(
                d ->
                    json.members(
                        p ->
                            json.members(
                                q -> {
                                  int from = ballots.size();
                                  runs.add(new Range(from, from + votes.read(json)));
                                  cells.add(new Cell(d, p, q));
                                  Limits.require(
                                      cells.size(),
                                      Limits.JSON_VALUES,
                                      file.name(),
                                      "the number of cells");
                                })));
    key.document(stage).closed().member("districts", districts).read(file);
    return new Box(ballots.admit(), cells, runs);
  }

  Ballots ballots() {
    return ballots;
  }

  Digests digests() {
    return ballots.digests();
  }

  String file() {
    return ballots.file();
  }

  int size() {
    return ballots.size();
  }

  /** In the order of the file, empty ones included. */
  List<Cell> cells() {
    return cells;
  }

  /** The place of a cell in {@link #cells}, or {@link Pool#NONE}. */
  int numberOf(Cell cell) {
    return numbers.getOrDefault(cell, Pool.NONE);
  }

  int cellNumberAt(int row) {
    return cellOfRow[row];
  }

  Cell cellAt(int row) {
    return cells.get(cellOfRow[row]);
  }

  Range rowsOf(Cell cell) {
    int number = numberOf(cell);
    return number == Pool.NONE ? NO_ROWS : runs.get(number);
  }

  /** Where a reader of the file finds this row. */
  String placeOf(int row) {
    return "ballot " + (row - rowsOf(cellAt(row)).from()) + " of " + cellAt(row);
  }

  /** A hash of the ballots by cell, which neither the order of members nor empty cells change. */
  String fingerprint() {
    var digest = HashFunction.SHA_256.start();
    for (Cell cell : new TreeSet<>(cells)) {
      Range rows = rowsOf(cell);
      if (rows.size() > 0) {
        for (String label : List.of(cell.district(), cell.parish(), cell.question())) {
          digest.addSized(label.getBytes(UTF_8));
        }
        digest.add(rows.size());
        IntStream.range(rows.from(), rows.to()).forEach(row -> digest.add(digests().get(row)));
      }
    }
    return digest.hex();
  }
}
