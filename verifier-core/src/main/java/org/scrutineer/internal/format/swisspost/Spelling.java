package org.scrutineer.internal.format.swisspost;

import java.math.BigInteger;
import java.util.HexFormat;
import java.util.regex.Pattern;
import org.scrutineer.internal.input.Json;

/** How one file writes its integers. A base64 string may begin with 0x, so only g tells. */
public enum Spelling {
  BASE64,
  HEX;

  private static final Pattern HEX_NUMBER = Pattern.compile("0x[0-9a-fA-F]+");

  /** The spelling of the file that has this generator. */
  public static Spelling of(Json g) {
    return HEX_NUMBER.matcher(g.string()).matches() ? HEX : BASE64;
  }

  public BigInteger read(Json number) {
    if (this == BASE64) {
      return new BigInteger(1, number.base64());
    } else if (of(number) != HEX) {
      throw number.malformed("expected 0x and hex digits, as in g");
    }
    String digits = number.string().substring(2);
    return new BigInteger(1, HexFormat.of().parseHex("0".repeat(digits.length() % 2) + digits));
  }
}
