package org.scrutineer.testvectors;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The counts and challenges of boards that another prover made, and of the vendor's test data. */
class PolyasCorpusTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  @Test
  void eachCountIsTheStatedOne() throws IOException {
    int compared = 0;
    for (Path folder : Corpus.cases("polyas", "case.json")) {
      JsonNode expected = JSON.readTree(folder.resolve("case.json").toFile());
      if (expected.has("tally") && expected.get("expect").asText().equals("accept")) {
        JsonNode transcript = Cli.verify(folder.resolve("input")).transcript();
        ObjectNode tally = JSON.createObjectNode();
        for (JsonNode sheet : transcript.get("results")) {
          int cast = transcript.at("/details/cast").required(sheet.get("id").asText()).asInt();
          ObjectNode votes =
              tally
                  .putObject(sheet.get("id").asText())
                  .put("cast", cast)
                  .put("counted", cast - sheet.get("invalid").asInt())
                  .putObject("votes");
          sheet
              .get("options")
              .forEach(option -> votes.set(option.get("id").asText(), option.get("votes")));
        }
        assertThat(tally).as("%s", folder).isEqualTo(expected.get("tally"));
        compared++;
      }
    }
    assertThat(compared).isPositive();
  }

  @Test
  void eachChallengeIsTheStatedOne(@TempDir Path scratch) throws IOException {
    List<Path> folders = Corpus.cases("polyas", "trace.json");
    for (Path folder : folders) {
      Path trace = scratch.resolve(folder.getFileName() + ".json");
      Cli.verify(folder.resolve("input"), "--trace=" + trace);
      JsonNode ours = JSON.readTree(trace.toFile()).get("values");
      JsonNode theirs = JSON.readTree(folder.resolve("trace.json").toFile()).get("packets");
      assertThat(named("v", ours).map(PolyasCorpusTest::number))
          .isEqualTo(theirs.findValues("v").stream().map(PolyasCorpusTest::number).toList());
      assertThat(
              named("u", ours).flatMap(u -> u.valueStream().limit(3)).map(PolyasCorpusTest::number))
          .isEqualTo(
              theirs.findValues("u").stream()
                  .flatMap(JsonNode::valueStream)
                  .map(PolyasCorpusTest::number)
                  .toList());
    }
    assertThat(folders).isNotEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "classic-w1, cd0f1d31833ccb3ca753da71688c19ee1ab09141cd952c2d574abc8029a00328",
    "pub-ep-revocations, 2e7fb879bfe68a0e43bf367738ab297082cf9acd05618a195383aeedd63218f5"
  })
  void aReceiptFindsItsBallot(String name, String fingerprint) throws IOException {
    Cli run =
        Cli.verify(
            Corpus.of("polyas").resolve(name).resolve("input"), "--find-ballot=" + fingerprint);
    assertThat(run.transcript().get("ballots").toString()).contains("counted");
  }

  private static Stream<JsonNode> named(String name, JsonNode trace) {
    return trace
        .valueStream()
        .filter(entry -> entry.get("name").asText().equals(name))
        .map(entry -> entry.get("value"));
  }

  private static BigInteger number(JsonNode hex) {
    return new BigInteger(hex.asText(), 16);
  }
}
