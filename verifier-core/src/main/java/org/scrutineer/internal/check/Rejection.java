package org.scrutineer.internal.check;

import java.util.List;
import java.util.Map;

/** Thrown by a reader that cannot go on. {@link Stage#attempt} turns it into findings. */
public final class Rejection extends RuntimeException {
  private static final long serialVersionUID = 1L;

  final transient Map<Check, List<Fault>> findings;

  public Rejection(Check check, Fault fault) {
    this(check, List.of(fault));
  }

  /** There is at least one fault. */
  public Rejection(Check check, List<Fault> faults) {
    super(check.id() + ": " + faults.get(0).message());
    findings = Map.of(check, List.copyOf(faults));
  }

  private Rejection() {
    super("the stage has the finding");
    findings = Map.of();
  }

  /** For a reader whose stage already has the finding or the obstacle that stops it. */
  public static Rejection alreadyRecorded() {
    return new Rejection();
  }
}
