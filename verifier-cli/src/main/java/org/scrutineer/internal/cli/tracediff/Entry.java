package org.scrutineer.internal.cli.tracediff;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.read.Layout;

/**
 * One value of a trace.
 *
 * @param stage empty if the trace does not say
 */
record Entry(OptionalInt transcript, String stage, String name, List<Input> inputs, Value value) {
  /** JSON, or only the numbers in order, or neither where a trace gives the inputs alone. */
  record Value(Optional<Json> json, List<String> numbers) {}

  record Input(String name, List<Part> parts) {}

  /** The hex is all of the part, unless there is a digest. */
  record Part(String name, long length, String hex, Optional<String> sha256) {}

  static List<Entry> readAll(InputFile file) {
    if (file.read(bytes -> new String(bytes.readNBytes(64), UTF_8))
        .matches("(?s)\\uFEFF?\\s*\\{.*")) {
      List<Entry> entries = new ArrayList<>();
      new Layout().items("values", item -> entries.add(of(item))).read(file);
      return entries;
    }
    return file.read(VmnvVectors::read);
  }

  private static Entry of(Json json) {
    return new Entry(
        json.find("transcript").stream()
            .mapToInt(index -> index.integer(0, Integer.MAX_VALUE))
            .findFirst(),
        json.label("stage").orElse(""),
        json.get("name").string(),
        json.find("inputs").stream()
            .flatMap(inputs -> inputs.items().stream())
            .map(Entry::input)
            .toList(),
        new Value(json.find("value"), List.of()));
  }

  /** Another program may give an input whole, as a string. */
  private static Input input(Json json) {
    return json.isObject()
        ? new Input(
            json.label("name").orElse(""),
            json.find("parts").map(Json::items).orElse(List.of(json)).stream()
                .map(Entry::part)
                .toList())
        : new Input("", List.of(whole("", json)));
  }

  private static Part part(Json json) {
    String name = json.label("name").orElse("");
    return json.find("bytes")
        .map(bytes -> whole(name, bytes))
        .orElseGet(
            () ->
                new Part(
                    name,
                    json.get("length").integer().longValue(),
                    HexFormat.of().formatHex(json.get("begins").hex()),
                    Optional.of(HexFormat.of().formatHex(json.get("sha256").hex()))));
  }

  private static Part whole(String name, Json hex) {
    byte[] bytes = hex.hex();
    return new Part(name, bytes.length, HexFormat.of().formatHex(bytes), Optional.empty());
  }

  boolean saysSomething() {
    return !inputs.isEmpty() || value.json.isPresent() || !value.numbers.isEmpty();
  }

  /** Whether another program's entry can stand for this one of ours. */
  boolean isMeantBy(Entry other) {
    return name.equals(other.name)
        && (other.stage.isEmpty() || stage.equals(other.stage))
        && (other.transcript.isEmpty() || transcript.equals(other.transcript));
  }
}
