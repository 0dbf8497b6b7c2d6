package org.scrutineer.internal.cli;

import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the specification and the vectors, in the checkout or the archive that holds our jar. */
public final class Installation {
  /** The jar lies in {@code lib/} of an archive, or in {@code verifier-cli/target/}. */
  private static final int LEVELS = 3;

  private Installation() {}

  public static Optional<Path> find(String file) {
    try {
      Path jar = Path.of(Main.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      Stream<Path> above =
          Stream.iterate(jar.getParent(), Objects::nonNull, Path::getParent).limit(LEVELS);
      return Stream.concat(
              Stream.ofNullable(System.getProperty("scrutineer.root")).map(Path::of), above)
          .map(folder -> folder.resolve(file))
          .filter(Files::exists)
          .findFirst();
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }
}
