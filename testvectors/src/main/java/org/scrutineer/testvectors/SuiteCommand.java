package org.scrutineer.testvectors;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code provers suite}. */
@Command(
    name = "suite",
    description = "Writes testvectors/suite and spec/checks.md anew, the same to the byte.")
final class SuiteCommand implements Callable<Integer> {
  @Parameters(paramLabel = "ROOT", description = "The top of a checkout, or an empty folder.")
  private Path root = Path.of(".");

  @Option(
      names = "--only",
      paramLabel = "REGEX",
      description = "Write only the cases of the formats that match.")
  private String only = ".*";

  @Override
  public Integer call() throws IOException {
    Path suite = root.resolve("testvectors/suite");
    List<Case> cases = Suite.all();
    for (String format :
        cases.stream().map(Case::format).filter(name -> name.matches(only)).distinct().toList()) {
      try (Stream<Path> old = Files.walk(Files.createDirectories(suite.resolve(format)))) {
        for (Path entry : old.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(entry);
        }
      }
    }
    for (Case vector : cases.stream().filter(c -> c.format().matches(only)).toList()) {
      Publication.write(vector, suite);
    }
    Files.writeString(suite.resolve("manifest.json"), Publication.manifest(cases));
    Files.writeString(suite.resolve("known-answers.json"), Publication.knownAnswers());
    Files.writeString(
        Files.createDirectories(root.resolve("spec")).resolve("checks.md"),
        Publication.checkTable());
    return 0;
  }
}
