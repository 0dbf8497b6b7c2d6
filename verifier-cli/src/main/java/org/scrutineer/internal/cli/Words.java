package org.scrutineer.internal.cli;

import java.util.Locale;

/** How the constants of a report are spelled in every rendering. */
final class Words {
  private Words() {}

  /** NOT_RUN is "not-run". */
  static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
