package org.scrutineer.internal.format;

import org.scrutineer.internal.algebra.Compute;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.check.Account;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.input.Folder;

/** All that a format needs to verify the transcript in {@code top}. */
public record Job(Folder top, Audit audit, Compute compute, Settings settings) {
  public Account account() {
    return audit.account();
  }

  public Workers workers() {
    return compute.workers();
  }

  /** The name of a file below the top, as it is spelled on disk. */
  public String nameOf(String file) {
    return top.file(file).name();
  }
}
