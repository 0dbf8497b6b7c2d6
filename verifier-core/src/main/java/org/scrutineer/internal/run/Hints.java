package org.scrutineer.internal.run;

import java.util.List;
import java.util.stream.Stream;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.format.Format;
import org.scrutineer.internal.format.Settings;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.Quote;

/** What to tell a user in whose path nothing was recognised. */
final class Hints {
  private static final int NAMED = 6;

  private Hints() {}

  static String contentsOf(Folder folder) {
    List<String> files = folder.asTop().filesUnread();
    if (files.isEmpty()) {
      return "it holds no file";
    }
    Stream<String> more = files.size() > NAMED ? Stream.of("...") : Stream.empty();
    List<String> names = Stream.concat(files.stream().limit(NAMED).map(Quote::of), more).toList();
    return "it holds " + Count.of(files.size(), "file") + ": " + String.join(", ", names);
  }

  static String forFileIn(Folder parent, List<Format> formats, Settings settings) {
    for (Format format : formats) {
      if (!format.find(parent, settings).isEmpty()) {
        return "the folder of this file is a " + format.name() + " transcript: name the folder";
      }
    }
    return formats.stream()
        .flatMap(format -> format.nearMiss(parent).stream())
        .findFirst()
        .map(lack -> "as for the folder of this file, " + lack)
        .orElse("name the folder or the zip that holds the whole transcript");
  }
}
