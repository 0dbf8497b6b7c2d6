package org.scrutineer.internal.engine.fast;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Where native code is unpacked: a new folder with a random name that only the user can enter. */
public final class NativeFolder {
  private static @Nullable Path folder;

  private NativeFolder() {}

  /** Call this before JNA is first used, so that its own library is unpacked here too. */
  public static synchronized Path get() {
    if (folder == null) {
      try {
        folder = Files.createTempDirectory("scrutineer").toAbsolutePath();
      } catch (IOException e) {
        throw new UnsatisfiedLinkError("cannot make a temporary folder: " + e);
      }
      folder.toFile().deleteOnExit();
      System.getProperties().putIfAbsent("jna.tmpdir", folder.toString());
    }
    return folder;
  }
}
