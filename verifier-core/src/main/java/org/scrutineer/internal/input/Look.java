package org.scrutineer.internal.input;

import java.util.Optional;
import java.util.function.Supplier;

/** A glance at a file that judges nothing. Its faults are reported if it is read in earnest. */
public final class Look {
  private Look() {}

  /** Empty if the file is absent, malformed, unreadable or past a limit. */
  public static <T> Optional<T> at(Supplier<T> reader) {
    try {
      return Optional.of(reader.get());
    } catch (Malformed | Unverifiable anotherKindOfFile) {
      return Optional.empty();
    }
  }
}
