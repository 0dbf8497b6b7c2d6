package org.scrutineer.internal.format.egk;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Quote;

/** Reads lists that may be too long to hold. */
final class Lists {
  private Lists() {}

  /** Hands over each item of the list that a file keeps under this key, and counts them. */
  static int stream(InputFile file, String key, Consumer<Json> items) {
    return JsonReader.read(file, json -> stream(json, key, items));
  }

  /** The same for the object on which a reader stands. Its other members are ignored. */
  static int stream(JsonReader json, String key, Consumer<Json> items) throws IOException {
    var count = new AtomicInteger(-1);
    json.members(
        member -> {
          if (member.equals(key)) {
            count.set(json.items(index -> items.accept(json.value())));
          } else {
            json.skip();
          }
        });
    if (count.get() < 0) {
      throw json.malformed("the member " + Quote.of(key) + " is missing");
    }
    return count.get();
  }
}
