package org.scrutineer.testvectors;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.cli.Main;
import org.scrutineer.internal.cli.TraceValues;
import org.scrutineer.internal.render.JsonText;
import org.scrutineer.internal.render.Words;
import org.scrutineer.internal.run.Catalogue;
import org.scrutineer.internal.run.Formal;

/** The files of the published suite, as spec/vectors.md describes them. */
public final class Publication {
  private static final int SCHEMA = 1;

  /** Enough of each list to show where a derivation goes wrong, in a suite that stays small. */
  private static final int TRACED_ROWS = 2;

  /** The vectors that are unverifiable only because they are past one of Scrutineer's limits. */
  static final Set<String> PAST_LIMITS =
      Set.of(
          "verificatum/width-past-limit",
          "ivxv/long-identifier",
          "ivxv/zips-too-deep",
          "polyas/long-reply");

  /** Small honest vectors, one for each way of hashing. */
  static final Set<String> WITH_BYTES =
      Set.of(
          "verificatum/mixing",
          "verificatum/one-ballot",
          "verificatum/wide",
          "verificatum/precomputed",
          "verificatum/signed",
          "sequent/plurality",
          "polyas/classic",
          "bayergroth/two-folds",
          "belenios/plain",
          "belenios/lists",
          "belenios/mixed",
          "ivxv/key-in-der",
          "ivxv/proofs-only",
          "egk/everything",
          "egk/early-dialect",
          "swisspost/shuffle",
          "swisspost/shuffle-one-row-1.4",
          "tripwire/mlkem768",
          "voteproof/one-choice",
          "voteproof/2-ristretto255",
          "voteproof/prototype-secp256k1");

  private Publication() {}

  /** Writes a case's input and its intermediate values, and returns the verifier's report. */
  public static JsonNode write(Case vector, Path suite) throws IOException {
    Path input = Files.createDirectories(suite.resolve(inputOf(vector)));
    vector.writeTo(input);
    if (WITH_BYTES.contains(vector.id())) {
      verify(vector, input, "--trace=" + suite.resolve(bytesOf(vector)), "--trace-bytes");
    }
    return verify(vector, input, "--trace=" + suite.resolve(valuesOf(vector)));
  }

  private static JsonNode verify(Case vector, Path input, String... tracing) throws IOException {
    List<String> words =
        new ArrayList<>(
            List.of(
                "verify",
                input.toString(),
                "--json",
                "--threads=1",
                "--trace-rows=" + TRACED_ROWS));
    words.addAll(List.of(tracing));
    words.addAll(vector.optionsFor(input));
    var out = new StringWriter();
    var err = new StringWriter();
    int exit = Main.run(words.toArray(String[]::new), new PrintWriter(out), new PrintWriter(err));
    if (exit != vector.verdict().exitCode()) {
      throw new IllegalStateException(vector + " ends with exit " + exit + ": " + err + out);
    }
    return new ObjectMapper().readTree(out.toString());
  }

  public static String inputOf(Case vector) {
    return vector.id();
  }

  public static String valuesOf(Case vector) {
    return vector.id() + ".values.json";
  }

  static String bytesOf(Case vector) {
    return vector.id() + ".bytes.json";
  }

  public static String manifest(List<Case> cases) {
    Map<String, Object> manifest = new LinkedHashMap<>();
    manifest.put("schema", SCHEMA);
    manifest.put("caseCount", cases.size());
    manifest.put("cases", cases.stream().map(Publication::entry).toList());
    return JsonText.of(manifest);
  }

  private static Map<String, Object> entry(Case vector) {
    Map<String, Object> entry = new LinkedHashMap<>();
    entry.put("id", vector.id());
    entry.put("format", vector.format());
    entry.put("description", vector.description());
    entry.put("verdict", Words.of(vector.verdict()));
    entry.put("failingChecks", vector.failing().stream().map(Check::id).toList());
    vector.failing().stream()
        .findFirst()
        .ifPresent(check -> entry.put("spec", "spec/" + Catalogue.placeOf(check)));
    entry.put("options", vector.options());
    entry.put("input", inputOf(vector));
    entry.put("values", valuesOf(vector));
    if (WITH_BYTES.contains(vector.id())) {
      entry.put("bytes", bytesOf(vector));
    }
    if (PAST_LIMITS.contains(vector.id())) {
      entry.put("pastLimit", true);
    }
    return entry;
  }

  public static String knownAnswers() throws IOException {
    JsonFactory factory = JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();
    List<String> lines = new ArrayList<>();
    try (var bench = new Workbench("known answers")) {
      for (KnownAnswer answer : Suite.knownAnswers(bench)) {
        var line = new StringWriter();
        try (JsonGenerator json = factory.createGenerator(line)) {
          new TraceValues(json, Integer.MAX_VALUE).write(answer);
        }
        lines.add(line.toString());
      }
    }
    return "{\"schema\":" + SCHEMA + ",\"answers\":[\n" + String.join(",\n", lines) + "\n]}\n";
  }

  public static String checkTable() {
    List<Case> cases = Suite.all();
    var table =
        new StringBuilder(
            """
            # All checks

            This table is generated from the catalogue in the code by the command in [vectors.md](vectors.md).
            Each check links to its definition, and to a vector in which it is the first to fail.

            | Check | Passes when | Vector | [Formal](formal.md) |
            |---|---|---|---|
            """);
    for (Check check : Catalogue.all()) {
      String vector =
          cases.stream()
              .filter(c -> c.failing().indexOf(check) == 0)
              .limit(1)
              .map(c -> "[" + c.id() + "](../testvectors/suite/" + inputOf(c) + ")")
              .collect(Collectors.joining());
      table.append(
          "| ["
              + check.id()
              + "]("
              + Catalogue.placeOf(check)
              + ") | "
              + check.sentence()
              + " | "
              + vector
              + " | "
              + Formal.of(check).map(formal -> "tied").orElse("untied")
              + " |\n");
    }
    return table.toString();
  }
}
