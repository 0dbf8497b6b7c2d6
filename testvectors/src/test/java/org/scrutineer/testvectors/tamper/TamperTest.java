package org.scrutineer.testvectors.tamper;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.scrutineer.internal.format.Format;
import org.scrutineer.internal.run.Discovery;
import org.scrutineer.testvectors.Case;
import org.scrutineer.testvectors.Cli;
import org.scrutineer.testvectors.CommittedCase;
import org.scrutineer.testvectors.Suite;

/**
 * No byte goes unchecked: an altered copy of an honest transcript is never valid, and never ends in
 * a fault of ours.
 *
 * <p>A file {@code FORMAT.txt} in the test resources names the honest cases, on lines {@code case
 * ID}, and what the specification lists as unauthenticated, on lines {@code free REGEX} that match
 * a mutant's label and hold for the cases above them. A seeded sample runs by default, and all with
 * {@code -Dscrutineer.mutants=0}.
 */
class TamperTest {
  private static final int SAMPLE = Integer.getInteger("scrutineer.mutants", 20);
  private static final Path PLANS = Cli.ROOT.resolve("testvectors/src/test/resources/tamper");

  static Stream<Case> subjects() throws IOException {
    List<String> ids = new ArrayList<>();
    for (Format format : Discovery.FORMATS) {
      if (format.name().matches(System.getProperty("scrutineer.only", ".*"))) {
        ids.addAll(entries(plan(format.name()), "case "));
      }
    }
    return ids.stream()
        .map(id -> Suite.all().stream().filter(c -> c.id().equals(id)).findFirst().orElseThrow());
  }

  private static Stream<String> plan(String format) throws IOException {
    return Files.readAllLines(PLANS.resolve(format + ".txt")).stream();
  }

  private static List<String> entries(Stream<String> lines, String keyword) {
    return lines
        .filter(line -> line.startsWith(keyword))
        .map(line -> line.substring(keyword.length()))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("subjects")
  void noAlteredCopyIsValid(Case honest, @TempDir Path folder) throws IOException {
    CommittedCase.copy(honest.id(), folder);
    String[] options = honest.optionsFor(folder).toArray(String[]::new);
    Cli original = Cli.verify(folder, options);
    assertThat(original.exit()).isZero();
    SortedMap<String, byte[]> files = read(folder);
    List<Pattern> free =
        entries(
                plan(honest.format()).dropWhile(line -> !line.equals("case " + honest.id())),
                "free ")
            .stream()
            .map(Pattern::compile)
            .toList();
    List<Mutant> mutants = new ArrayList<>(FileMutants.of(files));
    Collections.shuffle(mutants, new Random(Long.getLong("scrutineer.seed", 1)));

    int tried = SAMPLE == 0 ? mutants.size() : Math.min(SAMPLE, mutants.size());
    System.out.println(honest.id() + ": " + tried + " of " + mutants.size() + " altered copies");

    List<String> escapes = new ArrayList<>();
    for (Mutant mutant : mutants.subList(0, tried)) {
      Map<String, byte[]> altered = mutant.files().get();
      write(folder, altered);
      Cli run = Cli.verify(folder, options);
      if (run.exit() > 3) {
        escapes.add(mutant.label() + ": " + run.err());
      } else if (run.exit() == 0
          && free.stream().noneMatch(p -> p.matcher(mutant.label()).matches())
          && !claimsLess(mutant, run, original)) {
        escapes.add(mutant.label());
      }
      for (String name : altered.keySet()) {
        Files.write(folder.resolve(name), files.get(name));
      }
    }
    assertThat(String.join("\n", escapes.stream().sorted().toList()))
        .as("%s, of %d mutants", honest, mutants.size())
        .isEmpty();
  }

  /**
   * What remains when a part is taken away may be valid, if the report no longer claims the whole.
   */
  private static boolean claimsLess(Mutant mutant, Cli run, Cli original) throws IOException {
    List<String> claims =
        run.transcript().get("established").valueStream().map(Object::toString).toList();
    return mutant.label().startsWith("drop ")
        && original
            .transcript()
            .get("established")
            .valueStream()
            .anyMatch(claim -> !claims.contains(claim.toString()));
  }

  private static SortedMap<String, byte[]> read(Path folder) throws IOException {
    SortedMap<String, byte[]> files = new TreeMap<>();
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        files.put(folder.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
      }
    }
    return files;
  }

  private static void write(Path folder, Map<String, byte[]> files) throws IOException {
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      if (file.getValue() == null) {
        Files.delete(folder.resolve(file.getKey()));
      } else {
        Files.write(folder.resolve(file.getKey()), file.getValue());
      }
    }
  }
}
