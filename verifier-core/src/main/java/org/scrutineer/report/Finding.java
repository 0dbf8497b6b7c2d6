package org.scrutineer.report;

import java.util.Optional;
import java.util.OptionalLong;

/** One place where a check fails. */
public interface Finding {
  /** The file, relative to the transcript's path. */
  String file();

  /** The row of a list, counted from 0. */
  OptionalLong row();

  /** Whose file it is. Unlike blame, this rests on no signature. */
  Optional<String> party();

  String message();
}
