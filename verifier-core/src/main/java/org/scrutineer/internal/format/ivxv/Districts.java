package org.scrutineer.internal.format.ivxv;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.InputFile;

/** The parishes and the name of each district. */
record Districts(Map<String, Set<String>> parishes, Map<String, String> names) {
  static Districts read(InputFile file, ElectionKey key, Stage stage) {
    Map<String, Set<String>> parishes = new HashMap<>();
    Map<String, String> names = new HashMap<>();
    key.document(stage)
        .value(
            "districts",
            all ->
                all.members()
                    .forEach(
                        (d, entry) -> {
                          parishes.put(d, entry.get("parish").stringSet());
                          names.put(d, entry.label("name").orElse(d));
                        }))
        .read(file);
    return new Districts(parishes, names);
  }

  boolean has(Cell cell) {
    return parishes.getOrDefault(cell.district(), Set.of()).contains(cell.parish());
  }
}
