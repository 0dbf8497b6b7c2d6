package org.scrutineer.testvectors;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.scrutineer.internal.format.Format;
import org.scrutineer.internal.run.Discovery;

@Execution(ExecutionMode.CONCURRENT)
class CorpusTest {
  private static final Map<String, Integer> EXITS =
      Map.of("accept", 0, "reject", 1, "inconclusive", 3);

  /** Such as {@code -Dscrutineer.options=--engine=java,--exact}. */
  private static final List<String> OPTIONS =
      List.of(System.getProperty("scrutineer.options", "--engine=auto").split(",", -1));

  /** The whole corpus takes minutes, so by default every tenth case of a format runs. */
  private static final int STRIDE = Integer.getInteger("scrutineer.stride", 10);

  /** Families that bear no format's name. No two of their cases are alike, so all of them run. */
  private static final List<String> MIXED = List.of("field", "layouts", "verificatum-signed");

  /** Its cases are all of one published election, whose group takes seconds to derive. */
  private static final String SLOW = "swisspost-audit";

  @TestFactory
  Stream<DynamicTest> casesGetTheirVerdicts(@TempDir Path scratch) throws IOException {
    Stream<String> families =
        Stream.concat(Discovery.FORMATS.stream().map(Format::name), MIXED.stream());
    families =
        Boolean.getBoolean("scrutineer.slow") ? Stream.concat(families, Stream.of(SLOW)) : families;
    Stream.Builder<DynamicTest> tests = Stream.builder();
    for (String family : families.filter(name -> isChosen("only", name)).toList()) {
      List<Path> cases = Corpus.cases(family, "case.json");
      for (int i = 0; i < cases.size(); i += MIXED.contains(family) ? 1 : STRIDE) {
        Path folder = cases.get(i);
        String id = family + "/" + folder.getFileName();
        // An encrypted archive needs more memory than the tests have.
        boolean encrypted =
            Files.readString(folder.resolve("case.json")).contains("--password-file");
        if (!encrypted && isChosen("titles", folder.getFileName().toString())) {
          tests.add(DynamicTest.dynamicTest(id, () -> check(folder, scratch.resolve(id))));
        }
      }
    }
    return tests.build();
  }

  private static boolean isChosen(String property, String name) {
    return name.matches(System.getProperty("scrutineer." + property, ".*"));
  }

  private static void check(Path folder, Path scratch) throws IOException {
    JsonNode expected = new ObjectMapper().readTree(folder.resolve("case.json").toFile());
    Path base = folder.resolve("../..").resolve(expected.path("base").asText()).normalize();
    Path input = folder.resolve("input");
    if (expected.has("base")) {
      input = layOver(base.resolve("input"), expected.path("delete"), input, scratch);
    }
    List<String> options = new ArrayList<>(OPTIONS);
    for (JsonNode word : expected.path("options")) {
      options.add(
          word.asText().replace("{case}", folder.toString()).replace("{base}", base.toString()));
    }

    Cli run = Cli.verify(input, options.toArray(String[]::new));

    if (run.exit() != 2 || !expected.path("or_unverifiable").asBoolean()) {
      assertThat(run.exit())
          .as("%s: %s%s", folder, run.err(), run.out())
          .isEqualTo(EXITS.get(expected.get("expect").asText()));
      assertThat(run.report().get("transcripts")).as("%s", folder).hasSize(1);
    }
    if (expected.has("blame")) {
      assertThat(run.transcript().get("blame").path(0).asText(""))
          .as("%s", folder)
          .isEqualTo(expected.get("blame").asText(""));
    }
  }

  /** The base's files, less the deleted ones, under the case's own. */
  private static Path layOver(Path base, JsonNode deleted, Path own, Path merged)
      throws IOException {
    FileTrees.copy(base, merged);
    for (JsonNode name : deleted) {
      FileTrees.delete(merged.resolve(name.asText()));
    }
    return Files.exists(own) ? FileTrees.copy(own, merged) : merged;
  }
}
