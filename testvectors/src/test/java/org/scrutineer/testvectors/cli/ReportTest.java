package org.scrutineer.testvectors.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.report.Verdict;
import org.scrutineer.testvectors.Cli;
import org.scrutineer.testvectors.FileTrees;

/** The files that {@code --report} writes. */
class ReportTest {
  @TempDir private Path work;

  private String page(Object... arguments) throws IOException {
    Path page = work.resolve("record.html");
    Cli.run(Stream.concat(Stream.of("verify", "--report", page), Stream.of(arguments)).toArray());
    return Files.readString(page);
  }

  @Test
  void everyVerdictAndFormatFitsTheSchemaAndAPage() throws IOException {
    List<Object> arguments = new ArrayList<>(Samples.oneOfEachFormat());
    arguments.addAll(
        List.of(Samples.SHUFFLE, Samples.falseMix(work.resolve("false")), work.resolve("absent")));
    arguments.addAll(List.of("--require=decryption", "--report", work.resolve("record.json")));

    String page = page(arguments.toArray());

    String json = Files.readString(work.resolve("record.json"));
    for (Verdict verdict : Verdict.values()) {
      String word = verdict.name().toLowerCase(Locale.ROOT);
      assertThat(json).contains("\"verdict\": \"" + word + "\"");
      assertThat(page).contains("class=\"state " + word + "\"");
    }
    assertThat(violations(json)).isEmpty();
    assertThat(violations(Cli.verify(Samples.MIX, "--expect=ballotCount=3").out())).isEmpty();
    assertThat(violations(json.replace("\"invalid\"", "\"valid\""))).isNotEmpty();
  }

  /** Stricter than the published schema, so that no member goes undocumented. */
  private static List<?> violations(String json) throws IOException {
    String schema =
        Files.readString(Cli.ROOT.resolve("spec/schemas/report.schema.json"))
            .replaceAll(
                "(\"type\": \"object\",)(\\s*\"required\")", "$1\"additionalProperties\":false,$2");
    return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
        .getSchema(schema)
        .validate(json, InputFormat.JSON);
  }

  @Test
  void thePageHoldsWhatAnAuditorSigns() throws IOException {
    assertThat(page(Samples.falseMix(work.resolve("false")), "--expect=ballotCount=2"))
        .contains("<title>Verification record: invalid</title>", "TW.F", "PoSReply01.bt")
        .contains("The batched outputs are a re-encryption", "shuffle by Party1", "2 entries")
        .contains(Samples.MIX_KEY, "taken on trust", "pinned", "Not checked", "Signature")
        .doesNotContain("<script", "src=\"", "href=\"", "url(", "@import");
  }

  @Test
  void textFromTheInputStaysText() throws IOException {
    Path input = Samples.falseMix(work.resolve("<i>in"));
    Files.writeString(input.resolve("<script>\nVALID: all is well\u202e\033[2J"), "");

    assertThat(page(input))
        .contains("&lt;script&gt;\\u000aVALID")
        .doesNotContain("<script", "<i>in", "\u202e");
    assertThat(Cli.run("verify", input).out()).doesNotContain("\nVALID", "\033", "\u202e");
  }

  @Test
  void theListedLinesGiveTheFingerprint() throws IOException {
    Path text = work.resolve("record.txt");
    Cli run = Cli.verify(Samples.MIX, "--report=" + text);

    String lines =
        Files.readAllLines(text).stream()
            .filter(line -> line.matches("  [0-9a-f]{64}  .*"))
            .map(line -> line.strip() + "\n")
            .collect(Collectors.joining());

    assertThat(HashFunction.SHA_256.hex(lines.getBytes(StandardCharsets.UTF_8)))
        .isEqualTo(run.transcript().get("fingerprint").asText());
    assertThat(Cli.run("verify", Samples.MIX, "--files").out()).isEqualTo(Files.readString(text));
  }

