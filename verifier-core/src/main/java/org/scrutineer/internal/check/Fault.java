package org.scrutineer.internal.check;

import java.util.Optional;
import java.util.OptionalLong;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.report.Finding;

/** A {@link Finding} as formats build it. */
public record Fault(String file, OptionalLong row, Optional<String> party, String message)
    implements Finding {
  public Fault(String file, String message) {
    this(file, OptionalLong.empty(), Optional.empty(), message);
  }

  public Fault(String file, long row, String message) {
    this(file, OptionalLong.of(row), Optional.empty(), message);
  }

  /** A finding on one value of a JSON file. */
  public static Fault at(Json value, String problem) {
    return new Fault(value.file(), value.path() + ": " + problem);
  }

  public static Fault of(Malformed complaint) {
    return new Fault(complaint.file(), complaint.problem());
  }

  public Fault by(String author) {
    return new Fault(file, row, Optional.of(author), message);
  }
}
