package org.scrutineer.internal.check;

import java.util.List;

/** Thrown by a reader that cannot go on. {@link Stage#attempt} turns it into findings. */
public final class Rejection extends RuntimeException {
  private static final long serialVersionUID = 1L;

  final transient Check check;
  final transient List<Fault> faults;

  public Rejection(Check check, Fault fault) {
    this(check, List.of(fault));
  }

  /** There is at least one fault. */
  public Rejection(Check check, List<Fault> faults) {
    super(check.id() + ": " + faults.get(0).message());
    this.check = check;
    this.faults = List.copyOf(faults);
  }
}
