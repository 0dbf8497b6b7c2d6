package org.scrutineer.testvectors.mutation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.scrutineer.internal.render.Words;
import org.scrutineer.report.CheckResult;
import org.scrutineer.report.Report;
import org.scrutineer.report.Status;
import org.scrutineer.testvectors.Cli;
import org.scrutineer.testvectors.FileTrees;

/**
 * Verifies the committed cases of one format, as they are and as {@code FORMAT.altered.txt} alters
 * them. The verdict and the failing checks are stated beforehand, in the manifest or in that file.
 * All else that the auditor is told must be as {@code FORMAT.recorded.txt} has it.
 *
 * <p>Each format has a class of its own, so that PIT runs no other format's tests for its mutants.
 */
abstract class Reports {
  private static final Path FILES = Cli.ROOT.resolve("testvectors/src/test/resources/reports");
  private static final Path COPIES = Cli.ROOT.resolve("testvectors/target/altered");
  private static final Map<String, List<DynamicTest>> TESTS = new ConcurrentHashMap<>();

  private final String format;

  Reports(String format) {
    this.format = format;
  }

  @TestFactory
  List<DynamicTest> eachTranscriptGetsItsReport() throws IOException {
    if (!TESTS.containsKey(format)) {
      TESTS.put(format, tests());
    }
    return TESTS.get(format);
  }

  private List<DynamicTest> tests() throws IOException {
    List<Published> cases =
        Published.BY_ID.values().stream().filter(c -> c.id().startsWith(format + "/")).toList();
    Map<String, List<String>> altered = Recording.sections(FILES.resolve(format + ".altered.txt"));
    var recording =
        new Recording(
            FILES.resolve(format + ".recorded.txt"),
            Stream.concat(cases.stream().map(Published::id), altered.keySet().stream()).toList());
    Path copies = COPIES.resolve(format);
    FileTrees.delete(Files.createDirectories(copies));
    Files.createDirectories(copies);

    List<DynamicTest> tests = new ArrayList<>();
    cases.forEach(c -> tests.add(dynamicTest(c.id(), () -> verify(c, recording))));
    for (Map.Entry<String, List<String>> entry : altered.entrySet()) {
      Alteration alteration = Alteration.parse(format, entry.getKey(), entry.getValue());
      Path copy = copies.resolve(String.valueOf(tests.size()));
      if (alteration.edits().stream().anyMatch(edit -> edit.startsWith("prove "))) {
        alteration.input(copy); // Provers use the verifier's classes, so they must meet no mutant.
      }
      tests.add(dynamicTest(alteration.title(), () -> verify(alteration, copy, recording)));
    }
    String chosen = System.getProperty("scrutineer.titles", ".*");
    boolean wanted = format.matches(System.getProperty("scrutineer.only", ".*"));
    return tests.stream().filter(test -> wanted && test.getDisplayName().matches(chosen)).toList();
  }

  private static void verify(Published vector, Recording recording) throws IOException {
    var run = new Verification(vector.input(), vector.options());

    assertThat(Words.of(run.report.verdict())).as(vector.id()).isEqualTo(vector.verdict());
    assertThat(failed(run.report)).as(vector.id()).isEqualTo(vector.failing());
    assertThat(Files.readString(vector.values()))
        .as("the trace of %s", vector.id())
        .isEqualTo(
            "{\"schema\":1,\"values\":[\n"
                + String.join(",\n", run.values)
                + (run.values.isEmpty() ? "" : "\n")
                + "]}\n");
    recording.compare(vector.id(), Account.of(run, vector.input()));
  }

  private static void verify(Alteration altered, Path copy, Recording recording)
      throws IOException {
    Path input = altered.input(copy);
    var run = new Verification(input, altered.options());
    List<String> account = Account.of(run, input);

    assertThat(failed(run.report).stream().findFirst().orElse(Words.of(run.report.verdict())))
        .as("%s: %s", altered.title(), account)
        .isEqualTo(altered.outcome());
    recording.compare(altered.title(), account);
  }

  private static List<String> failed(Report report) {
    return report.transcripts().stream()
        .flatMap(transcript -> transcript.checks().stream())
        .filter(check -> check.status() == Status.FAILED)
        .map(CheckResult::id)
        .distinct()
        .toList();
  }
}
