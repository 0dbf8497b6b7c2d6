package org.scrutineer.internal.format;

import java.util.Locale;

/** Numbers of things, in the words of a report. */
public final class Count {
  private Count() {}

  /** For a noun whose plural adds an s. */
  public static String of(long count, String noun) {
    return of(count, noun, noun + "s");
  }

  public static String of(long count, String one, String many) {
    return String.format(Locale.ROOT, "%,d %s", count, count == 1 ? one : many);
  }
}
