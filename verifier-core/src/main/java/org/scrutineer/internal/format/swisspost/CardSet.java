package org.scrutineer.internal.format.swisspost;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.stream.Collectors;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.input.Folder;

/**
 * The voting cards of one ballot box.
 *
 * @param places the row of each card
 * @param keys one for each row, unless they have failed a check
 */
record CardSet(Map<String, Integer> places, Optional<ElementVector> keys) {
  static final String FOLDER = "context/verificationCardSets";
  static final String NAME = "setupComponentTallyDataPayload.json";

  static String file(String folder) {
    return FOLDER + "/" + folder + "/" + NAME;
  }

  /**
   * The names of the folders that are named as an id, in capitals, or hold a card set that is no
   * copy of theirs.
   */
  static SortedSet<String> foldersIn(Folder top) {
    Folder all = top.folder(FOLDER);
    SortedSet<String> names = ElectionEvent.idsIn(all);
    List<Folder> others =
        all.folders().stream()
            .filter(
                folder ->
                    !names.contains(folder.ownName().toUpperCase(Locale.ROOT)) && folder.has(NAME))
            .toList();
    if (!others.isEmpty()) {
      Set<String> known =
          all.folders(ElectionEvent.ID_IN_ANY_CASE).stream()
              .filter(folder -> folder.has(NAME))
              .map(folder -> folder.file(NAME).digestUnread())
              .collect(Collectors.toSet());
      others.stream()
          .filter(folder -> !known.contains(folder.file(NAME).digestUnread()))
          .forEach(folder -> names.add(folder.ownName()));
    }
    return names;
  }

  ElementVector keysOf(List<String> cards) {
    return keys.orElseThrow()
        .gather(cards.size(), i -> Objects.requireNonNull(places.get(cards.get(i))));
  }
}
