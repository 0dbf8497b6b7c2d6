package org.scrutineer.internal.cli;

import java.util.Optional;

/**
 * The agreement with the launchers. A JVM that cannot start, or crashes, may exit with any status,
 * also with that of a verdict. So ours are raised, and a launcher takes all others for a fault.
 */
final class Launcher {
  private static final String PROPERTY = "scrutineer.launcher";
  private static final int RAISE = 100;

  private Launcher() {}

  static int exitStatus(int status) {
    return Boolean.getBoolean(PROPERTY) ? RAISE + status : status;
  }

  /** A launcher that is killed outright cannot stop Java, so Java stops by itself. */
  static void endWithIt() {
    if (Boolean.getBoolean(PROPERTY)) {
      var watch = new Thread(Launcher::awaitItsEnd, "launcher");
      watch.setDaemon(true);
      watch.start();
    }
  }

  private static void awaitItsEnd() {
    Optional<ProcessHandle> launcher = ProcessHandle.current().parent();
    if (launcher.isPresent()) {
      launcher.get().onExit().join();
      System.exit(Main.OUR_FAULT);
    }
  }
}
