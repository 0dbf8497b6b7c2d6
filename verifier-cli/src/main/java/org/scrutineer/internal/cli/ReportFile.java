package org.scrutineer.internal.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.report.Report;

/** A file that a report is written to, whole or not at all. */
final class ReportFile {
  private static final Map<String, Function<Report, String>> RENDERINGS =
      Map.of("json", JsonReport::render, "txt", TextReport::render);

  private final Path file;
  private final Function<Report, String> rendering;

  /** Refuses a bad choice before the verification, which may be long. */
  ReportFile(Path file, List<Path> inputs) {
    this.file = file;
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    Function<Report, String> chosen = RENDERINGS.get(name.substring(name.lastIndexOf('.') + 1));
    if (chosen == null) {
      throw new Unverifiable("the report " + file + " must end in .json or .txt");
    }
    rendering = chosen;
    try {
      Path real =
          file.toAbsolutePath().resolveSibling(".").toRealPath().resolve(file.getFileName());
      for (Path input : inputs) {
        if (Files.exists(input) && real.startsWith(input.toRealPath())) {
          throw new Unverifiable(
              "the report " + file + " would be written into the input " + input);
        }
      }
    } catch (IOException e) {
      throw new Unverifiable(
          "the folder for the report " + file + " does not exist or cannot be used", e);
    }
  }

  void write(Report report) {
    Path draft = file.resolveSibling("." + UUID.randomUUID() + ".tmp");
    try {
      try {
        Files.writeString(draft, rendering.apply(report), StandardOpenOption.CREATE_NEW);
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      throw new Unverifiable("cannot write the report " + file, e);
    }
  }
}
