package org.scrutineer.internal.engine.fast;

import com.sun.jna.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** Where native code is loaded from. */
public final class NativeFolder {
  /**
   * Windows cannot delete a library that is loaded, so its launchers name a folder that has them.
   */
  private static final String INSTALLED = "scrutineer.libraries";

  private static @Nullable Path temporary;

  private NativeFolder() {}

  /** The folder that came with the program, in which case nothing is unpacked. */
  public static Optional<Path> installed() {
    return Optional.ofNullable(System.getProperty(INSTALLED))
        .map(Path::of)
        .map(Path::toAbsolutePath);
  }

  /** Has JNA take its own library from where ours are. Call it before JNA is first used. */
  public static void prepareJna() {
    Properties properties = System.getProperties();
    installed()
        .ifPresentOrElse(
            folder -> {
              properties.putIfAbsent(
                  "jna.boot.library.path",
                  folder.resolve("com/sun/jna").resolve(Platform.RESOURCE_PREFIX).toString());
              properties.putIfAbsent("jna.nounpack", "true");
            },
            () -> properties.putIfAbsent("jna.tmpdir", temporary().toString()));
  }

  /** A new folder with a random name that only the user can enter. */
  public static synchronized Path temporary() {
    if (temporary == null) {
      try {
        temporary = Files.createTempDirectory("scrutineer").toAbsolutePath();
      } catch (IOException e) {
        throw new UnsatisfiedLinkError("cannot make a temporary folder: " + e);
      }
      temporary.toFile().deleteOnExit();
    }
    return temporary;
  }
}
