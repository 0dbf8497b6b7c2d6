package org.scrutineer.internal.input;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Objects;

/** Tells a file by its first bytes, without reading the rest. */
public final class Magic {
  private Magic() {}

  /** False also for a file that cannot be opened, which the search for archives reports. */
  public static boolean begins(Folder folder, String file, byte[] bytes) {
    Place place = folder.place.resolve(file);
    if (!place.is(Node.Kind.FILE)) {
      return false;
    }
    try (InputStream stream = Objects.requireNonNull(place.node()).open()) {
      return Arrays.equals(stream.readNBytes(bytes.length), bytes);
    } catch (IOException unreadable) {
      return false;
    }
  }
}
