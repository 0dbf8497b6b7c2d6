package org.scrutineer.internal.gui;

import java.nio.file.Path;

/** Transcripts of the repository. */
final class Samples {
  static final Path ROOT = Path.of(System.getProperty("scrutineer.root"));
  static final Path VALID = ROOT.resolve("testvectors/suite/sequent/plurality");
  static final Path INVALID = ROOT.resolve("testvectors/suite/verificatum/changed-ballot");
  static final Path UNREADABLE = ROOT.resolve("LICENSE");

  /** Long enough to be cancelled. */
  static final Path MANY = ROOT.resolve("testvectors/suite");

  private Samples() {}
}
