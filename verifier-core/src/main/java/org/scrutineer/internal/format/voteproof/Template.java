package org.scrutineer.internal.format.voteproof;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.scrutineer.internal.input.Json;

/** What a JSON value must hold. Members that the template lacks are ignored. */
@FunctionalInterface
interface Template {
  /** The first value that is not the expected one. A value of another shape is malformed. */
  Optional<Json> firstDifference(Json json);

  /** From a tree of maps, lists, strings and integers. Integers are compared by their digits. */
  static Template of(Object tree) {
    if (tree instanceof Map<?, ?> members) {
      List<String> keys = members.keySet().stream().map(String::valueOf).toList();
      return inTurn(members.values(), (json, i) -> json.get(keys.get(i)));
    } else if (tree instanceof List<?> items) {
      return inTurn(items, (json, i) -> json.items(items.size()).get(i));
    }
    String text = tree.toString();
    Function<Json, String> reader = tree instanceof String ? Json::string : Json::decimal;
    return json -> reader.apply(json).equals(text) ? Optional.empty() : Optional.of(json);
  }

  private static Template inTurn(Collection<?> trees, BiFunction<Json, Integer, Json> part) {
    List<Template> parts = trees.stream().map(Template::of).toList();
    return json -> {
      Optional<Json> found = Optional.empty();
      for (int i = 0; i < parts.size() && found.isEmpty(); i++) {
        found = parts.get(i).firstDifference(part.apply(json, i));
      }
      return found;
    };
  }
}
