package org.scrutineer.internal.format.ivxv;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Quote;

/** The candidates of each district. */
record Choices(Map<String, Slates> districts) {
  /** The heading under which results count the invalid votes. */
  static final String INVALID = "invalid";

  /**
   * The lists of one district.
   *
   * @param names each candidate's name, by the name of the list and then by number
   * @param numbers the numbers on any of the lists
   */
  record Slates(Map<String, Map<String, String>> names, Set<String> numbers) {
    Optional<String> nameOf(String list, String number) {
      return Optional.ofNullable(names.getOrDefault(list, Map.of()).get(number));
    }
  }

  static Choices read(InputFile file, ElectionKey key, Stage stage) {
    Map<String, Slates> districts = new HashMap<>();
    key.document(stage)
        .value(
            "choices", all -> all.members().forEach((d, lists) -> districts.put(d, listsIn(lists))))
        .read(file);
    return new Choices(districts);
  }

  private static Slates listsIn(Json district) {
    var lists = new Slates(new HashMap<>(), new HashSet<>());
    for (Map.Entry<String, Json> list : district.members().entrySet()) {
      Map<String, String> names = new HashMap<>();
      list.getValue().members().forEach((number, name) -> names.put(number, name.string()));
      if (names.containsKey(INVALID)) {
        throw list.getValue().malformed("a candidate has the number " + Quote.of(INVALID));
      }
      lists.names().put(list.getKey(), names);
      lists.numbers().addAll(names.keySet());
    }
    return lists;
  }

  Slates of(String district) {
    return districts.getOrDefault(district, new Slates(Map.of(), Set.of()));
  }
}
