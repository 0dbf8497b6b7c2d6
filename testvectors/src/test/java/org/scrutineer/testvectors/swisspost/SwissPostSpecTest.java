package org.scrutineer.testvectors.swisspost;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.check.Observer;
import org.scrutineer.internal.format.swisspost.HashRule;
import org.scrutineer.internal.run.Request;
import org.scrutineer.internal.run.Run;
import org.scrutineer.report.Report;
import org.scrutineer.report.Verdict;
import org.scrutineer.testvectors.Cli;
import org.scrutineer.testvectors.CommittedCase;
import org.scrutineer.testvectors.Corpus;
import org.scrutineer.testvectors.Workbench;

/** The chapter's example and schemas, and the intermediate values of another implementation. */
class SwissPostSpecTest {
  private static final Path REAL = Cli.ROOT.resolve("testvectors/real/swisspost");
  private static final Map<String, String> PEER_NAMES =
      Map.of(
          "shuffle_x", "x",
          "shuffle_y", "y",
          "shuffle_z", "z",
          "hadamard_x", "u",
          "hadamard_y", "v",
          "zero_x", "zero.w",
          "single_value_x", "single.w",
          "multi_exp_x", "multi.w");

  @Test
  void theExampleIsWhatTheVerifierComputes() throws IOException {
    Map<String, BigInteger> ours = trace(REAL.resolve("shuffle-n6-w2-k3"));
    String chapter = Files.readString(Cli.ROOT.resolve("spec/swisspost.md"));
    List<MatchResult> rows =
        Pattern.compile("(?m)^\\| `([\\w.]+)` \\| `([0-9a-f…]{25,})` \\|$")
            .matcher(chapter)
            .results()
            .toList();

    assertThat(rows).hasSize(ours.size());
    for (MatchResult row : rows) {
      assertThat(ours.get("shuffle/" + row.group(1)).toString(16))
          .as(row.group(1))
          .matches(row.group(2).replace("…", ".*"));
    }
  }

  @Test
  void theTracesOfTheCorpusAreReproduced() throws IOException {
    List<Path> cases = Corpus.cases("swisspost", "trace.json");
    assertThat(cases).isNotEmpty();
    for (Path folder : cases) {
      Map<String, BigInteger> ours = trace(folder.resolve("input"));
      JsonNode theirs = new ObjectMapper().readTree(folder.resolve("trace.json").toFile());
      if (theirs.has("shuffle_x")) {
        compare(ours, "shuffle", theirs);
        continue;
      }
      for (Map.Entry<String, JsonNode> box : theirs.properties()) {
        for (int j = 1; j <= 5; j++) {
          String party = j == 5 ? "tally component" : "control component " + j;
          String stage = "box " + box.getKey() + ", shuffle by " + party;
          compare(ours, stage, box.getValue().required("step " + j));
        }
      }
    }
  }

  @Test
  void honestFilesFitTheSchemas(@TempDir Path made) throws IOException {
    try (var bench = new Workbench("schemas")) {
      new Plan().secretBits(32).rule(HashRule.V1_4).writeTally(List.of(4), made, bench);
    }
    for (Path top : List.of(REAL, made, CommittedCase.SUITE.resolve("swisspost/audit-elections"))) {
      try (Stream<Path> all = Files.walk(top)) {
        for (Path file : all.filter(path -> path.toString().endsWith(".json")).toList()) {
          String name =
              file.getFileName().toString().replaceAll("([_.]\\d)?\\.json", ".schema.json");
          var schema =
              SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                  .getSchema(Files.readString(Cli.ROOT.resolve("spec/schemas/swisspost/" + name)));
          assertThat(schema.validate(Files.readString(file), InputFormat.JSON))
              .as("%s", file)
              .isEmpty();
          assertThat(schema.validate("{}", InputFormat.JSON)).isNotEmpty();
        }
      }
    }
  }

  private static void compare(Map<String, BigInteger> ours, String stage, JsonNode theirs) {
    assertThat(theirs.size()).isIn(5, 8);
    for (Map.Entry<String, JsonNode> value : theirs.properties()) {
      assertThat(ours)
          .containsEntry(
              stage + "/" + PEER_NAMES.get(value.getKey()),
              new BigInteger(value.getValue().asText(), 16));
    }
  }

  private static Map<String, BigInteger> trace(Path input) {
    Map<String, BigInteger> values = new ConcurrentHashMap<>();
    Observer observer =
        new Observer() {
          @Override
          public void value(String stage, String name, Object value) {
            values.put(
                stage + "/" + name,
                value instanceof Scalar s ? s.value() : ((ElementVector) value).get(0).x());
          }
        };
    Report report = Run.verify(List.of(input), Request.defaults().withObserver(observer));
    assertThat(report.verdict()).as("%s", input).isEqualTo(Verdict.VALID);
    return values;
  }
}
