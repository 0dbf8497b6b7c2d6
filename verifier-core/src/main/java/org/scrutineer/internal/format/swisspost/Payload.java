package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_EVENT;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_GROUP;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.CONTEXT;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.ENCODING;

import java.util.List;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.read.Layout;

/** A file of a tally data set. Whatever it says about its own place is compared, never used. */
final class Payload {
  /** What a stage plans for its payloads. */
  static final List<Check> CHECKS = List.of(ENCODING, CONTEXT);

  private final DataSet tally;
  private final Stage stage;
  private final String file;
  private final Layout layout = new Layout();

  private Payload(DataSet tally, Stage stage, String file, Check ofGroup, Check ofEvent) {
    this.tally = tally;
    this.stage = stage;
    this.file = file;
    layout.value(
        "encryptionGroup",
        group -> {
          if (!GroupParameters.read(group).equals(tally.election().parameters())) {
            stage.fail(ofGroup, group, "not the group of the election event");
          }
        });
    naming("electionEventId", tally.election().id(), ofEvent);
  }

  /** The checks on the place of a file of the context. */
  static List<Check> placesInContext(DataSet tally) {
    return tally.scope().ofPlaces(SETUP_GROUP, SETUP_EVENT);
  }

  static Payload ofContext(DataSet tally, Stage stage, String file) {
    return new Payload(
        tally, stage, file, tally.scope().ofPlace(SETUP_GROUP), tally.scope().ofPlace(SETUP_EVENT));
  }

  /** One of the ten files of a box. */
  static Payload of(DataSet tally, Stage stage, ElectionEvent.Box box, String name) {
    return new Payload(tally, stage, box.file(name), CONTEXT, CONTEXT)
        .naming("ballotBoxId", box.id(), CONTEXT);
  }

  Payload naming(String key, String id, Check check) {
    layout.value(key, value -> require(value, id, check));
    return this;
  }

  Payload fromNode(int j) {
    layout.value(
        "nodeId",
        value -> {
          if (!value.is(j)) {
            stage.fail(CONTEXT, value, "expected " + j + ", as in the name of the file");
          }
        });
    return this;
  }

  void require(Json value, String id) {
    require(value, id, CONTEXT);
  }

  private void require(Json value, String id, Check check) {
    if (!value.string().equals(id)) {
      stage.fail(check, value, "expected " + id + ", found " + Quote.of(value.string()));
    }
  }

  String file() {
    return file;
  }

  Layout layout() {
    return layout;
  }

  /** Numbers whose findings go to the given stage. */
  Numbers numbers(Stage owner) {
    return new Numbers(owner, file, tally.group(), Spelling.BASE64);
  }

  /** Reads the file to its end, or fails the stage. It passes no check. */
  boolean read() {
    return read(() -> {});
  }

  /** The same, where what has been read may still be past a limit. */
  boolean read(Runnable limit) {
    if (tally.scope().whole() && !tally.top().has(file)) {
      stage.passOver(); // The check on the list of files reports it.
      return false;
    }
    return stage.completes(
        ENCODING,
        () -> {
          layout.read(tally.top().file(file));
          limit.run();
        });
  }
}
