package org.scrutineer.internal.format.belenios;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.read.Layout;

/**
 * One question of the election.
 *
 * @param names those of the answers; for lists, each list's name and then its candidates; otherwise
 *     one group
 * @param hasBlank whether a cell for a blank vote comes first, or in a mixed question whether all
 *     zeros is one
 * @param source the object that holds the question, with its type
 * @param method and {@code grades} only say how to read the rows of a mixed question
 */
record Question(
    int index,
    Kind kind,
    String title,
    List<List<String>> names,
    boolean hasBlank,
    int min,
    int max,
    String method,
    List<String> grades,
    Json source) {
  enum Kind {
    PLAIN,
    LISTS,
    MIXED
  }

  /** The proof of each list hashes all the cells again. */
  private static final int MOST_LISTS = 1_000;

  static Question read(int index, Json json) {
    Optional<String> type = json.find("type").map(Json::string);
    Kind kind =
        switch (type.orElse("Homomorphic")) {
          case "Homomorphic" -> Kind.PLAIN;
          case "Lists" -> Kind.LISTS;
          case "NonHomomorphic" -> Kind.MIXED;
          default ->
              throw new Unverifiable(
                  json.file()
                      + ": a question has the unknown type "
                      + Quote.of(type.orElseThrow()));
        };
    Json value = type.isPresent() ? json.get("value") : json;
    Json answers = value.get("answers");
    List<List<String>> names =
        kind == Kind.LISTS ? answers.each(Question::names) : List.of(names(answers));
    Limits.require(names.size(), MOST_LISTS, json.file(), "the number of lists in a question");
    String title = value.get("question").string();
    if (kind == Kind.PLAIN) {
      return new Question(
          index,
          kind,
          title,
          names,
          value.flag("blank"),
          bound(value.get("min")),
          bound(value.get("max")),
          "",
          List.of(),
          json);
    }
    Function<String, Optional<Json>> extra =
        key ->
            json.find("extra")
                .filter(any -> kind == Kind.MIXED)
                .filter(Json::isObject)
                .flatMap(object -> object.find(key));
    return new Question(
        index,
        kind,
        title,
        names,
        extra.apply("blank").filter(blank -> blank.scalarText().equals("true")).isPresent(),
        1,
        1,
        extra.apply("method").map(Json::scalarText).orElse(""),
        extra.apply("grades").filter(Json::isArray).stream()
            .flatMap(list -> list.items().stream())
            .map(Json::scalarText)
            .toList(),
        json);
  }

  private static List<String> names(Json list) {
    return list.each(Json::string);
  }

  private static int bound(Json number) {
    Limits.require(
        number.integer().bitLength(),
        Integer.SIZE - 2,
        number.file(),
        "the length in bits of " + number.path());
    return number.integer().intValue();
  }

  /** Why no honest voter could answer it, if that is so. */
  Optional<String> flaw(GroupText notation) {
    return switch (kind) {
      case PLAIN -> Optional.of("min is negative or above max").filter(any -> min < 0 || min > max);
      case LISTS ->
          Optional.of("it has no list, or an empty one")
              .filter(any -> names.isEmpty() || names.contains(List.<String>of()));
      case MIXED ->
          Optional.of("its answers do not fit into an element of " + notation.name())
              .filter(
                  any ->
                      notation.mixing().filter(mixing -> width() <= mixing.mostBytes()).isEmpty());
    };
  }

  /** From 1, as users count. */
  int number() {
    return index + 1;
  }

  boolean isMixed() {
    return kind == Kind.MIXED;
  }

  /** How many numbers an answer has: its cells, or the bytes of a mixed one. */
  int width() {
    return names.stream().mapToInt(List::size).sum() + (kind == Kind.PLAIN && hasBlank ? 1 : 0);
  }

  /** How many ciphertexts the tally of N ballots has for it. */
  int cells(int N) {
    return isMixed() ? N : width();
  }

  /** The values in something that is nested like the cells of a ballot, end to end. */
  List<Json> cellsOf(Json nested) {
    return switch (kind) {
      case MIXED -> List.of(nested);
      case PLAIN -> Forms.list(nested, width());
      case LISTS -> {
        List<Json> lists = Forms.list(nested, names.size());
        yield IntStream.range(0, lists.size())
            .boxed()
            .flatMap(i -> Forms.list(lists.get(i), names.get(i).size()).stream())
            .toList();
      }
    };
  }

  /** Reads something that is nested like this question's entry in the tally of N ballots. */
  Layout.Member entry(int N, Consumer<Json> cell) {
    return isMixed() ? Forms.each(N, cell) : json -> cellsOf(json.value()).forEach(cell);
  }
}
