package org.scrutineer.internal.algebra;

import org.scrutineer.internal.engine.Engine;
import org.scrutineer.internal.engine.Workers;
import org.scrutineer.internal.input.Spool;

/**
 * What the arithmetic of one transcript runs on.
 *
 * @param exact whether to test every row and element singly, with no random batch
 */
public record Compute(Engine engine, Workers workers, Spool spool, boolean exact) {}
