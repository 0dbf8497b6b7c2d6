package org.scrutineer.internal.run;

import java.util.List;
import java.util.Optional;
import org.scrutineer.internal.format.Candidate;
import org.scrutineer.internal.format.Format;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;

/**
 * A transcript, or something in the place of one that cannot be verified.
 *
 * @param parts the locations that it is joined from, if it was handed over in halves
 * @param archives those that it lies in
 */
record Find(
    Folder top,
    Optional<Format> format,
    Candidate candidate,
    List<String> parts,
    List<InputFile> archives) {
  static Find refused(Folder place, String reason) {
    return new Find(
        place.asTop(), Optional.empty(), job -> job.audit().obstacle(reason), List.of(), List.of());
  }

  String formatName() {
    return format.map(Format::name).orElse("unknown");
  }

  /** The locations of the folders whose unread files its own report lists. */
  List<String> places() {
    if (format.isEmpty() || !parts.isEmpty()) {
      return parts;
    }
    return List.of(
        candidate.ownFolder().isEmpty() ? top.location() : top.locationOf(candidate.ownFolder()));
  }
}
