package org.scrutineer.internal.check;

import java.util.ArrayList;
import java.util.List;

/**
 * One thing that a transcript must satisfy. Each has a paragraph in the specification, under its
 * id.
 *
 * @param id never changes once released
 * @param sentence what holds when the check passes
 */
public record Check(String id, String sentence) {
  /** These lists end to end. */
  @SafeVarargs
  public static List<Check> all(List<Check>... lists) {
    List<Check> all = new ArrayList<>();
    for (List<Check> list : lists) {
      all.addAll(list);
    }
    return all;
  }
}
