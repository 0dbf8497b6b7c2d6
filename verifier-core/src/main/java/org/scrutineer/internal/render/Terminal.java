package org.scrutineer.internal.render;

import java.util.Map;
import org.scrutineer.report.Status;
import org.scrutineer.report.Verdict;

/**
 * What the person who is watching gets to see.
 *
 * @param present whether there is such a person
 */
public record Terminal(boolean present, boolean colour) {
  public static final Terminal NONE = new Terminal(false, false);

  public static Terminal of(boolean console, Map<String, String> environment) {
    boolean present = console && !"dumb".equals(environment.get("TERM"));
    return new Terminal(present, present && environment.getOrDefault("NO_COLOR", "").isEmpty());
  }

  /** Bold, and reversed so that it shows on any background. */
  String banner(Verdict verdict, String text) {
    return colour ? paint("1;7;" + hue(verdict), " " + text + " ") : text;
  }

  String tint(Verdict verdict, String text) {
    return paint(hue(verdict), text);
  }

  String tint(Status status, String text) {
    return switch (status) {
      case PASSED -> tint(Verdict.VALID, text);
      case FAILED -> tint(Verdict.INVALID, text);
      case NOT_RUN -> tint(Verdict.INCONCLUSIVE, text);
    };
  }

  String bold(String text) {
    return paint("1", text);
  }

  private static String hue(Verdict verdict) {
    return switch (verdict) {
      case VALID -> "32";
      case INVALID -> "31";
      case INCONCLUSIVE -> "33";
      case UNVERIFIABLE -> "35";
    };
  }

  private String paint(String code, String text) {
    return colour ? "\033[" + code + "m" + text + "\033[0m" : text;
  }
}
