package org.scrutineer.internal.format.swisspost;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.input.Xml;

/** What is put to the voters of one domain: a popular vote, or a group of elections. */
sealed interface Matter permits PopularVote, ElectionGroup {
  /**
   * One voting option, and how the result shows it.
   *
   * @param list the name of a candidate's list
   */
  record Entry(Configuration.Row row, Sentence heading, Sentence label, Optional<String> list) {}

  String domain();

  int position();

  /** In the order of a table of primes. */
  Stream<Entry> entries();

  /** These elements by the number in their child of this name. */
  static Stream<Xml> inOrder(List<Xml> elements, String position) {
    return inOrder(elements, element -> element.get(position));
  }

  static Stream<Xml> inOrder(List<Xml> elements, UnaryOperator<Xml> position) {
    Map<Xml, Integer> positions =
        elements.stream()
            .collect(
                Collectors.toMap(element -> element, element -> position.apply(element).integer()));
    return elements.stream().sorted(Comparator.comparing(positions::get));
  }
}
