package org.scrutineer.internal.render;

import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.run.Engines;

/** What {@code --version} prints. */
public final class Version {
  private Version() {}

  static String number() {
    return Resources.text("version.txt").strip();
  }

  /** The SHA-256 of the jar that is running, unless the classes are loose. */
  static Optional<String> jarDigest() {
    try {
      Path jar =
          Path.of(
              new URI(
                  String.valueOf(
                      Version.class.getProtectionDomain().getCodeSource().getLocation())));
      return Files.isRegularFile(jar)
          ? Optional.of(HashFunction.SHA_256.hex(Files.readAllBytes(jar)))
          : Optional.empty();
    } catch (IOException | URISyntaxException e) {
      throw new Unverifiable("cannot read Scrutineer's own jar", e);
    }
  }

  public static List<String> lines() {
    return List.of("scrutineer " + number(), "engines: " + String.join(", ", Engines.present()));
  }
}
