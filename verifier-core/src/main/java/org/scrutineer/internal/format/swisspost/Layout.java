package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.SwissPostCheck.ENCODING;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Quote;

/**
 * The members wanted from one JSON object. The file is streamed, and may have them in any order.
 */
final class Layout {
  /** Consumes the value of one member. */
  @FunctionalInterface
  interface Member {
    void read(JsonReader json) throws IOException;
  }

  private final String path;
  private final Map<String, Member> members = new LinkedHashMap<>();
  private final Set<String> optional = new HashSet<>();
  private final Set<String> seen = new HashSet<>();
  private boolean closed;

  /** The top of a file. */
  Layout() {
    this("$");
  }

  private Layout(String path) {
    this.path = path;
  }

  String path(String key) {
    return path + "." + key;
  }

  /** Refuses the members that are not asked for. Otherwise they are passed over. */
  Layout closed() {
    closed = true;
    return this;
  }

  /** Lets these members be absent or null. */
  void optional(String... keys) {
    optional.addAll(List.of(keys));
  }

  /** Whether the file, which has been read, had this member. */
  boolean has(String key) {
    return seen.contains(key);
  }

  Layout object(String key) {
    var inner = new Layout(path(key));
    members.put(key, inner::read);
    return inner;
  }

  /** A small value, taken whole. */
  void value(String key, Consumer<Json> action) {
    members.put(key, json -> action.accept(json.value()));
  }

  /** The same, kept until the file has been read. */
  Supplier<Json> value(String key) {
    List<Json> held = new ArrayList<>();
    value(key, held::add);
    return () -> held.get(0);
  }

  /** A list of any length, an item at a time. */
  void items(String key, Consumer<Json> action) {
    members.put(key, json -> json.items(index -> action.accept(json.value())));
  }

  /** Reads a file that has this layout. If it has not, the stage fails. */
  boolean read(InputFile file, Stage stage) {
    return stage.attempt(ENCODING, () -> JsonReader.read(file, this::read)).isPresent();
  }

  private Layout read(JsonReader json) throws IOException {
    json.members(
        key -> {
          Member member = members.get(key);
          if (member == null && closed) {
            throw json.malformed("this member is unknown");
          } else if (member == null || (json.isNull() && optional.contains(key))) {
            json.skip();
          } else {
            seen.add(key);
            member.read(json);
          }
        });
    for (String key : members.keySet()) {
      if (!seen.contains(key) && !optional.contains(key)) {
        throw json.malformed("the member " + Quote.of(key) + " is missing");
      }
    }
    return this;
  }
}
