package org.scrutineer.internal.input;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file or folder, present or not, as one transcript sees it.
 *
 * @param name the path from the top of the transcript, or "" for the top itself
 * @param flaw why nothing may be read under this name, or ""
 */
record Place(@Nullable Node node, String name, String flaw, ReadLog log) {
  Listing listing() {
    return node == null ? Listing.EMPTY : node.listing();
  }

  String ownName() {
    return name.substring(name.lastIndexOf('/') + 1);
  }

  boolean is(Node.Kind kind) {
    return node != null && node.kind() == kind;
  }

  Place with(ReadLog other) {
    return new Place(node, name, flaw, other);
  }

  Place child(Node child) {
    return new Place(child, join(name, child.name), flaw.isEmpty() ? flawOf(child) : flaw, log);
  }

  /** Another system would see other files under such a name, or give another fingerprint. */
  private String flawOf(Node child) {
    Node twin = listing().twinOf(child);
    if (!DiskNode.isText(child.name)) {
      return "the name of "
          + join(name, child.name)
          + " is not text in this system's encoding: rename it, or use a locale that fits it";
    }
    return twin == null
        ? ""
        : join(name, child.name)
            + " and "
            + join(name, twin.name)
            + " differ only in the case of their names, and only one can belong: remove the other";
  }

  /** Follows a path whose parts match whatever their case. */
  Place resolve(String path) {
    List<String> parts = List.of(path.split("/", -1));
    if (path.startsWith("/") || parts.contains("..")) {
      throw new Malformed(join(name, path), "the name points outside its folder");
    }
    Place place = this;
    for (String part : parts) {
      if (!part.isEmpty() && !part.equals(".")) {
        Place folder = place.entered(this);
        Node found = folder.listing().find(part);
        place =
            found == null
                ? new Place(null, join(folder.name, part), folder.flaw, log)
                : folder.child(found);
      }
    }
    return place;
  }

  /** This place as a folder that was asked for by name, and whose contents must be certain. */
  Place entered(Place from) {
    if (!flaw.equals(from.flaw)) {
      throw new Unverifiable(flaw);
    }
    requireReach();
    return this;
  }

  void requireReach() {
    if (node != null && node.isOutOfReach()) {
      throw new Unverifiable((name.isEmpty() ? "it" : name) + " " + node.problem());
    }
  }

  static String join(String folder, String name) {
    return folder.isEmpty() || folder.endsWith("/") ? folder + name : folder + "/" + name;
  }
}
