package org.scrutineer.internal.format.swisspost;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.MultiCiphertexts;

/** The encrypted votes of a box, in the order of a file, and the card that cast each. */
public record ConfirmedVotes(List<String> cards, MultiCiphertexts votes) {
  /** The votes in ascending order of card. */
  public MultiCiphertexts sorted() {
    int[] order =
        IntStream.range(0, cards.size())
            .boxed()
            .sorted(Comparator.comparing(cards::get))
            .mapToInt(Integer::intValue)
            .toArray();
    return votes.map(column -> column.gather(order.length, i -> order[i]));
  }

  /** The length N of every list in the chain. Fewer than two votes get two more beside them. */
  public int paddedSize() {
    return cards.size() < 2 ? cards.size() + 2 : cards.size();
  }

  /** What the first step shuffles. The padding encrypts ones under EL with the exponent 1. */
  public MultiCiphertexts firstInput(ElementVector EL) {
    List<ElementVector> columns = new ArrayList<>();
    for (ElementVector column : sorted().columns()) {
      Element padding = columns.isEmpty() ? EL.group().generator() : EL.get(columns.size() - 1);
      columns.add(ElementVector.concat(column, padding.repeat(paddedSize() - cards.size())));
    }
    return MultiCiphertexts.of(columns);
  }
}
