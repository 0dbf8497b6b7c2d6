package org.scrutineer.internal.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.scrutineer.internal.base.Workers;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Quote;

/**
 * The members wanted from one JSON object. The file is streamed, and may have them in any order. A
 * layout serves for one reading.
 */
public final class Layout {
  /** Consumes the value of one member. */
  @FunctionalInterface
  public interface Member {
    void read(JsonReader json) throws IOException;
  }

  private final String path;
  private final Map<String, Member> members = new LinkedHashMap<>();
  private final Set<String> optional = new HashSet<>();
  private final Set<String> seen = new HashSet<>();
  private boolean closed;

  /** The top of a file. */
  public Layout() {
    this("$");
  }

  private Layout(String path) {
    this.path = path;
  }

  /** The place of a member, for findings. */
  public String path(String key) {
    return path + "." + key;
  }

  /** Refuses the members that are not asked for. Otherwise they are passed over. */
  public Layout closed() {
    closed = true;
    return this;
  }

  /** Lets these members be absent or null. */
  public Layout optional(String... keys) {
    optional.addAll(List.of(keys));
    return this;
  }

  /** Whether the object, which has been read, had this member. */
  public boolean has(String key) {
    return seen.contains(key);
  }

  public Layout member(String key, Member reader) {
    members.put(key, reader);
    return this;
  }

  /** The layout of a member that is itself an object. */
  public Layout object(String key) {
    var inner = new Layout(path(key));
    member(key, inner::read);
    return inner;
  }

  /** A list of objects, each with a layout that is filled in when it is met. */
  public Layout objects(String key, Consumer<Layout> describe) {
    return member(
        key,
        json ->
            json.items(
                index -> {
                  var item = new Layout(path(key) + "[" + index + "]");
                  describe.accept(item);
                  item.read(json);
                }));
  }

  /** A small value, taken whole. */
  public Layout value(String key, Consumer<Json> action) {
    return member(key, json -> action.accept(json.value()));
  }

  /** The same, kept until the file has been read. */
  public Supplier<Json> value(String key) {
    return decoded(key, value -> value);
  }

  /** The same, decoded as soon as it is met. */
  public <T> Supplier<T> decoded(String key, Function<Json, T> decoder) {
    List<T> held = new ArrayList<>();
    value(key, value -> held.add(decoder.apply(value)));
    return () -> held.get(0);
  }

  /**
   * A list of any length, of which only the decoded items are kept. It fills as the file is read.
   */
  public <T> List<T> list(String key, Function<Json, T> decoder) {
    List<T> held = new ArrayList<>();
    items(key, item -> held.add(decoder.apply(item)));
    return held;
  }

  /** A list of any length, an item at a time. */
  public Layout items(String key, Consumer<Json> action) {
    return member(key, json -> json.items(index -> action.accept(json.value())));
  }

  /** The same, where decoding an item is worth doing on all threads. */
  public <T> Layout items(
      String key, Workers workers, Function<Json, T> decoder, Consumer<T> collector) {
    return member(key, json -> Parallel.items(workers, json, decoder, collector));
  }

  /** Throws {@link Malformed} unless the file has this layout. */
  public Layout read(InputFile file) {
    return JsonReader.read(file, this::read);
  }

  /** The same for the object on which a reader stands. */
  public Layout read(JsonReader json) throws IOException {
    json.members(
        members.keySet(),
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
