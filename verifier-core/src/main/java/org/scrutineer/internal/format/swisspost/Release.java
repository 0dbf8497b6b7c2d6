package org.scrutineer.internal.format.swisspost;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import javax.xml.namespace.QName;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Look;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.input.Xml;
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
    InputFile manifest = top.unlogged().file(half + "/manifest.json");
    return Look.at(() -> JsonReader.whole(manifest).get("electionVersion").string());
  }

  /**
   * Whether every box counts its voters under the name that release 1.4 uses. This is only a look.
   */
  static boolean isBefore15(Folder top) {
    var payload = new Layout();
    Set<Boolean> old = new HashSet<>();
    payload
        .object("electionEventContext")
        .items(
            "verificationCardSetContexts",
            box ->
                old.add(
                    box.find("numberOfEligibleVoters").isEmpty()
                        && box.find("numberOfVotingCards").isPresent()));
    return look(payload, top.file(ElectionEvent.FILE)) && old.equals(Set.of(true));
  }

  /** Says which version the configuration is of, if that is not ours. This is only a look. */
  static Optional<String> otherConfiguration(Folder top) {
    return Xml.rootOf(top.file(Configuration.FILE))
        .map(QName::getNamespaceURI)
        .filter(namespace -> !namespace.equals(Configuration.ROOT.getNamespaceURI()))
        .map(namespace -> "its configuration has the namespace " + Quote.of(namespace));
  }

  /**
   * Says whether a file has this layout. It does not count as read, and its faults are reported
   * when it is.
   */
  static boolean look(Layout layout, InputFile file) {
    return Look.at(() -> layout.read(file.unlogged())).isPresent();
  }

  /** The election event that a payload names, within these objects. This is only a look. */
  static Optional<String> eventIn(InputFile payload, String... objects) {
    var top = new Layout();
    Layout place = top;
    for (String key : objects) {
      place = place.object(key);
    }
    Supplier<String> event = place.decoded("electionEventId", Json::string);
    return look(top, payload) ? Optional.of(event.get()) : Optional.empty();
  }
}
