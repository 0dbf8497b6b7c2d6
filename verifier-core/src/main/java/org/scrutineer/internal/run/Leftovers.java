package org.scrutineer.internal.run;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.Unread;

/**
 * Gives each file that no transcript has read to one list: that of the nearest transcript, or the
 * run's.
 */
final class Leftovers {
  private final Set<String> places = new HashSet<>();
  private final Set<Folder> listedTops = new HashSet<>();

  /** For when every transcript has been verified. */
  Leftovers(List<Find> finds) {
    for (Find find : finds) {
      places.addAll(find.places());
      if (find.format().isPresent()) {
        places.add(find.top().location());
      }
    }
  }

  /** Of the transcripts that share a top, the first also lists what lies between them. */
  List<String> of(Find find) {
    if (find.format().isEmpty() || find.candidate().isSingleFile()) {
      return List.of();
    }
    Folder top = find.top();
    String own = find.candidate().ownFolder();
    var unread = new Unread(places, Leftovers::isPrivate);
    List<String> names = new ArrayList<>();
    if (listedTops.add(top)) {
      names.addAll(unread.below(top));
    }
    if (!own.isEmpty()) {
      names.addAll(unread.below(top.folder(own)));
    }
    return names;
  }

  /** What lies in the user's paths and with no transcript. */
  List<String> in(List<Folder> searched) {
    var unread = new Unread(places, Leftovers::isPrivate);
    return searched.stream()
        .filter(top -> !places.contains(top.location()))
        .flatMap(top -> unread.below(top).stream().map(top::locationOf))
        .toList();
  }

  private static boolean isPrivate(String folder) {
    String name = folder.replaceAll(".*/(?=.)|/$", "");
    return Discovery.FORMATS.stream().anyMatch(format -> format.isPrivate(name));
  }
}
