package org.scrutineer.internal.input;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What lies directly in a folder, sorted by name, less the desktop's files. */
final class Listing {
  static final Listing EMPTY = new Listing(Map.of(), List.of());

  private final Map<String, Node> byFoldedName;
  private final List<Node> nodes;

  /** For a folded name that several nodes have, the second of them. */
  private final Map<String, Node> twins = new HashMap<>();

  private Listing(Map<String, Node> byFoldedName, List<Node> nodes) {
    this.byFoldedName = byFoldedName;
    this.nodes = nodes;
  }

  static Listing of(Stream<? extends Node> all) {
    List<Node> nodes =
        all.filter(node -> !Names.isDesktopFile(node.name))
            .sorted(Comparator.comparing(node -> node.name))
            .map(Node.class::cast)
            .toList();
    var listing = new Listing(new HashMap<>(), nodes);
    for (Node node : nodes) {
      String folded = Names.fold(node.name);
      if (listing.byFoldedName.putIfAbsent(folded, node) != null) {
        listing.twins.putIfAbsent(folded, node);
      }
    }
    return listing;
  }

  List<Node> nodes() {
    return nodes;
  }

  @Nullable Node find(String name) {
    return byFoldedName.get(Names.fold(name));
  }

  /** Another node whose name differs from this one's only in case. */
  @Nullable Node twinOf(Node node) {
    Node second = twins.isEmpty() ? null : twins.get(Names.fold(node.name));
    return node.equals(second) ? find(node.name) : second;
  }
}
