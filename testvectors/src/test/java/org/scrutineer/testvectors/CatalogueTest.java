package org.scrutineer.testvectors;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.proof.BulletproofCheck;
import org.scrutineer.internal.proof.CrossGroupCheck;
import org.scrutineer.internal.proof.DecryptionCheck;
import org.scrutineer.internal.proof.DecryptionProofCheck;
import org.scrutineer.internal.proof.ShuffleCheck;
import org.scrutineer.internal.proof.bayergroth.BayerGrothCheck;
import org.scrutineer.internal.proof.bayergroth.FoldCheck;
import org.scrutineer.internal.run.Catalogue;
import org.scrutineer.internal.run.Formal;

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

  @Test
  void theTiedChecksAreThoseInTheTieAndEveryEquationIsOne() throws IOException {
    Set<String> inTie =
        Files.readAllLines(Cli.ROOT.resolve("spec/formal/tie.txt")).stream()
            .map(line -> line.split(" ", 2)[0])
            .collect(Collectors.toSet());
    String page = Files.readString(Cli.ROOT.resolve("spec/formal.md"));
    for (Check check : Catalogue.all()) {
      Optional<Formal> formal = Formal.of(check);
      boolean tied =
          inTie.contains(check.id())
              || formal.filter(entry -> inTie.contains(entry.definition())).isPresent();
      assertThat(formal.isPresent()).as(check.id()).isEqualTo(tied);
      formal.ifPresent(
          entry ->
              entry.theorems().forEach(name -> assertThat(page).contains("**`" + name + "`**")));
    }
    assertThat(
            Stream.of(
                    ShuffleCheck.CHAPTER,
                    DecryptionCheck.CHAPTER,
                    DecryptionProofCheck.CHAPTER,
                    BayerGrothCheck.CHAPTER,
                    FoldCheck.CHAPTER,
                    BulletproofCheck.CHAPTER,
                    CrossGroupCheck.CHAPTER)
                .flatMap(chapter -> chapter.checks().stream()))
        .allMatch(check -> inTie.contains(check.id()));
  }
}
