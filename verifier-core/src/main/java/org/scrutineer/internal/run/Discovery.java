package org.scrutineer.internal.run;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.scrutineer.internal.format.Candidate;
import org.scrutineer.internal.format.Format;
import org.scrutineer.internal.format.Settings;
import org.scrutineer.internal.format.egk.EgkFormat;
import org.scrutineer.internal.format.tripwire.TripWireFormat;
import org.scrutineer.internal.format.verificatum.VerificatumFormat;
import org.scrutineer.internal.format.voteproof.VoteproofFormat;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Spool;
import org.scrutineer.internal.input.Unverifiable;

/** Finds the transcripts in what an auditor was handed. The outermost match owns all below it. */
public final class Discovery {
  public static final List<Format> FORMATS =
      List.of(
          new VerificatumFormat(), new EgkFormat(), new TripWireFormat(), new VoteproofFormat());

  static final String UNKNOWN = "unknown";

  /** A transcript, or something in the place of one that cannot be verified. */
  record Find(Folder top, String format, Candidate candidate) {}

  private final List<Format> formats;
  private final Settings settings;
  private final List<Find> finds = new ArrayList<>();
  private int visited;

  private Discovery(List<Format> formats, Settings settings) {
    this.formats = formats;
    this.settings = settings;
  }

  /** At least one find. A zip stays open as long as the spool. */
  static List<Find> in(Path path, Optional<String> format, Settings settings, Spool spool) {
    var discovery = new Discovery(format.map(Discovery::only).orElse(FORMATS), settings);
    String name = String.valueOf(path.getFileName());
    if (Files.isDirectory(path)) {
      discovery.search(Folder.onDisk(path));
    } else if (!Files.isRegularFile(path)) {
      throw new Unverifiable("there is no such file or folder, or it cannot be read");
    } else if (name.toLowerCase(Locale.ROOT).endsWith(".zip")) {
      discovery.search(Folder.inZip(path, spool));
    } else {
      Folder parent = Folder.onDisk(path.getParent() == null ? Path.of(".") : path.getParent());
      discovery.match(parent, f -> f.find(parent, name, settings));
    }
    if (discovery.finds.isEmpty()) {
      List<String> names = discovery.formats.stream().map(Format::name).toList();
      throw new Unverifiable("found no transcript in the formats " + String.join(", ", names));
    }
    return discovery.finds;
  }

  private static List<Format> only(String name) {
    List<Format> chosen = FORMATS.stream().filter(format -> format.name().equals(name)).toList();
    if (chosen.isEmpty()) {
      List<String> names = FORMATS.stream().map(Format::name).toList();
      throw new Unverifiable(
          "there is no format " + Quote.of(name) + ": choose " + String.join(", ", names));
    }
    return chosen;
  }

  private void search(Folder folder) {
    Limits.require(++visited, Limits.ENTRIES, folder.location(), "the number of folders");
    if (match(folder, format -> format.find(folder, settings))) {
      return;
    }
    // A near miss is reported even beside good transcripts, or it would pass unseen.
    for (Format format : formats) {
      format.nearMiss(folder).ifPresent(lack -> refuse(folder, lack));
    }
    folder.folders().forEach(this::search);
  }

  private boolean match(Folder folder, Function<Format, List<Candidate>> finder) {
    List<Find> found = new ArrayList<>();
    for (Format format : formats) {
      finder
          .apply(format)
          .forEach(candidate -> found.add(new Find(folder, format.name(), candidate)));
    }
    List<String> names = found.stream().map(Find::format).distinct().toList();
    if (names.size() > 1) {
      refuse(folder, "it could be " + String.join(" or ", names) + ": choose with --format");
    } else {
      finds.addAll(found);
    }
    return !found.isEmpty();
  }

  private void refuse(Folder folder, String reason) {
    finds.add(new Find(folder, UNKNOWN, job -> job.audit().obstacle(reason)));
  }
}
