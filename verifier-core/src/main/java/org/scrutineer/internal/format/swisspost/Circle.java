package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.Subtree.leaf;
import static org.scrutineer.internal.format.swisspost.Subtree.node;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Xml;

/** What a result file must list for one counting circle. */
final class Circle {
  /**
   * One element that must be there.
   *
   * @param vote the id of the voteRawData that holds it, if one does
   */
  private record Part(Optional<String> vote, Subtree element) {}

  private final String id;
  private final Map<Part, Integer> parts = new HashMap<>();
  private final Set<String> votes = new HashSet<>();
  private long cards;

  Circle(String id) {
    this.id = id;
  }

  void countCard() {
    cards++;
  }

  void add(PopularVote vote, Subtree ballot) {
    votes.add(vote.id());
    expect(Optional.of(vote.id()), ballot);
  }

  void add(Subtree element) {
    expect(Optional.empty(), element);
  }

  /** Reports each difference, and uses this circle up. */
  void compare(Xml listed, Consumer<String> differences) {
    add(leaf("countingCircleId", id));
    add(
        node(
            "votingCardsInformation",
            leaf("countOfReceivedValidVotingCardsTotal", cards),
            leaf("countOfReceivedInvalidVotingCardsTotal", 0)));
    List<Xml> surplus = new ArrayList<>();
    for (Xml child : Subtree.childrenOf(listed)) {
      if (child.name().equals(ResultFile.name("voteRawData"))) {
        strikeOffVote(child, surplus);
      } else if (!strikeOff(Optional.empty(), child)) {
        surplus.add(child);
      }
    }
    surplus.stream()
        .limit(Stage.LISTED)
        .forEach(
            element ->
                differences.accept(
                    element.path()
                        + ": does not follow from the "
                        + Count.of(cards, "decoded vote")
                        + " of the counting circle "
                        + Quote.of(id)));
    long lacking =
        parts.values().stream().filter(count -> count > 0).mapToLong(Integer::longValue).sum();
    if (lacking > 0) {
      differences.accept(
          listed.path()
              + ": lacks "
              + Count.of(lacking, "element")
              + " of those that the decoded votes give");
    }
  }

  /** A vote's ballots may be spread over several elements. */
  private void strikeOffVote(Xml listed, List<Xml> surplus) {
    Xml name = listed.get("voteIdentification");
    Optional<String> vote = Optional.of(name.text());
    Subtree.requirePlain(name);
    if (!votes.contains(vote.get())) {
      surplus.add(listed);
      return;
    }
    for (Xml child : Subtree.childrenOf(listed)) {
      if (!child.name().equals(name.name()) && !strikeOff(vote, child)) {
        surplus.add(child);
      }
    }
  }

  private void expect(Optional<String> vote, Subtree element) {
    parts.merge(new Part(vote, element), 1, Integer::sum);
  }

  private boolean strikeOff(Optional<String> vote, Xml element) {
    return parts.merge(new Part(vote, Subtree.of(element)), -1, Integer::sum) >= 0;
  }
}
