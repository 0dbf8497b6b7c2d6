package org.scrutineer.internal.check;

import java.util.List;
import java.util.Map;
import org.scrutineer.internal.input.Json;

/** Thrown by a reader that cannot go on. {@link Stage#attempt} turns it into findings. */
public final class Rejection extends RuntimeException {
  private static final long serialVersionUID = 1L;

  final transient Map<Check, List<Fault>> findings;

  public Rejection(Check check, Fault fault) {
    super(check.id() + ": " + fault.message());
    findings = Map.of(check, List.of(fault));
  }

  public Rejection(Check check, String file, String problem) {
    this(check, new Fault(file, problem));
  }

  public Rejection(Check check, Json value, String problem) {
    this(check, Fault.at(value, problem));
  }

  private Rejection() {
    super("the stage has the finding");
    findings = Map.of();
  }

  /** For a reader whose stage already has the finding or the obstacle that stops it. */
  public static Rejection alreadyRecorded() {
    return new Rejection();
  }

  /** Stops the reading unless this holds. */
  public static void unless(boolean holds, Check check, String file, String problem) {
    if (!holds) {
      throw new Rejection(check, file, problem);
    }
  }

  public static void unless(boolean holds, Check check, Json value, String problem) {
    if (!holds) {
      throw new Rejection(check, value, problem);
    }
  }
}
