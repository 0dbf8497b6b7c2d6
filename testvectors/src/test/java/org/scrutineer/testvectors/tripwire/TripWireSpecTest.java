package org.scrutineer.testvectors.tripwire;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.scrutineer.internal.format.tripwire.Bound;
import org.scrutineer.internal.format.tripwire.Bytes;
import org.scrutineer.internal.format.tripwire.CipherSuite;
import org.scrutineer.internal.format.tripwire.Kem;
import org.scrutineer.internal.format.tripwire.Onions;
import org.scrutineer.internal.format.tripwire.TripWireCheck;
import org.scrutineer.report.Transcript;
import org.scrutineer.testvectors.Cli;
import org.scrutineer.testvectors.Corpus;
import org.scrutineer.testvectors.Workbench;

class TripWireSpecTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  @TempDir Path folder;

  private static String spec() throws IOException {
    return Files.readString(Cli.ROOT.resolve("spec/tripwire.md"));
  }

  @Test
  void theExampleIsWhatTheVerifierComputes() throws IOException {
    Path board = Boards.write(TripWireCases.small(), folder);
    Map<String, List<String>> trace = Boards.trace(board);
    var seed =
        new Bytes(
            JSON.readTree(board.resolve("board.json").toFile()).at("/posts/7/seed").binaryValue());
    byte[] coins;
    try (var bench = new Workbench(TripWireCases.SEED)) {
      var onions = new Onions(new Board(TripWireCases.small(), bench, folder).setup);
      coins = onions.coins("auditor-1", seed, 0).of(2, 0);
    }

    assertThat(Pattern.compile("[0-9a-f]{64}").matcher(spec()).results().map(MatchResult::group))
        .containsExactly(
            trace.get("S").get(0),
            trace.get("states").get(0),
            trace.get("states").get(9),
            seed.toString(),
            new Bytes(coins).toString(),
            trace.get("firstTrace").get(0));
  }

  @Test
  void theTableOfBoundsIsRight() throws IOException {
    List<MatchResult> rows =
        Pattern.compile("(?m)^\\| (\\d+) \\| (\\d+) \\| (\\d+) \\| `(.*)` \\|$")
            .matcher(spec())
            .results()
            .toList();

    assertThat(rows).hasSize(4);
    for (MatchResult row : rows) {
      var bound = new Bound(Integer.parseInt(row.group(1)), Integer.parseInt(row.group(2)));
      assertThat(Bound.text(bound.delta(Integer.parseInt(row.group(3))))).isEqualTo(row.group(4));
    }
  }

  @Test
  void theSuitesHaveTheCapsulesOfTheirStandards() {
    assertThat(CipherSuite.ALL)
        .map(suite -> suite.kem().capsuleBytes)
        .containsExactly(1088, 1568, 15792, 21696);
  }

  @Test
  void eachKemDependsOnItsFirstAndLastCoin() {
    for (CipherSuite suite : CipherSuite.ALL) {
      Kem kem = suite.kem();
      Kem.PublicKey key = kem.publicKey(new Bytes(new byte[kem.keyBytes])).orElseThrow();
      byte[] secret = key.apply(new byte[kem.capsuleCoinBytes]).getSecret();
      assertThat(key.apply(new byte[kem.capsuleCoinBytes]).getSecret()).isEqualTo(secret);
      for (int at : new int[] {0, kem.capsuleCoinBytes - 1}) {
        byte[] coins = new byte[kem.capsuleCoinBytes];
        coins[at] = 1;
        assertThat(key.apply(coins).getSecret()).as(suite.name()).isNotEqualTo(secret);
      }
    }
  }

  @Test
  void theSchemasFitHonestBoardsAndRefuseOthers() throws IOException {
    Schema board = schema("board");
    Schema list = schema("list");
    for (Path honest :
        List.of(
            Boards.write(TripWireCases.small(), folder),
            Cli.ROOT.resolve("testvectors/real/tripwire/junk-submissions"))) {
      assertThat(Boards.verify(honest).files()).hasSizeGreaterThan(5);
      for (String file : Boards.verify(honest).files().keySet()) {
        Schema schema = file.equals("board.json") ? board : list;
        assertThat(schema.validate(Files.readString(honest.resolve(file)), InputFormat.JSON))
            .isEmpty();
      }
    }
    for (Cheat cheat : List.of(Cheat.UNKNOWN_MEMBER, Cheat.LIST_PATH)) {
      Path file = Boards.write(TripWireCases.small().with(cheat), folder).resolve("board.json");
      assertThat(board.validate(Files.readString(file), InputFormat.JSON)).isNotEmpty();
    }
    assertThat(list.validate("[\"AR==\"]", InputFormat.JSON)).isNotEmpty();
  }

  private static Schema schema(String name) throws IOException {
    return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
        .getSchema(
            Files.readString(Cli.ROOT.resolve("spec/schemas/tripwire/" + name + ".schema.json")));
  }

  @Test
  void theTracesOfTheCorpusAreReproduced() throws IOException {
    List<Path> cases = Corpus.cases("tripwire", "trace.json");
    assertThat(cases).isNotEmpty();
    for (Path known : cases) {
      JsonNode expected = JSON.readTree(known.resolve("trace.json").toFile());
      Map<String, List<String>> trace = Boards.trace(known.resolve("input"));
      JsonNode found =
          JSON.valueToTree(
              Map.of(
                  "S",
                  trace.get("S").get(0),
                  "states",
                  trace.get("states"),
                  "outcome",
                  trace.get("outcome"),
                  "firstTripWireTraceHashes",
                  trace.get("firstTrace")));
      assertThat(found).as("%s", known).isEqualTo(expected);
    }
  }

  @Test
  void theCorpusFailsAtTheRanksThatItNames() throws IOException {
    List<Path> cases = Corpus.cases("tripwire", "case.json");
    assertThat(cases).isNotEmpty();
    for (Path known : cases) {
      JsonNode expected = JSON.readTree(known.resolve("case.json").toFile());
      Transcript report = Boards.verify(known.resolve("input"));
      List<String> failed = Boards.failed(report);
      int rank =
          TripWireCheck.CHAPTER.checks().stream()
              .filter(check -> failed.contains(check.id()))
              .mapToInt(TripWireCheck::rank)
              .filter(found -> found > 1)
              .min()
              .orElse(failed.isEmpty() ? 0 : 1);
      assertThat(rank).as("%s", known).isEqualTo(expected.path("check").asInt());
      assertThat(Boards.accused(report)).as("%s", known).isEqualTo(report.blame());
    }
  }
}
