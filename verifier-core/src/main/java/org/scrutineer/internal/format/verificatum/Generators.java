package org.scrutineer.internal.format.verificatum;

import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.check.Stage;

/** The generators h, derived only once a file has shown that there really are so many rows. */
final class Generators {
  private final Directory directory;
  private final Stage stage;
  private final int count;
  private @Nullable ElementVector h;
  private boolean traced;

  Generators(Directory directory, Stage stage, int count) {
    this.directory = directory;
    this.stage = stage;
    this.count = count;
  }

  /** Leaves the stage alone, so it may run beside other work. */
  ElementVector untraced() {
    if (h == null) {
      h = directory.hashes(stage, "h").generators(count);
    }
    return h;
  }

  ElementVector get() {
    if (!traced) {
      stage.trace("h", untraced());
      traced = true;
    }
    return untraced();
  }
}
