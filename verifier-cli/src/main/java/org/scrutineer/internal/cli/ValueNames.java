package org.scrutineer.internal.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the table in spec/trace.md says of the names of traced values. */
public final class ValueNames {
  private static final Pattern ROW =
      Pattern.compile("\\| (`.*`) \\| (.*) \\| (.*) \\| \\[.*]\\((.*)\\) \\|");

  private ValueNames() {}

  /**
   * Two lines for each meaning of the name. The side and round of a vote proof's challenge do not
   * count.
   */
  public static List<String> explain(String name) throws IOException {
    Optional<Path> page = Installation.find("spec/trace.md");
    String listed =
        "`"
            + name.replaceFirst("^(lower|upper)\\.", "lower.").replaceFirst("\\[[0-9]+]$", "[0]")
            + "`";
    return (page.isEmpty() ? List.<String>of() : Files.readAllLines(page.get()))
        .stream()
            .map(ROW::matcher)
            .filter(row -> row.matches() && row.group(1).contains(listed))
            .flatMap(
                row ->
                    Stream.of(
                        name + " (" + row.group(2) + "): " + row.group(3),
                        "Defined in spec/" + row.group(4)))
            .toList();
  }
}
