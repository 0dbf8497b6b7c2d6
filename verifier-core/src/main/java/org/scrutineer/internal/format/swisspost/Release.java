package org.scrutineer.internal.format.swisspost;

import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.read.Layout;

/** Tells a data set of another release from a false one. */
final class Release {
  static final String TOO_OLD =
      "it is a Swiss Post data set of a release before 1.4, not supported";
  static final String OLD_BOXES = "ballot_boxes";

  private static final Pattern SUPPORTED = Pattern.compile("1\\.[456](\\D.*)?");

  private Release() {}

  /** Throws if the layout, or the manifests of both halves, are those of another release. */
  static void requireSupported(Folder top) {
    if (top.hasFolder("tally/" + OLD_BOXES) && !top.hasFolder(ElectionEvent.BOXES_FOLDER)) {
      throw new Unverifiable(TOO_OLD);
    }
    Optional<String> other =
        statedIn(top, "context").filter(release -> !SUPPORTED.matcher(release).matches());
    if (other.isPresent() && other.equals(statedIn(top, "tally"))) {
      throw new Unverifiable(
          "both manifests name the release "
              + Quote.of(other.get())
              + ", and only 1.4 to 1.6 are supported");
    }
  }

  /** Nobody signs a manifest and no check rests on one, so it does not count as read. */
  private static Optional<String> statedIn(Folder top, String half) {
    try {
      Json manifest = JsonReader.whole(top.unlogged().file(half + "/manifest.json"));
      return manifest.find("electionVersion").map(Json::string);
    } catch (Malformed | Unverifiable statesNone) {
      return Optional.empty();
    }
  }

  /** The election event that a payload names, within these objects. This is only a look. */
  static Optional<String> eventIn(InputFile payload, String... objects) {
    var top = new Layout();
    Layout place = top;
    for (String key : objects) {
      place = place.object(key);
    }
    Supplier<Json> event = place.value("electionEventId");
    try {
      top.read(payload.unlogged());
      return Optional.of(event.get().string());
    } catch (Malformed | Unverifiable reportedLater) {
      return Optional.empty();
    }
  }
}
