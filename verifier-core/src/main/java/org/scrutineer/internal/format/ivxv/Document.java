package org.scrutineer.internal.format.ivxv;

import static org.scrutineer.internal.format.ivxv.IvxvCheck.ELECTION;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Quote;

/** The top of a JSON file: an object that names its election. */
final class Document {
  private static final String ELECTION_MEMBER = "election";

  /** Consumes the value of one member. */
  @FunctionalInterface
  interface Part {
    void read(JsonReader json) throws IOException;
  }

  private final ElectionKey key;
  private final Stage stage;
  private final Map<String, Part> parts = new LinkedHashMap<>();
  private boolean open;

  /** A file that names another election fails in this stage, and is read on. */
  Document(ElectionKey key, Stage stage) {
    this.key = key;
    this.stage = stage;
  }

  /** Adds a member that must be there. */
  Document with(String member, Part part) {
    parts.put(member, part);
    return this;
  }

  /** Lets the file have other members, which are passed over. */
  Document amongOthers() {
    open = true;
    return this;
  }

  void read(InputFile file) {
    with(ELECTION_MEMBER, json -> compare(json.value()));
    JsonReader.read(
        file,
        json -> {
          Set<String> missing = new LinkedHashSet<>(parts.keySet());
          json.members(
              member -> {
                Part part = parts.get(member);
                if (part != null) {
                  part.read(json);
                  missing.remove(member);
                } else if (open) {
                  json.skip();
                } else {
                  throw json.malformed("this member is unknown");
                }
              });
          if (!missing.isEmpty()) {
            throw json.malformed(
                "the member " + Quote.of(missing.iterator().next()) + " is missing");
          }
          return this;
        });
  }

  private void compare(Json election) {
    if (!election.string().equals(key.election())) {
      String names = Quote.of(election.string()) + ", but the key's is " + Quote.of(key.election());
      stage.fail(ELECTION, new Fault(election.file(), "the election is " + names));
    }
  }
}
