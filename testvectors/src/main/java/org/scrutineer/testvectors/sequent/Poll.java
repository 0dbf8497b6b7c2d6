package org.scrutineer.testvectors.sequent;

import static java.util.Map.entry;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.scrutineer.internal.base.Named;

/**
 * A question, its plaintexts and its result. The figures are stated and not computed, so they owe
 * nothing to the verifier's count.
 *
 * @param options further members of the question
 * @param votes each is m − 1
 * @param points by answer, most first. One that the question lacks is a write-in
 */
record Poll(
    String type,
    int min,
    int max,
    Map<String, Object> options,
    List<String> answers,
    List<BigInteger> votes,
    List<Map.Entry<String, Integer>> points,
    int blank,
    int invalid) {
  /** The name of an answer that is the place of a write-in. */
  static final String WRITE_IN = "";

  private static final List<String> NAMES = List.of("Ash", "Birch", "Cedar");

  /** Ballot i is for answer 0, 1, 0, 2, 0, 1, 0, 2 and so on. */
  static Poll plurality(int ballots) {
    List<BigInteger> votes =
        IntStream.range(0, ballots)
            .mapToObj(i -> BigInteger.valueOf(i % 2 == 0 ? 2 : i % 4 == 1 ? 4 : 8))
            .toList();
    return new Poll(
        "plurality-at-large",
        0,
        1,
        Map.of(),
        NAMES,
        votes,
        List.of(
            entry("Ash", (ballots + 1) / 2),
            entry("Birch", (ballots + 2) / 4),
            entry("Cedar", ballots / 4)),
        0,
        0);
  }

  /**
   * Birch and Cedar; Birch; blank; flagged as invalid; all three, which is too many; a digit past
   * the last answer.
   */
  static Poll spoiled() {
    return new Poll(
        "plurality-at-large",
        0,
        2,
        Map.of(),
        NAMES,
        numbers(0b1100, 0b0100, 0, 0b0011, 0b1110, 0b10010),
        List.of(entry("Birch", 2), entry("Cedar", 1), entry("Ash", 0)),
        1,
        3);
  }

  /** Ash then Cedar, twice; Cedar; a second rank with no first; two first ranks; blank. */
  static Poll borda() {
    return new Poll(
        "borda",
        0,
        2,
        Map.of("bordas-max-points", 5),
        NAMES,
        numbers(2 * (1 + 9 * 2), 2 * (1 + 9 * 2), 2 * 9, 2 * 2, 2 * (1 + 3), 0),
        List.of(entry("Cedar", 13), entry("Ash", 10), entry("Birch", 0)),
        1,
        2);
  }

  /**
   * Three boxes for Birch; one for Ash and two for Birch; one for Cedar, three times; blank, which
   * counts as invalid.
   */
  static Poll cumulative() {
    return new Poll(
        "cumulative",
        1,
        2,
        Map.of("extra_options", Map.of("cumulative_number_of_checkboxes", 3)),
        NAMES,
        numbers(2 * 12, 2 * 9, 2 * 16, 2 * 16, 2 * 16, 0),
        List.of(entry("Birch", 5), entry("Cedar", 3), entry("Ash", 1)),
        0,
        1);
  }

  /**
   * Ö and Ash; Ö in the second place; Ö twice; bytes that are no UTF-8; three texts for two places;
   * blank.
   */
  static Poll writeIns() {
    long text = 0x96c3;
    return new Poll(
        "plurality-at-large",
        0,
        2,
        Map.of("extra_options", Map.of("allow_writeins", true)),
        List.of("Ash", WRITE_IN, WRITE_IN),
        numbers(
            0b0110 + (text << 4),
            0b1000 + (text << 12),
            0b1100 + (text << 4) + (text << 28),
            0b0100 + (0xff << 4),
            0b0100 + (0x4300420041L << 4),
            0),
        List.of(entry("Ö", 2), entry("Ash", 1)),
        1,
        3);
  }

  private static List<BigInteger> numbers(long... values) {
    return LongStream.of(values).mapToObj(BigInteger::valueOf).toList();
  }

  Map<String, Object> question() {
    Map<String, Object> question = new TreeMap<>(options);
    question.putAll(
        Map.of(
            "title",
            "Which tree, by " + type + "?",
            "tally_type",
            type,
            "min",
            min,
            "max",
            max,
            "num_winners",
            1));
    question.put(
        "answers",
        IntStream.range(0, answers.size())
            .mapToObj(
                id ->
                    answer(
                        id, answers.get(id), answers.get(id).equals(WRITE_IN) ? "isWriteIn" : ""))
            .toList());
    return question;
  }

  Map<String, Object> result() {
    List<Map<String, Object>> ranking = new ArrayList<>();
    for (Map.Entry<String, Integer> line : points) {
      int id = answers.indexOf(line.getKey());
      Map<String, Object> answer =
          answer(
              id < 0 ? answers.size() + ranking.size() : id,
              line.getKey(),
              id < 0 ? "isWriteInResult" : "");
      answer.put("total_count", line.getValue());
      if (ranking.isEmpty()) {
        answer.put("winner_position", 0);
      }
      ranking.add(answer);
    }
    Map<String, Object> result = question();
    result.put("answers", ranking);
    result.put(
        "totals",
        Named.of(
            "blank_votes",
            blank,
            "null_votes",
            invalid,
            "valid_votes",
            votes.size() - blank - invalid));
    return result;
  }

  private static Map<String, Object> answer(int id, String text, String property) {
    return Named.of(
        "id",
        id,
        "text",
        text,
        "urls",
        property.isEmpty() ? List.of() : List.of(Named.of("title", property, "url", "true")));
  }
}
