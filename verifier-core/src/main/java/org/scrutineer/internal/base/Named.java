package org.scrutineer.internal.base;

import java.util.LinkedHashMap;
import java.util.Map;

/** Values under their names, as in a JSON object. */
public final class Named {
  private Named() {}

  /** A map that keeps the order of these names, each of which is followed by its value. */
  public static Map<String, Object> of(Object... namesAndValues) {
    Map<String, Object> map = new LinkedHashMap<>();
    for (int i = 0; i < namesAndValues.length; i += 2) {
      map.put((String) namesAndValues[i], namesAndValues[i + 1]);
    }
    return map;
  }
}
