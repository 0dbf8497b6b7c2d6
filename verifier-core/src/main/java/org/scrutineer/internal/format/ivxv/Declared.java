package org.scrutineer.internal.format.ivxv;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;

/** The ballots that are declared invalid, each with the cell that is claimed for it. */
record Declared(Ballots ballots, List<Cell> cells) {
  private record Entry(Cell cell, Ballots.Ciphertext vote) {
    static Entry read(Json json, Scheme scheme) {
      json.only("district", "station", "question", "vote");
      return new Entry(
          new Cell(
              json.get("district").string(),
              json.get("station").string(),
              json.get("question").string()),
          Ballots.Ciphertext.read(json.get("vote"), scheme));
    }
  }

  static Declared read(InputFile file, ElectionKey key, Stage stage) {
    var ballots = new Ballots.Builder(key.group(), file.name(), stage);
    List<Cell> cells = new ArrayList<>();
    Map<Cell, Cell> distinct = new HashMap<>();
    key.document(stage)
        .closed()
        .items(
            "invalid",
            key.workers(),
            json -> Entry.read(json, key.scheme()),
            entry -> {
              ballots.add(entry.vote());
              cells.add(distinct.computeIfAbsent(entry.cell(), cell -> cell));
            })
        .read(file);
    var list = new Declared(ballots.admit(), cells);
    stage.count(list.size());
    return list;
  }

  /** What an absent list stands for. */
  static Declared none(ElectionKey key) {
    return new Declared(
        new Ballots("ID-invalid", key.y().repeat(0), key.y().repeat(0), new Digests()), List.of());
  }

  int size() {
    return ballots.size();
  }
}
