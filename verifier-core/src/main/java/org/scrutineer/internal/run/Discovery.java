package org.scrutineer.internal.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.scrutineer.internal.format.Candidate;
import org.scrutineer.internal.format.Format;
import org.scrutineer.internal.format.Settings;
import org.scrutineer.internal.format.bayergroth.BayerGrothFormat;
import org.scrutineer.internal.format.belenios.BeleniosFormat;
import org.scrutineer.internal.format.egk.EgkFormat;
import org.scrutineer.internal.format.ivxv.IvxvFormat;
import org.scrutineer.internal.format.polyas.PolyasFormat;
import org.scrutineer.internal.format.sequent.SequentFormat;
import org.scrutineer.internal.format.swisspost.SwissPostFormat;
import org.scrutineer.internal.format.tripwire.TripWireFormat;
import org.scrutineer.internal.format.verificatum.VerificatumFormat;
import org.scrutineer.internal.format.voteproof.VoteproofFormat;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Names;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Spool;
import org.scrutineer.internal.input.Unverifiable;

/**
 * Finds the transcripts in what an auditor was handed. An obstacle ends only its own file or
 * folder.
 */
public final class Discovery {
  public static final List<Format> FORMATS =
      List.of(
          new VerificatumFormat(),
          new IvxvFormat(),
          new EgkFormat(),
          new TripWireFormat(),
          new VoteproofFormat(),
          new SwissPostFormat(),
          new SequentFormat(),
          new PolyasFormat(),
          new BeleniosFormat(),
          new BayerGrothFormat());

  /** A transcript above the folder that is being searched. */
  private record Outer(Format format, Folder top) {}

  /**
   * Where the search stands.
   *
   * @param outers the transcripts that verify a part of this place themselves
   * @param around all the transcripts that it lies in
   * @param depth how many archives it is within, counted anew below the first transcript
   * @param archives all of those
   */
  private record Position(
      List<Outer> outers, List<Outer> around, int depth, List<InputFile> archives) {
    List<Folder> topsOf(Format format) {
      return around.stream().filter(outer -> outer.format.equals(format)).map(Outer::top).toList();
    }

    Position within(InputFile archive) {
      return new Position(
          outers, around, depth + 1, Stream.concat(archives.stream(), Stream.of(archive)).toList());
    }
  }

  private static final Position START = new Position(List.of(), List.of(), 0, List.of());

  private final List<Format> formats;
  private final Settings settings;
  private final Spool spool;
  private final Unlocking unlocking;
  private final List<Find> finds = new ArrayList<>();
  private final List<Folder> searched = new ArrayList<>();
  private final Halves halves = new Halves();

  /** An archive stays open as long as the spool. */
  Discovery(List<Path> paths, Optional<String> format, Settings settings, Spool spool) {
    this.formats = format.map(Discovery::only).orElse(FORMATS);
    this.settings = settings;
    this.spool = spool;
    this.unlocking = new Unlocking(settings, spool);
    Halves.Mark start = halves.mark();
    for (Path path : paths) {
      alone(Folder.onDisk(path), () -> searchPath(path));
    }
    unlocking.end();
    finds.addAll(halves.joinFrom(start, settings));
    finds.addAll(halves.withoutPartner(settings));
  }

  /** At least one. */
  List<Find> finds() {
    return finds;
  }

  /** The folders and archives that the user named, if they hold a transcript. */
  List<Folder> searched() {
    return searched;
  }

  private static List<Format> only(String name) {
    List<Format> chosen = FORMATS.stream().filter(format -> format.name().equals(name)).toList();
    if (chosen.isEmpty()) {
      throw new Unverifiable(
          "there is no format " + Quote.of(name) + ": choose " + namesOf(FORMATS, ", "));
    }
    return chosen;
  }

  private void searchPath(Path path) {
    if (Files.isDirectory(path)) {
      searchTop(Folder.onDisk(path), START);
      return;
    } else if (!Files.isRegularFile(path)) {
      throw new Unverifiable("there is no such file or folder, or it cannot be read");
    }
    String name = String.valueOf(path.getFileName());
    Folder parent = Folder.around(path);
    if (match(parent, START, formats, format -> format.find(parent, name, settings)).isEmpty()) {
      InputFile file = parent.file(name);
      if (file.isArchive() && file.seemsEncrypted()) {
        decrypt(Folder.onDisk(path), file, path.toString(), 1)
            .ifPresent(top -> searchTop(top, START.within(file)));
        return;
      }
      Optional<Folder> contents =
          file.isArchive() ? file.search(path.toString(), spool, 1) : Optional.empty();
      searchTop(
          contents.orElseThrow(() -> nothingFound(Hints.forFileIn(parent, formats, settings))),
          START.within(file));
    }
  }

