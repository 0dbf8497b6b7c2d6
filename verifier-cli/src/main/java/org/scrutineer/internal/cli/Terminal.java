package org.scrutineer.internal.cli;

/** Whether a person is watching. */
final class Terminal {
  private Terminal() {}

  @SuppressWarnings("SystemConsoleNull") // The property makes JDK 22 to 24 answer as the others do.
  static boolean isPresent() {
    System.setProperty("jdk.console", "java.base");
    return System.console() != null;
  }
}
