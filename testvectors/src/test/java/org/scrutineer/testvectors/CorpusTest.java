package org.scrutineer.testvectors;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.scrutineer.internal.format.Format;
import org.scrutineer.internal.run.Discovery;

@Execution(ExecutionMode.CONCURRENT)
class CorpusTest {
  private static final Map<String, Integer> EXITS =
      Map.of("accept", 0, "reject", 1, "inconclusive", 3);

  /** Such as {@code -Dscrutineer.options=--engine=java,--exact}. */
  private static final String[] OPTIONS =
      System.getProperty("scrutineer.options", "--engine=auto").split(",", -1);

  /** The whole corpus takes minutes, so by default every tenth case runs. */
  private static final int STRIDE = Integer.getInteger("scrutineer.stride", 10);

  @TestFactory
  Stream<DynamicTest> casesGetTheirVerdicts() throws IOException {
    Stream.Builder<DynamicTest> tests = Stream.builder();
    for (Format format : Discovery.FORMATS) {
      if (format.name().matches(System.getProperty("scrutineer.only", ".*"))) {
        List<Path> cases = Corpus.cases(format.name(), "case.json");
        for (int i = 0; i < cases.size(); i += STRIDE) {
          Path folder = cases.get(i);
          tests.add(
              DynamicTest.dynamicTest(
                  format.name() + "/" + folder.getFileName(), () -> check(folder)));
        }
      }
    }
    return tests.build();
  }

  private static void check(Path folder) throws IOException {
    JsonNode expected = new ObjectMapper().readTree(folder.resolve("case.json").toFile());
    Cli run = Cli.verify(folder.resolve("input"), OPTIONS);
    if (run.exit() != 2 || !expected.path("or_unverifiable").asBoolean()) {
      assertThat(run.exit())
          .as("%s: %s%s", folder, run.err(), run.out())
          .isEqualTo(EXITS.get(expected.get("expect").asText()));
    }
    if (expected.has("blame")) {
      assertThat(run.transcript().get("blame").path(0).asText(""))
          .as("%s", folder)
          .isEqualTo(expected.get("blame").asText(""));
    }
  }
}