  private void searchTop(Folder top, Position position) {
    int before = finds.size() + halves.count();
    search(top, position);
    if (finds.size() + halves.count() == before) {
      throw nothingFound(Hints.contentsOf(top));
    }
    searched.add(top);
  }

  private void search(Folder folder, Position position) {
    Halves.Mark before = halves.mark();
    Position below = recognise(folder, position);
    folder.obstacles().forEach(obstacle -> finds.add(Find.refused(folder, obstacle)));
    for (Folder inner : folder.folders()) {
      if (!isPrivate(inner.ownName(), below)) {
        alone(inner, () -> search(inner, below));
      }
    }
    for (InputFile file : folder.files(Names.ANY)) {
      if (!isPrivate(file.ownName(), below)) {
        alone(folder, () -> searchIfArchive(folder, file, below));
      }
    }
    finds.addAll(halves.joinFrom(before, settings));
    halves.returnedTo(folder, before.halves());
  }

  /** Notes what this very folder is, and returns the position for what lies in it. */
  private Position recognise(Folder folder, Position position) {
    List<Outer> outers = new ArrayList<>();
    List<Format> wanted = new ArrayList<>(formats);
    for (Outer outer : position.outers) {
      Set<String> parts = outer.format.partsIn(outer.top, folder, settings);
      wanted.removeIf(format -> parts.contains(format.name()));
      if (!parts.isEmpty()) {
        outers.add(outer);
      }
    }
    List<Outer> matched = match(folder, position, wanted, format -> format.find(folder, settings));
    if (matched.isEmpty()) {
      // A near miss is reported even beside good transcripts, or it would pass unseen.
      wanted.stream()
          .filter(
              format -> !halves.offer(format, folder, position.archives, position.topsOf(format)))
          .forEach(
              format ->
                  format.nearMiss(folder).ifPresent(lack -> finds.add(Find.refused(folder, lack))));
    }
    outers.addAll(matched);
    boolean first = position.around.isEmpty() && !matched.isEmpty();
    return new Position(
        outers,
        Stream.concat(position.around.stream(), matched.stream()).toList(),
        first ? 0 : position.depth,
        position.archives);
  }

  private static boolean isPrivate(String name, Position position) {
    return position.outers.stream().anyMatch(outer -> outer.format.isPrivate(name));
  }

  private void searchIfArchive(Folder folder, InputFile file, Position position) {
    if (file.isArchive()) {
      Position inside = position.within(file);
      String location = folder.locationOf(file.ownName());
      Optional<Folder> contents =
          file.seemsEncrypted()
              ? decrypt(folder, file, location, inside.depth)
              : file.search(location, spool, inside.depth);
      contents.ifPresent(top -> search(top, inside));
    }
  }

  private Optional<Folder> decrypt(Folder place, InputFile archive, String location, int depth) {
    Optional<Folder> contents = unlocking.open(archive, location, depth);
    contents.ifPresentOrElse(
        top -> Unlocking.requireHalves(top, archive, formats),
        () -> finds.add(unlocking.locked(place, archive)));
    return contents;
  }

  private List<Outer> match(
      Folder folder,
      Position position,
      List<Format> wanted,
      Function<Format, List<Candidate>> finder) {
    Folder top = folder.asTop();
    List<Find> found = new ArrayList<>();
    for (Format format : wanted) {
      alone(
          folder,
          () ->
              finder
                  .apply(format)
                  .forEach(
                      candidate ->
                          found.add(
                              new Find(
                                  top,
                                  Optional.of(format),
                                  candidate,
                                  List.of(),
                                  position.archives))));
    }
    List<Format> matched =
        found.stream().flatMap(find -> find.format().stream()).distinct().toList();
    if (matched.size() > 1) {
      finds.add(
          Find.refused(
              folder, "it could be " + namesOf(matched, " or ") + ": choose with --format"));
    } else {
      finds.addAll(found);
    }
    return matched.stream().map(format -> new Outer(format, top)).toList();
  }

  private void alone(Folder place, Runnable search) {
    try {
      search.run();
    } catch (Unverifiable e) {
      finds.add(Find.refused(place, String.valueOf(e.getMessage())));
    }
  }

  private Unverifiable nothingFound(String hint) {
    return new Unverifiable(
        "found no transcript in the formats " + namesOf(formats, ", ") + "; " + hint);
  }

  private static String namesOf(List<Format> some, String separator) {
    return some.stream().map(Format::name).collect(Collectors.joining(separator));
  }
}
