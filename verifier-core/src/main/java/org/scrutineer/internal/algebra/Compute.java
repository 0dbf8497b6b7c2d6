package org.scrutineer.internal.algebra;

import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.engine.Engine;
import org.scrutineer.internal.input.Spool;

/**
 * What the arithmetic of one transcript runs on.
 *
 * @param exact whether to test every row and element singly, with no random batch
 * @param testedGroups shared by the transcripts of one run
 */
public record Compute(
    Engine engine, Workers workers, Spool spool, boolean exact, TestedGroups testedGroups) {
  public Compute {
    exact = exact || engine.isExact();
  }

  /** For a run of one transcript. */
  public Compute(Engine engine, Workers workers, Spool spool, boolean exact) {
    this(engine, workers, spool, exact, new TestedGroups());
  }

  /** The same into another spool, and with no batches if {@code singly}. */
  public Compute into(Spool other, boolean singly) {
    return new Compute(engine, workers, other, exact || singly, testedGroups);
  }
}
