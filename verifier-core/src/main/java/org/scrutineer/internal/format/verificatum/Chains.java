package org.scrutineer.internal.format.verificatum;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Look;

/**
 * Sessions under one key form a chain where the input of one is the shuffled list of another. The
 * links rest on the bytes that were verified, so a session must be verified before its successor.
 */
final class Chains {
  /**
   * The way to a shuffled list.
   *
   * @param last the directory of the session that gave the list
   * @param first the directory of the chain's first session
   * @param input the fingerprint of that first session's input
   * @param proved whether every check of these sessions has passed
   */
  record Link(String last, String first, String input, boolean proved) {}

  /** By the fingerprints of the key and of the list. */
  private final Map<List<String>, Link> links = new HashMap<>();

  /** Puts each directory after the one whose output is its input. */
  static List<Folder> inOrder(List<Folder> directories) {
    if (directories.size() == 1) {
      return directories;
    }
    Map<String, Folder> byOutput = new HashMap<>();
    for (Folder folder : directories) {
      digest(folder, Arrangement.SHUFFLED)
          .ifPresent(output -> byOutput.putIfAbsent(output, folder));
    }
    Set<Folder> placed = new HashSet<>();
    List<Folder> order = new ArrayList<>();
    for (Folder directory : directories) {
      Deque<Folder> chain = new ArrayDeque<>();
      Folder next = directory;
      while (next != null && placed.add(next)) {
        chain.addFirst(next);
        next =
            byOutput.isEmpty()
                ? null
                : digest(next, Arrangement.INPUT).map(byOutput::get).orElse(null);
      }
      order.addAll(chain);
    }
    return order;
  }

  private static Optional<String> digest(Folder folder, String list) {
    return Optional.of(folder.unlogged().file(list))
        .filter(InputFile::exists)
        .flatMap(file -> Look.at(file::digestUnread));
  }

  /** The way to this session's input, if an earlier session gave it. */
  Optional<Link> before(Contents session) {
    return Optional.ofNullable(
        links.get(List.of(session.keyFingerprint(), session.inputFingerprint())));
  }

  void add(String directory, Contents session, boolean passed) {
    Link link =
        before(session)
            .map(way -> new Link(directory, way.first(), way.input(), way.proved() && passed))
            .orElse(new Link(directory, directory, session.inputFingerprint(), passed));
    session
        .outputFingerprint()
        .ifPresent(
            output ->
                links.merge(
                    List.of(session.keyFingerprint(), output),
                    link,
                    (one, other) -> one.proved() ? one : other));
  }
}
