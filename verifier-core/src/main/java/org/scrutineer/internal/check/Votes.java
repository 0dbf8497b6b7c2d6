package org.scrutineer.internal.check;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;

/** The decoded votes of a transcript, produced only on demand and while its spool is open. */
@FunctionalInterface
public interface Votes {
  /** Hands over each vote as named strings, numbers, and lists and maps of them. */
  void forEach(Consumer<Map<String, Object>> vote);

  /** A map that keeps the order of these names, each of which is followed by its value. */
  static Map<String, Object> of(Object... namesAndValues) {
    Map<String, Object> map = new LinkedHashMap<>();
    for (int i = 0; i < namesAndValues.length; i += 2) {
      map.put((String) namesAndValues[i], namesAndValues[i + 1]);
    }
    return map;
  }
}
