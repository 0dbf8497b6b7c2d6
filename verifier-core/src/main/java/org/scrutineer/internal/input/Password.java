package org.scrutineer.internal.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** A secret of the user's. It has no text form, so no report or log can show it. */
public final class Password {
  private static final int LONGEST_FILE_BYTES = 1 << 16;

  private final char[] characters;

  public Password(char[] characters) {
    this.characters = characters.clone();
  }

  /** The first line of a text file, as an editor saves it. */
  public static Password firstLineOf(InputStream file) throws IOException {
    byte[] bytes = file.readNBytes(LONGEST_FILE_BYTES);
    boolean wide = bytes.length >= 2 && (bytes[0] ^ bytes[1]) == 1 && (bytes[0] | 1) == -1;
    String text = new String(bytes, wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
    return new Password(
        text.replaceFirst("^\uFEFF", "").lines().findFirst().orElse("").toCharArray());
  }

  /** A copy. */
  public char[] characters() {
    return characters.clone();
  }
}
