package org.scrutineer.internal.format.sequent;

import com.fasterxml.jackson.core.io.NumberInput;
import java.math.BigInteger;
import java.util.Optional;
import org.scrutineer.internal.input.Json;

/** The format's numbers, which are strings of decimal digits. */
final class Decimals {
  /** Twice the longest modulus, so that no honest reply is longer. */
  static final int MOST_DIGITS = 10_000;

  private Decimals() {}

  static BigInteger of(Json value) {
    return parse(value.string())
        .orElseThrow(() -> value.malformed("expected up to " + MOST_DIGITS + " decimal digits"));
  }

  static Optional<BigInteger> parse(String text) {
    boolean fits =
        !text.isEmpty()
            && text.length() <= MOST_DIGITS
            && text.chars().allMatch(c -> c >= '0' && c <= '9');
    return fits
        ? Optional.of(NumberInput.parseBigInteger(text, /* useFastParser= */ true))
        : Optional.empty();
  }
}
