package org.scrutineer.testvectors.belenios;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.testvectors.Cli;
import org.scrutineer.testvectors.Corpus;

/** Known answers of archives that Belenios's own tool made. */
class BeleniosCorpusTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  @TempDir Path scratch;

  private static Path input(String name) {
    return Corpus.of("belenios").resolve(name).resolve("input");
  }

  private JsonNode first(String archive, String name) throws IOException {
    return traced(archive, name).get(0);
  }

  private List<JsonNode> traced(String archive, String name) throws IOException {
    Path trace = scratch.resolve(archive + ".json");
    if (!Files.exists(trace)) {
      Cli.verify(input(archive), "--trace=" + trace, "--trace-bytes");
    }
    return JSON.readTree(trace.toFile())
        .get("values")
        .valueStream()
        .filter(entry -> entry.get("name").asText().equals(name) && entry.has("inputs"))
        .toList();
  }

  /** The length of a value's hash input, and the start of its digest. */
  private static String inputOf(JsonNode entry) {
    byte[] bytes =
        HexFormat.of()
            .parseHex(
                entry
                    .at("/inputs/0/parts")
                    .valueStream()
                    .map(part -> part.get("bytes").asText())
                    .collect(joining()));
    return bytes.length + " " + HashFunction.SHA_256.hex(bytes).substring(0, 8);
  }

  @Test
  void theValuesOnTheElectionsPageArePins() throws IOException {
    Cli run =
        Cli.verify(
            input("ed25519-mixed"),
            "--expect=election=5fPMgIhGS/fr5W2FUS+QS8u9OOtASMgpljiojDowjlw",
            "--expect=trustee1=h/zcSlk7+nnxQ4l4MmYyfRMrmUIhYM+sbMvVXbK92xs",
            "--expect=credentials=n00MoD/wQKwcgwRzSJ1DWwP2O/SLDXWhE2H/clnpjak",
            "--expect=lastEvent=2J09ErwVdrqzSnOtvMOuRDAtEx8wF39Aeb9yVtN9S0I",
            "--find-ballot=CXFMmaH9bnQ0xmEjItSyzQN6FFtnSotbQEytgnkzkUs",
            "--find-ballot=lhEfN8JlY0M4cy8Zx4xn+UuW87ZkpA0UYd1n4los2JI");
    assertThat(run.exit()).as(run.out()).isZero();
    assertThat(run.transcript().get("ballots").findValuesAsText("answer"))
        .containsExactly("counted", "replaced");
  }

  @Test
  void theFirstShuffleHasTheKnownChallenges() throws IOException {
    assertThat(inputOf(first("ed25519-mixed", "seed"))).isEqualTo("1363 f2cbc148");
    assertThat(first("ed25519-mixed", "seed").get("value").asText())
        .isEqualTo("f2cbc14875350433ea9993c73a66c3aa810a0e7414dbb8cde84f084638c78c41");
    assertThat(first("ed25519-mixed", "u").at("/value/0").asText())
        .isEqualTo("db43d77d6a90e2c588897fb4487e69100847d17290ba6cecdedc91eafbf9bc");
    assertThat(first("ed25519-mixed", "v").get("value").asText())
        .isEqualTo("6d144738fe69000e6e19b85b92f5efef6983253f288f9822a3d085d6a56ae47");
    assertThat(inputOf(first("ed25519-mixed", "v"))).startsWith("2271 ");
  }

  @Test
  void theFirstInputOfEachKindIsTheKnownOne() throws IOException {
    for (String known :
        List.of(
            "mixed pok 141 9ff6624b",
            "mixed sig 112 67a57a88",
            "mixed raweg 374 88e8aec7",
            "mixed prove 504 f538d134",
            "mixed bproof0 766 2f69b76a",
            "mixed bproof1 766 b1392e6a",
            "mixed decrypt 246 e3971171",
            "lists prove 1024 6e1f3f81",
            "lists lproof 1025 a83177d9",
            "lists nonzero 961 e991dfe2",
            "threshold sigmsg 298 31870703")) {
      String[] words = known.split(" ", 3);
      assertThat(traced("ed25519-" + words[0], words[1]))
          .as(known)
          .map(BeleniosCorpusTest::inputOf)
          .contains(words[2]);
    }
  }
}
