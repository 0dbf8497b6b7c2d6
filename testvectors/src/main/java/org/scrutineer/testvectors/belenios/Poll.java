package org.scrutineer.testvectors.belenios;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One question.
 *
 * @param sizes how many answers it has, or for lists how many names each list has, with its own
 */
record Poll(Kind kind, List<Integer> sizes, boolean hasBlank, int min, int max) {
  enum Kind {
    PLAIN,
    LISTS,
    MIXED
  }

  static Poll plain(int answers, int min, int max) {
    return new Poll(Kind.PLAIN, List.of(answers), false, min, max);
  }

  static Poll lists(Integer... sizes) {
    return new Poll(Kind.LISTS, List.of(sizes), false, 1, 1);
  }

  static Poll mixed(int answers) {
    return new Poll(Kind.MIXED, List.of(answers), false, 0, 0);
  }

  Poll orBlank() {
    return new Poll(kind, sizes, true, min, max);
  }

  int width() {
    return head(sizes.size()) + (hasBlank && kind == Kind.PLAIN ? 1 : 0);
  }

  /** The cell of a list's own name. */
  int head(int list) {
    return sizes.stream().limit(list).mapToInt(size -> size).sum();
  }

  ObjectNode json(int number) {
    ArrayNode answers =
        nest(
            IntStream.range(0, head(sizes.size()))
                .mapToObj(i -> TextNode.valueOf("Option " + (i + 1)))
                .toList());
    ObjectNode question = Draft.object().set("answers", answers);
    if (kind == Kind.PLAIN) {
      return (hasBlank ? question.put("blank", true) : question)
          .put("min", min)
          .put("max", max)
          .put("question", "Question " + number);
    }
    ObjectNode typed =
        Draft.object()
            .put("type", kind == Kind.LISTS ? "Lists" : "NonHomomorphic")
            .set("value", question.put("question", "Question " + number));
    return hasBlank
        ? typed.set(
            "extra",
            Draft.object()
                .put("type", "PreferentialVoting")
                .put("blank", true)
                .put("method", "Schulze"))
        : typed;
  }

  /** One value for each cell, nested as the cells are. */
  ArrayNode nest(List<? extends JsonNode> values) {
    return Draft.array(
        kind == Kind.LISTS
            ? IntStream.range(0, sizes.size())
                .mapToObj(l -> Draft.array(values.subList(head(l), head(l + 1))))
                .toList()
            : values);
  }

  /** An allowed answer, which changes from ballot to ballot: its cells, or its bytes. */
  int[] vote(int ballot) {
    int[] vote = new int[width()];
    if (hasBlank && ballot % 3 == 2) {
      vote[0] = kind == Kind.PLAIN ? 1 : 0;
    } else if (kind == Kind.MIXED) {
      int[] ranks = IntStream.rangeClosed(1, vote.length).toArray();
      for (int i = 0, rest = ballot; i < vote.length; rest /= vote.length - i++) {
        int chosen = i + rest % (vote.length - i);
        vote[i] = ranks[chosen];
        ranks[chosen] = ranks[i];
      }
    } else if (kind == Kind.LISTS) {
      int head = head(ballot % sizes.size());
      Arrays.fill(vote, head, head + 2, 1);
    } else {
      IntStream.range(0, min + ballot % (max - min + 1))
          .forEach(i -> vote[(hasBlank ? 1 : 0) + (ballot + i) % sizes.get(0)] = 1);
    }
    return vote;
  }
}
