package org.scrutineer.internal.engine.fast;

import java.util.Optional;

/**
 * One group's law, written multiplicatively.
 *
 * <p>Elements cross this boundary as fixed-width big-endian records: a residue, or a point's x and
 * then y, with all zeros for infinity. A kernel does not validate them.
 */
public interface Kernel {
  /** The record of the neutral element. Every record has this length. */
  byte[] identity();

  Workspace newWorkspace();

  default Optional<KernelBuckets> buckets() {
    return Optional.empty();
  }
}
