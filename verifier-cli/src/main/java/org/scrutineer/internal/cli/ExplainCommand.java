package org.scrutineer.internal.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.run.Catalogue;
import org.scrutineer.internal.run.Formal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code scrutineer explain}. */
@Command(
    name = "explain",
    description = "Says what a check or a traced value means, or lists all checks.")
final class ExplainCommand implements Callable<Integer> {
  @Spec
  @SuppressWarnings("NullAway.Init") // Set by picocli.
  private CommandSpec spec;

  @Parameters(
      paramLabel = "CHECK-ID",
      arity = "0..1",
      description = "Such as TW.B, or a value's name such as rho.")
  private @Nullable String id;

  @Override
  public Integer call() throws IOException {
    PrintWriter out = spec.commandLine().getOut();
    if (id == null) {
      Catalogue.all().forEach(check -> out.printf("%-26s %s%n", check.id(), check.sentence()));
      return 0;
    }
    Optional<Check> found = Catalogue.find(id.toUpperCase(Locale.ROOT));
    List<String> meanings = ValueNames.explain(id);
    if (found.isEmpty() && !meanings.isEmpty()) {
      meanings.forEach(out::println);
      return 0;
    } else if (found.isEmpty()) {
      throw new Unverifiable(
          "there is no check " + Quote.of(id) + "; \"scrutineer explain\" lists them");
    }
    Check check = found.get();
    out.println(check.id() + ": " + check.sentence());
    Optional<Path> chapter = Installation.find("spec/" + Catalogue.chapterOf(check));
    if (chapter.isPresent()) {
      paragraph(check, Files.readAllLines(chapter.get())).forEach(out::println);
    }
    out.println("Defined in spec/" + Catalogue.placeOf(check));
    out.println(
        Formal.of(check)
            .map(ExplainCommand::tie)
            .orElse("Not tied to the formal specification, and no theorem covers it."));
    return 0;
  }

  private static String tie(Formal formal) {
    return "Tied to the definition "
        + formal.definition()
        + " in spec/formal. "
        + (formal.theorems().isEmpty()
            ? "No theorem covers it."
            : "Theorems in spec/formal.md: " + String.join(", ", formal.theorems()) + ".");
  }

  private static List<String> paragraph(Check check, List<String> lines) {
    return lines.stream()
        .dropWhile(line -> !line.endsWith("# Check " + check.id()))
        .skip(1)
        .takeWhile(line -> !line.startsWith("#"))
        .filter(line -> !line.startsWith("```"))
        .toList();
  }
}
