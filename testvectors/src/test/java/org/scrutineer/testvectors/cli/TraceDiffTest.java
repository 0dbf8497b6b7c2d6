package org.scrutineer.testvectors.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.scrutineer.internal.cli.ValueNames;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.testvectors.Cli;
import org.scrutineer.testvectors.CommittedCase;
import org.scrutineer.testvectors.FileTrees;

/**
 * The bytes in a trace are those that were hashed, and a comparison finds the first that differs.
 */
class TraceDiffTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Path OURS = CommittedCase.SUITE.resolve("verificatum/one-ballot.bytes.json");

  @TempDir Path work;

  private static JsonNode first(Path trace, String name) throws IOException {
    return JSON.readTree(trace.toFile())
        .get("values")
        .valueStream()
        .filter(entry -> entry.get("name").asText().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private static String hexOf(JsonNode input) {
    return input
        .get("parts")
        .valueStream()
        .map(part -> part.get("bytes").asText())
        .collect(Collectors.joining());
  }

  private Cli diff(String theirs) throws IOException {
    return Cli.run("trace-diff", OURS, Files.writeString(work.resolve("theirs"), theirs));
  }

  @ParameterizedTest
  @CsvSource({
    "verificatum/one-ballot, rho, SHA_256",
    "verificatum/one-ballot, PoS.s, SHA_256",
    "verificatum/one-ballot, Dec.v, SHA_256",
    "verificatum/signed, d, SHA_256",
    "sequent/plurality, rho, SHA_256",
    "egk/everything, seed, SHA_256",
    "swisspost/shuffle, multi.w, SHA3_256",
    "tripwire/mlkem768, S, SHA_256",
    "tripwire/mlkem768, states, SHA_256",
    "voteproof/one-choice, c, SHA_512",
    "voteproof/prototype-secp256k1, c, SHA_256"
  })
  void theLastInputHashesToTheValue(String vector, String name, HashFunction hash)
      throws IOException {
    JsonNode entry = first(CommittedCase.SUITE.resolve(vector + ".bytes.json"), name);
    JsonNode value = entry.get("value").isArray() ? entry.get("value").get(0) : entry.get("value");
    String digest =
        hash.hex(
            HexFormat.of()
                .parseHex(hexOf(entry.get("inputs").get(entry.get("inputs").size() - 1))));
    assertThat(digest.replaceFirst("^0+", "")).startsWith(value.asText().replaceFirst("^0+", ""));
  }

  @Test
  void everyNameIsExplainedAndNoValueIsHashedBeforeItIsTraced() throws IOException {
    List<Path> traces =
        FileTrees.filesBelow(CommittedCase.SUITE).stream()
            .filter(file -> file.toString().endsWith(".bytes.json"))
            .toList();
    assertThat(traces).hasSizeGreaterThan(10);
    for (Path trace : traces) {
      var hashed = new StringBuilder();
      Set<String> seen = new HashSet<>();
      for (JsonNode entry : JSON.readTree(trace.toFile()).get("values")) {
        assertThat(ValueNames.explain(entry.get("name").asText()))
            .as("%s", entry.get("name"))
            .isNotEmpty();
        String value = entry.get("value").asText();
        if (value.length() > 40 && seen.add(value)) {
          assertThat(hashed.indexOf(value)).as("%s in %s", entry.get("name"), trace).isNegative();
        }
        entry.findValuesAsText("bytes").forEach(hashed::append);
      }
    }
    assertThat(Cli.run("explain", "rho").out()).contains("spec/verificatum.md#hashing");
  }

  @Test
  void aWrongByteIsNamedWithItsPart() throws IOException {
    String block = hexOf(first(OURS, "PoS.e").get("inputs").get(0));
    String theirs =
        "{\"values\":[{\"name\":\"PoS.v\",\"value\":\"1\"},{\"name\":\"PoS.e\",\"inputs\":[\"%s\"]}]}";
    Cli run = diff(theirs.formatted(block.substring(0, 70) + "01"));
    assertThat(run.exit()).isOne();
    assertThat(run.out())
        .startsWith("PoS.e differs")
        .contains(
            "\"counter\" at its byte 3, which is byte 35",
            "spec/verificatum.md#algorithm-challenges");
    assertThat(diff(theirs.formatted(block + "00")).out())
        .contains("the length of the input", "37 bytes");
    assertThat(diff(theirs.formatted(block)).out()).startsWith("PoS.v differs");
  }

  @Test
  void anAbridgedPartIsComparedByItsDigest() throws IOException {
    Path ours = CommittedCase.SUITE.resolve("swisspost/shuffle.bytes.json");
    String abridged =
        "{\"values\":[{\"name\":\"x\",\"inputs\":[{\"name\":\"a\",\"parts\":[{\"name\":\"long\",\"length\":3,\"begins\":\"01\",\"sha256\":\""
            + HashFunction.SHA_256.hex(new byte[] {1, 2, 3})
            + "\"}]}],\"value\":\"1\"}]}";
    Path file = Files.writeString(work.resolve("ours"), abridged);
    String theirs = "{\"values\":[{\"name\":\"x\",\"inputs\":[\"%s\"]}]}";
    assertThat(
            Cli.run(
                    "trace-diff",
                    file,
                    Files.writeString(work.resolve("same"), theirs.formatted("010203")))
                .exit())
        .isZero();
    assertThat(
            Cli.run(
                    "trace-diff",
                    file,
                    Files.writeString(work.resolve("other"), theirs.formatted("010204")))
                .out())
        .contains("after its first 1 bytes");
    assertThat(Cli.run("trace-diff", ours, ours).exit()).isZero();
  }

  @Test
  void theOutputOfVmnvIsCompared() throws IOException {
    Path input = CommittedCase.SUITE.resolve("verificatum/one-ballot");
    String vectors =
        Cli.run(
                "vmnv",
                "-t",
                "der,bas,u,PoS,Dec",
                "-mix",
                input.resolve("protInfo.xml"),
                input.resolve("nizkp/default"))
            .out();
    assertThat(diff(vectors).out()).startsWith("All agree: 14 values");
    String y = first(OURS, "h").at("/value/0/y").asText();
    assertThat(diff(vectors.replace(y, "7")).out()).startsWith("h differs").contains("[0].y");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "{",
        "{\"values\":[]}",
        "{\"values\":[{\"name\":\"rho\"}]}",
        "{\"values\":[{\"name\":\"Rho\",\"value\":\"1\"}]}"
      })
  void nothingToCompareIsNoAgreement(String theirs) throws IOException {
    assertThat(diff(theirs).exit()).isEqualTo(2);
  }
}
