package org.scrutineer.internal.check;

import java.util.Base64;
import java.util.HexFormat;
import java.util.Locale;
import org.scrutineer.internal.input.Quote;

/** The code by which a voter finds her ballot: a digest, as her receipt spells it. */
final class BallotCode {
  private BallotCode() {}

  /** The same in lower-case hex. */
  static String toHex(String typed) {
    String dense = typed.replaceAll("\\h", "");
    String hex = dense.toLowerCase(Locale.ROOT).replaceAll("^0x|[:-]", "");
    if (hex.matches("([0-9a-f]{64}){1,2}")) {
      return hex;
    } else if (dense.matches("[\\w+/-]{42}[AEIMQUYcgkosw048]=?")) {
      return HexFormat.of()
          .formatHex(Base64.getDecoder().decode(dense.replace('-', '+').replace('_', '/')));
    }
    throw new IllegalArgumentException(
        Quote.of(typed)
            + " is no ballot's code: give all of it, as 64 or 128 hex digits or 43 characters of base64");
  }
}
