package org.scrutineer.internal.input;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** File names, which match whatever the case of their letters, as they do on Windows and macOS. */
public final class Names {
  public static final Pattern ANY = pattern(".*");

  private static final Set<String> DESKTOP_FILES =
      Set.of(
          ".ds_store",
          "__macosx",
          ".appledouble",
          ".localized",
          "icon\r",
          ".spotlight-v100",
          ".fseventsd",
          ".trashes",
          ".temporaryitems",
          "thumbs.db",
          "ehthumbs.db",
          "desktop.ini",
          "$recycle.bin",
          "system volume information",
          ".directory",
          "lost+found",
          "@eadir",
          ".@__thumb",
          "#recycle",
          "@recycle",
          ".git");

  private static final Pattern DESKTOP_PATTERNS =
      pattern("(\\._|\\.#|~\\$|\\.~lock\\.|\\.trash-).*|.*[:\uF03A]Zone\\.Identifier");

  private Names() {}

  /** Equal for two names that differ only in case, or in how their accents are composed. */
  public static String fold(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
  }

  public static boolean same(String one, String other) {
    return fold(one).equals(fold(other));
  }

  /** A pattern for names, which ignores case. */
  public static Pattern pattern(String regex) {
    return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE | Pattern.DOTALL);
  }

  /** What desktops and file servers scatter about. */
  static boolean isDesktopFile(String name) {
    return DESKTOP_FILES.contains(fold(name)) || DESKTOP_PATTERNS.matcher(name).matches();
  }
}
