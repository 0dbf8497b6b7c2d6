package org.scrutineer.testvectors.ivxv;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Counts votes, and writes the signed tally and list of choices of each question. */
final class Tally {
  private final Register register;
  private final Map<Register.Cell, Map<String, Integer>> votes = new HashMap<>();

  Tally(Register register) {
    this.register = register;
  }

  void add(int cell, String choice) {
    votes
        .computeIfAbsent(register.cells.get(cell), unused -> new HashMap<>())
        .merge(choice, 1, Integer::sum);
  }

  void write(Path folder, boolean plain) throws IOException {
    for (String question : register.questions) {
      if (votes.keySet().stream().anyMatch(cell -> cell.question().equals(question))) {
        write(folder.resolve(question + ".tally"), question, false);
        if (plain) {
          write(folder.resolve(question + ".plain"), question, true);
        }
      }
    }
  }

  private void write(Path file, String question, boolean listed) throws IOException {
    JsonFile.write(
        file,
        json -> {
          json.writeObjectFieldStart("byparish");
          for (String district : register.districts) {
            json.writeObjectFieldStart(district);
            for (String parish : register.parishes) {
              json.writeFieldName(parish);
              writeCounts(json, sum(district, List.of(parish), question), listed);
            }
            json.writeEndObject();
          }
          json.writeEndObject();
          json.writeObjectFieldStart("bydistrict");
          for (String district : register.districts) {
            json.writeFieldName(district);
            writeCounts(json, sum(district, register.parishes, question), listed);
          }
          json.writeEndObject();
        });
    Signer.sign(file);
  }

  private Map<String, Integer> sum(String district, List<String> parishes, String question) {
    Map<String, Integer> sum = new TreeMap<>(Map.of(Register.INVALID_VOTE, 0));
    register.numbers(district).forEach(number -> sum.put(number, 0));
    for (String parish : parishes) {
      votes
          .getOrDefault(new Register.Cell(district, parish, question), Map.of())
          .forEach((choice, count) -> sum.merge(choice, count, Integer::sum));
    }
    return sum;
  }

  private static void writeCounts(JsonGenerator json, Map<String, Integer> counts, boolean listed)
      throws IOException {
    if (!listed) {
      json.writeObject(counts);
      return;
    }
    json.writeStartArray();
    for (Map.Entry<String, Integer> choice : counts.entrySet()) {
      for (int i = 0; i < choice.getValue(); i++) {
        json.writeString(choice.getKey());
      }
    }
    json.writeEndArray();
  }
}
