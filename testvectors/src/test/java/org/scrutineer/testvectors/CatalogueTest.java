package org.scrutineer.testvectors;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.run.Catalogue;

/** The catalogue, the specification and the negative tests must name the same checks. */
class CatalogueTest {
  private static final Pattern DEFINITION = Pattern.compile("(?m)^#{2,4} Check (\\S+)$");

  @Test
  void idsAreDistinct() {
    assertThat(Catalogue.all()).extracting(Check::id).doesNotHaveDuplicates();
    assertThat(Suite.all()).extracting(Case::id).doesNotHaveDuplicates();
  }

  @Test
  void eachCheckIsDefinedOnceInItsChapter() throws IOException {
    List<String> defined = new ArrayList<>();
    try (Stream<Path> files = Files.list(Cli.ROOT.resolve("spec"))) {
      for (Path file : files.filter(f -> f.toString().endsWith(".md")).toList()) {
        DEFINITION
            .matcher(Files.readString(file))
            .results()
            .forEach(m -> defined.add(file.getFileName() + " " + m.group(1)));
      }
    }
    Stream<String> catalogued =
        Catalogue.CHAPTERS.stream()
            .flatMap(c -> c.checks().stream().map(check -> c.file() + " " + check.id()));
    assertThat(defined).containsExactlyInAnyOrderElementsOf(catalogued.toList());
  }

  @Test
  void eachCheckIsTheFirstToFailInSomeCase() {
    Stream<Check> first = Suite.all().stream().flatMap(c -> c.failing().stream().limit(1));
    assertThat(first.distinct()).containsExactlyInAnyOrderElementsOf(Catalogue.all());
  }
}
