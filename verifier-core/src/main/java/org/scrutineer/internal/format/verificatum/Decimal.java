package org.scrutineer.internal.format.verificatum;

import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.Quote;

/** Numbers in Verificatum's text files: ASCII digits and nothing else. */
final class Decimal {
  private Decimal() {}

  static int parse(String text, int least, int most, String file, String what) {
    long value = text.matches("[0-9]{1,18}") ? Long.parseLong(text) : -1;
    if (value < least || value > most) {
      throw new Malformed(
          file, what + " is " + Quote.of(text) + ", not a number from " + least + " to " + most);
    }
    return (int) value;
  }
}
