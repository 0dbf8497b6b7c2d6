package org.scrutineer.internal.check;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.scrutineer.internal.input.Quote;

/** A value that the user expects, as people copy it: in quotes, in groups, or before a comment. */
record Expected(String name, String text) {
  /** How it compares with a value of a transcript. */
  enum Outcome {
    SAME,
    OTHER,
    /** It is the same only if the part from # on is a comment, which nothing else shows. */
    BEFORE_COMMENT,
    /** It is the beginning of a digest. */
    CUT_SHORT,
    NO_NUMBER
  }

  private static final Pattern QUOTED =
      Pattern.compile("(?s)[\"'“„‘«]\\h*(.*?)\\h*[\"'”“’»](\\h*#.*)?");
  private static final String DIGEST = "\\p{XDigit}{32,}";
  private static final String NUMBER = "0|[1-9][0-9]*";

  /** The value of a name that holds a digest, in lower case. */
  Expected asDigest() {
    return require(hex(), "([0-9a-f]{32}){2,4}", "a whole digest in hex");
  }

  Expected asNumber() {
    return require(bare(), NUMBER, "a number in plain digits");
  }

  /** The value of a name that may hold any text, and so also quotes and #. */
  Expected asText() {
    require(unquoted(), "(?s)(?!#\\h).+", "given a value");
    return this;
  }

  private Expected require(String value, String pattern, String kind) {
    if (!value.matches(pattern)) {
      throw new IllegalArgumentException(name + " must be " + kind + ", not " + Quote.of(text));
    }
    return new Expected(name, value);
  }

  Outcome compare(Object value) {
    String found = value.toString();
    if (value instanceof Number) {
      return bare().matches(NUMBER) ? sameIf(bare().equals(found)) : Outcome.NO_NUMBER;
    } else if (isSameText(found, text) || isSameText(found, unquoted())) {
      return Outcome.SAME;
    } else if (found.matches(DIGEST)) {
      String digest = found.toLowerCase(Locale.ROOT);
      boolean cut = digest.length() > hex().length() && digest.startsWith(hex());
      return cut ? Outcome.CUT_SHORT : sameIf(digest.equals(hex()));
    }
    // "Vote #3" is a name too, and must not match the election "Vote".
    return isSameText(found, bare()) ? Outcome.BEFORE_COMMENT : Outcome.OTHER;
  }

  private static Outcome sameIf(boolean same) {
    return same ? Outcome.SAME : Outcome.OTHER;
  }

  /** An accent may be saved with its letter or after it. */
  private static boolean isSameText(String one, String other) {
    return Normalizer.normalize(one, Normalizer.Form.NFC)
        .equals(Normalizer.normalize(other, Normalizer.Form.NFC));
  }

  private String unquoted() {
    Matcher quoted = QUOTED.matcher(text);
    return quoted.matches() ? quoted.group(1) : text;
  }

  /** Without quotes and without a comment. */
  private String bare() {
    return QUOTED.matcher(text).matches() ? unquoted() : text.replaceFirst("(?s)\\h*#.*", "");
  }

  private String hex() {
    return bare().toLowerCase(Locale.ROOT).replaceAll("^0x|[\\h:-]", "");
  }
}