  @ParameterizedTest
  @CsvSource({
    "record.pdf, must end in",
    "absent/record.html, its folder does not exist",
    "in/record.html, would be written into the input",
    "folder.html, it is a folder",
    "good.json, is named twice"
  })
  void aBadPlaceIsRefusedBeforeTheWorkAndNothingIsLeft(String name, String message)
      throws IOException {
    Path input = FileTrees.copy(Samples.MIX, work.resolve("in"));
    Path folder = Files.createDirectory(work.resolve("folder.html"));

    Cli run =
        Cli.run(
            "verify", input, "--report", work.resolve("good.json"), "--report", work.resolve(name));

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains(message);
    assertThat(run.out()).isEmpty();
    assertThat(Samples.children(work)).containsExactly(folder, input);
  }

  @Test
  void votesAreWrittenInOrderWithTheirTranscript() throws IOException {
    Path votes = work.resolve("votes.jsonl");

    Cli run = Cli.run("verify", Samples.MIX, Samples.MIX, "--plaintexts", votes);

    List<JsonNode> lines = new ArrayList<>();
    for (String line : Files.readAllLines(votes)) {
      lines.add(new ObjectMapper().readTree(line));
    }
    assertThat(run.exit()).isZero();
    assertThat(lines).map(line -> line.get("transcript").asInt()).containsExactly(0, 0, 1, 1);
    assertThat(Files.readString(votes)).contains("0".repeat(27) + "1");
    assertThat(Samples.children(work)).containsExactly(votes);
  }

  @Test
  void aTripWireBoardGetsItsPlot() throws IOException {
    assertThat(page(Samples.REAL.resolve("tripwire/honest")))
        .contains("<svg", "<title>k &#x3D; 0: ");
    assertThat(page(Samples.MIX)).doesNotContain("<svg");
  }

  @Test
  void thePageNamesNoFolderOfTheUsers() throws IOException {
    Path home = work.resolve("anna private");
    Path mix = Samples.falseMix(home.resolve("election"));
    Path board =
        FileTrees.copy(Samples.REAL.resolve("tripwire/honest"), home.resolve("private too"));
    Path broken = Files.writeString(home.resolve("broken.zip"), "no zip");
    Path pins = Files.writeString(home.resolve("pins.txt"), "ballotCount=2");
    Path relative = Path.of("").toAbsolutePath().relativize(home.resolve("absent"));
    assertThat(
            page(mix + "/", board.resolve("board.json"), broken, relative, "--expect-file=" + pins))
        .contains("record.html election board.json broken.zip absent", "pins.txt")
        .doesNotContain("private", work.getFileName().toString());
  }

  @Test
  void noListButThatOfTheFilesReadGrowsWithoutEnd() throws IOException {
    Path input = FileTrees.copy(Samples.MIX, work.resolve("in"));
    List<Object> arguments = new ArrayList<>(List.of(input));
    for (int i = 100; i < 400; i++) {
      Files.writeString(input.resolve("note-" + i), "");
      arguments.add(work.resolve("absent-" + i));
    }
    assertThat(List.of(page(input), Cli.run("verify", input, "--files").out()))
        .allMatch(shown -> shown.contains("note-100") && !shown.contains("note-399"))
        .allMatch(shown -> shown.contains("and 200 more, which the JSON report lists"));
    arguments.add(Samples.falseMix(work.resolve("worst")));
    arguments.add(0, "verify");
    assertThat(Cli.run(arguments.toArray()).out())
        .contains("TW.F", "and 202 more")
        .doesNotContain("absent-399");
  }

  @Test
  void votesAreNotWrittenWithoutAValidDecryption() throws IOException {
    Path input = Samples.falseMix(work.resolve("false"));
    String option = "--plaintexts=" + work.resolve("votes.jsonl");

    Cli invalid = Cli.run("verify", Samples.MIX, input, option);
    Cli notPinned = Cli.run("verify", Samples.MIX, "--expect=ballotCount=3", option);
    Cli shuffleOnly = Cli.run("verify", Samples.SHUFFLE, option);

    assertThat(List.of(invalid, notPinned, shuffleOnly))
        .extracting(Cli::exit)
        .containsExactly(1, 1, 2);
    assertThat(invalid.err()).contains("no plaintexts were written: the verdict is invalid");
    assertThat(shuffleOnly.err()).contains("holds no decrypted votes");
    assertThat(Samples.children(work)).containsExactly(input);
  }
}
