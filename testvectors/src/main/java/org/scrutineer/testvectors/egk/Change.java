package org.scrutineer.testvectors.egk;

import static org.scrutineer.testvectors.egk.Documents.edit;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Alters a record after it has been written. A pointer is a JSON pointer to an object. */
@FunctionalInterface
interface Change {
  Change NOTHING = record -> {};

  void apply(Path record) throws IOException;

  static Change change(String file, String pointer, Consumer<ObjectNode> change) {
    return record -> edit(record.resolve(file), pointer, change);
  }

  static Change put(String file, String pointer, String key, String value) {
    return change(file, pointer, object -> object.put(key, value));
  }

  static Change drop(String file, String pointer, String list, int index) {
    return change(file, pointer, object -> object.withArrayProperty(list).remove(index));
  }

  /** Appends to a vector a copy of its first entry. */
  static Change repeatFirst(String file, String pointer) {
    return change(file, pointer, v -> v.withArrayProperty("elems").add(v.requiredAt("/elems/0")));
  }

  /** Exchanges one member between the first two items of a list. */
  static Change swap(String file, String pointer, String list, String key) {
    return change(
        file,
        pointer,
        object -> {
          var first = (ObjectNode) object.required(list).required(0);
          var second = (ObjectNode) object.required(list).required(1);
          first.set(key, second.replace(key, first.get(key)));
        });
  }

  static Change copy(String file, String to) {
    return record -> Files.copy(record.resolve(file), record.resolve(to));
  }

  static Change delete(String file) {
    return record -> Files.delete(record.resolve(file));
  }

  /** Adds a copy of the first ballot under another id. */
  static Change extraBallot(String state) {
    String extra = "encrypted_ballots/eballot-extra.json";
    return record -> {
      copy("encrypted_ballots/eballot-ballot0.json", extra).apply(record);
      edit(record.resolve(extra), "", b -> b.put("ballot_id", "extra").put("state", state));
    };
  }
}
