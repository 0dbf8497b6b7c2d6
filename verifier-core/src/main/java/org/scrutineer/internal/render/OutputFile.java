package org.scrutineer.internal.render;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.report.Report;

/** A file that is written whole or not at all: a draft beside it takes its name at the end. */
public final class OutputFile implements AutoCloseable {
  private final Path file;
  private final Path place;
  private final Path draft;
  private final Writer writer;

  /** Refuses a bad choice before the verification, which may be long. */
  public OutputFile(Path file, Inputs inputs) {
    this.file = file;
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      throw new Unverifiable("cannot write " + file + ": it is a folder or a device");
    }
    try {
      place = file.toAbsolutePath().resolveSibling(".").toRealPath().resolve(file.getFileName());
      inputs.refuse(file, place);
      // Discovery passes over names of this form.
      draft = place.resolveSibling("._" + UUID.randomUUID() + ".tmp");
      draft.toFile().deleteOnExit();
      writer = Files.newBufferedWriter(draft, StandardOpenOption.CREATE_NEW);
    } catch (NoSuchFileException e) {
      throw new Unverifiable("cannot write " + file + ": its folder does not exist");
    } catch (IOException e) {
      throw failure(e);
    }
  }

  /** Some file systems do not tell letter case apart. */
  public boolean sharesItsPlaceWith(OutputFile other) {
    return place.toString().equalsIgnoreCase(other.place.toString());
  }

  public Writer writer() {
    return writer;
  }

  public void append(String text) {
    try {
      writer.write(text);
    } catch (IOException e) {
      throw failure(e);
    }
  }

  /** Reads the draft back. */
  public void forEachLine(Consumer<String> action) {
    try {
      writer.close();
      try (Stream<String> lines = Files.lines(draft)) {
        lines.forEach(action);
      }
    } catch (IOException e) {
      throw failure(e);
    }
  }

  public void commit(Report report) {
    try {
      writer.close();
      Inputs.refuse(file, place, report);
      Files.move(draft, place, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw failure(e);
    }
  }

  private Unverifiable failure(IOException cause) {
    return new Unverifiable("cannot write " + file, cause);
  }

  @Override
  public void close() {
    try {
      try {
        writer.close();
      } finally {
        Files.deleteIfExists(draft);
      }
    } catch (IOException e) {
      // The draft is being thrown away, and the JVM tries again when it ends.
    }
  }
}
