package org.scrutineer.internal.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.scrutineer.internal.format.Format;
import org.scrutineer.internal.format.Settings;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;

/** Joins the two halves of a transcript that were handed over apart. */
final class Halves {
  private record Waiting(
      Format format, Format.Half half, Folder folder, List<InputFile> archives) {}

  private final List<Waiting> waiting = new ArrayList<>();

  /** Returns whether the folder is a half, which then waits for its partner. */
  boolean offer(Format format, Folder folder, List<InputFile> archives) {
    Optional<Format.Half> half = format.half(folder);
    half.ifPresent(found -> waiting.add(new Waiting(format, found, folder, archives)));
    return half.isPresent();
  }

  int count() {
    return waiting.size();
  }

  /** Joins those that were offered after the first so many, if they are exactly one pair. */
  List<Find> joinFrom(int first, Settings settings) {
    List<Waiting> pair = waiting.subList(first, waiting.size());
    if (pair.size() != 2 || !fit(pair.get(0), pair.get(1))) {
      return List.of();
    }
    Format format = pair.get(0).format;
    SortedMap<String, Folder> parts = new TreeMap<>();
    pair.forEach(part -> parts.put(part.half.name(), part.folder));
    List<InputFile> archives =
        pair.stream().flatMap(part -> part.archives.stream()).distinct().toList();
    pair.clear();
    Folder top = Folder.joining(parts);
    List<String> places = parts.values().stream().map(Folder::location).toList();
    return format.find(top, settings).stream()
        .map(found -> new Find(top, Optional.of(format), found, places, archives))
        .toList();
  }

  private static boolean fit(Waiting one, Waiting other) {
    return one.format.equals(other.format)
        && !one.half.name().equals(other.half.name())
        && Stream.of(one, other).flatMap(part -> part.half.election().stream()).distinct().count()
            < 2;
  }

  List<Find> withoutPartner() {
    return waiting.stream()
        .map(
            part ->
                Find.refused(
                    part.folder,
                    "it is the "
                        + part.half.name()
                        + " half of a "
                        + part.format.name()
                        + " transcript: name it together with exactly one other half, of the same election"))
        .toList();
  }
}
