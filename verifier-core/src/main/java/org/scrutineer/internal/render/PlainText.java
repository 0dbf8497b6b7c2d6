package org.scrutineer.internal.render;

import java.util.Locale;

/** Keeps text from a transcript from breaking a line, moving the cursor or turning text around. */
public final class PlainText {
  private static final int LONGEST_LINE = 2_000;

  private PlainText() {}

  /** A name from a transcript can be megabytes long, and would push the rest off the screen. */
  public static String line(String text) {
    return of(text.length() > LONGEST_LINE ? text.substring(0, LONGEST_LINE) + "..." : text);
  }

  public static String of(String text) {
    var plain = new StringBuilder();
    text.codePoints()
        .forEach(
            c -> {
              switch (Character.getType(c)) {
                case Character.CONTROL,
                    Character.FORMAT,
                    Character.LINE_SEPARATOR,
                    Character.PARAGRAPH_SEPARATOR,
                    Character.SURROGATE ->
                    plain.append(String.format(Locale.ROOT, "\\u%04x", c));
                default -> plain.appendCodePoint(c);
              }
            });
    return plain.toString();
  }
}
