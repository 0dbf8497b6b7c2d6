package org.scrutineer.internal.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Names what no transcript has read. The names in an archive may be voters' identities, so an
 * archive from which nothing was read is named once, and so is such a folder in an archive.
 */
public final class Unread {
  /** A folder from which nothing was read is named once if it holds more than these. */
  private static final int MOST_NAMED = 20;

  private final Set<String> listedElsewhere;
  private final Predicate<String> namedOnce;

  /**
   * @param listedElsewhere the locations of the folders that have a list of their own
   * @param namedOnce the folders, with a final slash, whose contents are not to be shown
   */
  public Unread(Set<String> listedElsewhere, Predicate<String> namedOnce) {
    this.listedElsewhere = listedElsewhere;
    this.namedOnce = namedOnce;
  }

  /** Paths from the top of the transcript. That of a folder ends in a slash. */
  public List<String> below(Folder folder) {
    List<String> names = new ArrayList<>();
    collect(folder.place.listing(), folder.name(), folder.location(), names);
    return names;
  }

  /** Returns whether anything here has been read, or belongs to another list. */
  private boolean collect(Listing listing, String folder, String location, List<String> names) {
    boolean used = false;
    for (Node node : listing.nodes()) {
      Node inside = node.kind() == Node.Kind.FOLDER ? node : node.contents;
      if (inside != null) {
        String where = Place.join(location, node.name);
        used |=
            listedElsewhere.contains(where)
                || descend(node, inside, Place.join(folder, node.name), where, names);
      } else if (!node.read) {
        names.add(Place.join(folder, node.name));
      }
      used |= node.read;
    }
    return used;
  }

  private boolean descend(
      Node node, Node inside, String name, String location, List<String> names) {
    int start = names.size();
    boolean used = collect(inside.listing(), name, location, names);
    List<String> found = names.subList(start, names.size());
    if (used) {
      return true;
    } else if (node.kind() != Node.Kind.FOLDER) {
      found.clear();
      if (!node.read) {
        names.add(name);
      }
    } else if (namedOnce.test(name + "/")
        || found.size() > (node instanceof FixedNode ? 1 : MOST_NAMED)) {
      found.clear();
      names.add(name + "/");
    }
    return false;
  }
}
