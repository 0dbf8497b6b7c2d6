package org.scrutineer.internal.render;

import java.util.Locale;

/** Keeps text from a transcript from breaking a line, moving the cursor or turning text around. */
public final class PlainText {
  private PlainText() {}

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
