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
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.format.Settings;
import org.scrutineer.internal.format.Unproved;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Names;

/** Joins the two halves of a transcript that were handed over apart. */
final class Halves {
  private record Waiting(
      Format format, Format.Half half, Folder folder, List<InputFile> archives) {}

  private final List<Waiting> waiting = new ArrayList<>();

  /** For a half that lies under its own name, the folder that holds it. */
  private final Map<Waiting, Folder> holders = new HashMap<>();

  private record Outside(Format format, Folder folder) {}

  /**
   * The folders that lie in no whole transcript of a format with halves, in the order of the
   * search.
   */
  private final List<Outside> outside = new ArrayList<>();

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
    if (around.isEmpty() && format.statesVotes().isPresent()) {
      outside.add(new Outside(format, folder));
    }
    return half.isPresent();
  }

  /** Where the search stands, for {@link #joinFrom}. */
  record Mark(int halves, int folders) {}

  Mark mark() {
    return new Mark(waiting.size(), outside.size());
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

  /** Joins those that were offered after the mark, if they are exactly one pair. */
  List<Find> joinFrom(Mark mark, Settings settings) {
    List<Waiting> pair = waiting.subList(mark.halves, waiting.size());
    if (pair.size() != 2 || !fit(pair.get(0), pair.get(1))) {
      return List.of();
    }
    Folder top = joined(pair);
    List<Outside> beside = outside.subList(mark.folders, outside.size());
    List<Find> finds =
        new ArrayList<>(
            finds(
                top,
                locations(pair),
                List.copyOf(pair),
                List.copyOf(beside),
                pair.get(0).format.find(top, settings)));
    pair.stream().filter(repeated::contains).map(Halves::refuseRepeat).forEach(finds::add);
    pair.clear();
    beside.clear();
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
    return finds(
        top,
        holder == null ? locations(one) : List.of(),
        one,
        outside,
        part.format.findInHalf(top, settings));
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
      Folder top,
      List<String> places,
      List<Waiting> parts,
      List<Outside> beside,
      List<Candidate> candidates) {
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
        .<Candidate>map(
            found ->
                job -> {
                  found.verify(job);
                  doubtLooseVotes(job, parts, beside);
                })
        .map(found -> new Find(top, Optional.of(parts.get(0).format), found, places, archives, own))
        .toList();
  }

  /**
   * A reader would take the votes or the result beside the halves as verified. A copy is harmless.
   */
  private static void doubtLooseVotes(Job job, List<Waiting> parts, List<Outside> beside) {
    if (!job.audit().allPassed()) {
      return;
    }
    Format format = parts.get(0).format;
    Set<String> verified = new HashSet<>(job.top().filesRead().values());
    Unproved.doubt(
        job.audit(),
        beside.stream()
            .filter(
                place ->
                    place.format.equals(format)
                        && parts.stream()
                            .noneMatch(
                                part ->
                                    place
                                        .folder
                                        .locationOf("")
                                        .startsWith(part.folder.locationOf(""))))
            .flatMap(place -> place.folder.files(Names.ANY).stream())
            .filter(
                file ->
                    file.exists()
                        && format.statesVotes().orElseThrow().test(file.unlogged())
                        && !verified.contains(file.digestUnread())));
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
