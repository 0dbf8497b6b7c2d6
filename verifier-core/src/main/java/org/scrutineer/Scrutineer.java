package org.scrutineer;

import java.nio.file.Path;
import java.util.List;
import org.scrutineer.internal.run.Run;
import org.scrutineer.report.Report;

/**
 * Verifies election proofs. It never writes to its input, prints nothing and opens no connection.
 * False, malformed and unreadable input all end in a report; an exception is a fault of ours.
 */
public final class Scrutineer {
  private Scrutineer() {}

  /** Verifies every transcript in a folder, an archive or one file. */
  public static Report verify(Path path, Options options) {
    return verify(List.of(path), options);
  }

  /** Verifies every transcript in one or more paths. */
  public static Report verify(List<Path> paths, Options options) {
    if (paths.isEmpty()) {
      throw new IllegalArgumentException("no path to verify");
    }
    return Run.verify(List.copyOf(paths), Run.requestOf(options));
  }
}
