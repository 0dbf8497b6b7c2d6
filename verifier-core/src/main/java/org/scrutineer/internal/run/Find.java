package org.scrutineer.internal.run;

import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.scrutineer.internal.format.Candidate;
import org.scrutineer.internal.format.Format;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;

/**
 * A transcript, or something in the place of one that cannot be verified.
 *
 * @param parts the locations that it is joined from, if it was handed over in halves
 * @param archives those that it lies in
 * @param archiveOfHalf by the name of each half that came in an archive of its own
 */
record Find(
    Folder top,
    Optional<Format> format,
    Candidate candidate,
    List<String> parts,
    List<InputFile> archives,
    SortedMap<String, InputFile> archiveOfHalf) {

  Find(
      Folder top,
      Optional<Format> format,
      Candidate candidate,
      List<String> parts,
      List<InputFile> archives) {
    this(top, format, candidate, parts, archives, new TreeMap<>());
  }

  static Find refused(Folder place, String reason) {
    return refused(place, job -> job.audit().obstacle(reason));
  }

  static Find refused(Folder place, Candidate refusal) {
    return new Find(place.asTop(), Optional.empty(), refusal, List.of(), List.of());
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
