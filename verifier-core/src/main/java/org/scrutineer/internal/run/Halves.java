package org.scrutineer.internal.run;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.scrutineer.internal.format.Candidate;
import org.scrutineer.internal.format.Format;
import org.scrutineer.internal.format.Settings;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;

/** Joins the two halves of a transcript that were handed over apart. */
final class Halves {
  private record Waiting(
      Format format, Format.Half half, Folder folder, List<InputFile> archives) {}

  private final List<Waiting> waiting = new ArrayList<>();

  /** For a half that lies under its own name, the folder that holds it. */
  private final Map<Waiting, Folder> holders = new HashMap<>();

  /**
   * For each format, the first folder outside its transcripts and halves that has files of a half.
   */
  private final Map<Format, Folder> loose = new HashMap<>();

  /** The halves whose election has a whole transcript around them. */
  private final Set<Waiting> repeated = new HashSet<>();

  /**
   * Returns whether the folder is a half, which then waits for its partner.
   *
   * @param around the tops of this format's transcripts that it lies in
   */
  boolean offer(Format format, Folder folder, List<InputFile> archives, List<Folder> around) {
    Optional<Format.Half> half = format.half(folder);
    half.ifPresent(
        found -> {
          var part = new Waiting(format, found, folder, archives);
          waiting.add(part);
          if (around.stream().anyMatch(top -> format.half(top.folder(found.name())).equals(half))) {
            repeated.add(part);
          }
        });
    if (half.isEmpty() && around.isEmpty() && format.hasPartOfHalf(folder) && !liesInHalf(folder)) {
      loose.putIfAbsent(format, folder);
    }
    return half.isPresent();
  }

  private boolean liesInHalf(Folder folder) {
    return waiting.stream()
        .anyMatch(part -> folder.location().startsWith(part.folder.locationOf("")));
  }

  int count() {
    return waiting.size();
  }

  /**
   * Says that the search has come back to this folder, from those that were offered after the first
   * so many.
   */
  void returnedTo(Folder folder, int first) {
    for (Waiting part : waiting.subList(first, waiting.size())) {
      if (part.folder.location().equalsIgnoreCase(folder.locationOf(part.half.name()))) {
        holders.put(part, folder);
      }
    }
  }

  /** Joins those that were offered after the first so many, if they are exactly one pair. */
  List<Find> joinFrom(int first, Settings settings) {
    List<Waiting> pair = waiting.subList(first, waiting.size());
    if (pair.size() != 2 || !fit(pair.get(0), pair.get(1))) {
      return List.of();
    }
    Folder top = joined(pair);
    List<Find> finds =
        new ArrayList<>(finds(top, locations(pair), pair, pair.get(0).format.find(top, settings)));
    pair.stream().filter(repeated::contains).map(Halves::refuseRepeat).forEach(finds::add);
    pair.clear();
    return finds;
  }

  private static boolean fit(Waiting one, Waiting other) {
    return one.format.equals(other.format)
        && !one.half.name().equals(other.half.name())
        && mayShareElection(one, other);
  }

  private static boolean mayShareElection(Waiting one, Waiting other) {
    return Stream.of(one, other).flatMap(part -> part.half.election().stream()).distinct().count()
        < 2;
  }

  /**
   * Each is verified by itself if its format can do that, and if no other half of its election is
   * there.
   */
  List<Find> withoutPartner(Settings settings) {
    List<Find> finds = new ArrayList<>();
    for (Waiting part : waiting) {
      boolean single =
          waiting.stream().allMatch(other -> other.equals(part) || !mayShareElection(part, other));
      List<Find> alone =
          repeated.contains(part)
              ? List.of(refuseRepeat(part))
              : single ? alone(part, settings) : List.of();
      finds.addAll(
          alone.isEmpty()
              ? List.of(
                  refuse(
                      part, ": name it together with exactly one other half, of the same election"))
              : alone);
    }
    return finds;
  }

  private List<Find> alone(Waiting part, Settings settings) {
    List<Waiting> one = List.of(part);
    Folder holder = holders.get(part);
    Folder top = holder == null ? joined(one) : holder.asTop();
    List<Find> finds =
        new ArrayList<>(
            finds(
                top,
                holder == null ? locations(one) : List.of(),
                one,
                part.format.findInHalf(top, settings)));
    Folder rest = finds.isEmpty() ? null : loose.remove(part.format);
    if (rest != null) {
      finds.add(
          Find.refused(
              rest,
              "it has votes or a result of a "
                  + part.format.name()
                  + " transcript, but is no whole half of one"));
    }
    return finds;
  }

  private static Folder joined(List<Waiting> parts) {
    SortedMap<String, Folder> folders = new TreeMap<>();
    parts.forEach(part -> folders.put(part.half.name(), part.folder));
    return Folder.joining(folders);
  }

  private static List<String> locations(List<Waiting> parts) {
    return parts.stream()
        .sorted(Comparator.comparing(part -> part.half.name()))
        .map(part -> part.folder.location())
        .toList();
  }

  private static List<Find> finds(
      Folder top, List<String> places, List<Waiting> parts, List<Candidate> candidates) {
    List<InputFile> archives =
        parts.stream().flatMap(part -> part.archives.stream()).distinct().toList();
    SortedMap<String, InputFile> own = new TreeMap<>();
    for (Waiting part : parts) {
      part.archives.stream()
          .filter(
              archive ->
                  parts.stream()
                      .allMatch(other -> other.equals(part) || !other.archives.contains(archive)))
          .forEach(archive -> own.put(part.half.name(), archive));
    }
    return candidates.stream()
        .map(found -> new Find(top, Optional.of(parts.get(0).format), found, places, archives, own))
        .toList();
  }

  private static Find refuseRepeat(Waiting part) {
    return refuse(part, ", whose folder has that half already: keep only one of them there");
  }

  private static Find refuse(Waiting part, String advice) {
    return Find.refused(
        part.folder,
        "it is the "
            + part.half.name()
            + " half of a "
            + part.format.name()
            + " transcript"
            + advice);
  }
}
