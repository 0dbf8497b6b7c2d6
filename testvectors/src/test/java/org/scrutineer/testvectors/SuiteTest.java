package org.scrutineer.testvectors;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.InputFormat;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.report.Verdict;

/**
 * The published suite is what the provers write today. The tests in {@code mutation} verify each of
 * its cases.
 */
@Execution(ExecutionMode.CONCURRENT)
class SuiteTest {
  private static final Path PUBLISHED = Cli.ROOT.resolve("testvectors/suite");
  private static final String STALE = "the suite is stale: make it anew as spec/vectors.md says";
  private static final long MOST_BYTES = 20_000_000;

  static Stream<Case> cases() {
    return Suite.all().stream()
        .filter(c -> c.format().matches(System.getProperty("scrutineer.only", ".*")));
  }

  /**
   * Those with options or hashed bytes, the unverifiable ones, and the first of each format with
   * each verdict.
   */
  static Stream<Case> sample() {
    Set<String> kinds = new HashSet<>();
    return cases()
        .filter(
            c ->
                kinds.add(c.format() + c.verdict())
                    || !c.options().isEmpty()
                    || c.verdict() == Verdict.UNVERIFIABLE
                    || Publication.WITH_BYTES.contains(c.id()))
        .toList()
        .stream();
  }

  @Slow
  @ParameterizedTest
  @MethodSource("cases")
  void theProverStillWritesThePublishedInput(Case vector, @TempDir Path input) throws IOException {
    vector.writeTo(input);

    assertIsPublished(vector, input);
  }

  @ParameterizedTest
  @MethodSource("sample")
  void theCommandLineGivesTheVerdictAndTheTrace(Case vector, @TempDir Path suite)
      throws IOException {
    JsonNode report = Publication.write(vector, suite);

    assertThat(report.get("verdict").asText()).isEqualToIgnoringCase(vector.verdict().name());
    assertThat(new Cli(0, report.toString(), "").failed())
        .as("%s", vector)
        .isEqualTo(vector.failing().stream().map(Check::id).toList());
    assertIsPublished(vector, suite.resolve(Publication.inputOf(vector)));
    assertThat(report.toString().contains("past the limit"))
        .isEqualTo(Publication.PAST_LIMITS.contains(vector.id()));
    if (Publication.WITH_BYTES.contains(vector.id())) {
      assertThat(PUBLISHED.resolve(Publication.bytesOf(vector)))
          .as("%s: %s", vector, STALE)
          .hasSameBinaryContentAs(suite.resolve(Publication.bytesOf(vector)));
    }
    assertThat(PUBLISHED.resolve(Publication.valuesOf(vector)))
        .as("%s: %s", vector, STALE)
        .hasSameBinaryContentAs(suite.resolve(Publication.valuesOf(vector)));
  }

  @Test
  void theIndexesAreCurrent() throws IOException {
    assertThat(Files.readString(PUBLISHED.resolve("manifest.json")))
        .withFailMessage(STALE)
        .isEqualTo(Publication.manifest(Suite.all()));
    assertThat(Files.readString(PUBLISHED.resolve("known-answers.json")))
        .withFailMessage(STALE)
        .isEqualTo(Publication.knownAnswers());
    assertThat(Files.readString(Cli.ROOT.resolve("spec/checks.md")))
        .withFailMessage(STALE)
        .isEqualTo(Publication.checkTable());
  }

  @Test
  void theFilesFollowTheirSchemas() throws IOException {
    assertFollows("manifest", "manifest.json");
    assertFollows("known-answers", "known-answers.json");
    assertFollows("trace", "verificatum/mixing.values.json");
    assertFollows("trace", "verificatum/wide.bytes.json");
  }

  @Test
  void theSuiteIsSmall() throws IOException {
    try (Stream<Path> files = Files.walk(PUBLISHED)) {
      assertThat(files.filter(Files::isRegularFile).mapToLong(file -> file.toFile().length()).sum())
          .isLessThan(MOST_BYTES);
    }
  }

  private static void assertIsPublished(Case vector, Path input) throws IOException {
    assertThat(digests(PUBLISHED.resolve(Publication.inputOf(vector))))
        .as("%s: %s", vector, STALE)
        .isEqualTo(digests(input));
  }

  private static void assertFollows(String schema, String file) throws IOException {
    assertThat(
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(
                    Files.readString(Cli.ROOT.resolve("spec/schemas/" + schema + ".schema.json")))
                .validate(Files.readString(PUBLISHED.resolve(file)), InputFormat.JSON))
        .isEmpty();
  }

  private static Map<Path, String> digests(Path top) throws IOException {
    Map<Path, String> digests = new TreeMap<>();
    try (Stream<Path> files = Files.walk(top)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        digests.put(top.relativize(file), HashFunction.SHA_256.hex(Files.readAllBytes(file)));
      }
    }
    return digests;
  }
}
