package org.scrutineer.internal.format.belenios;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.SHAPE;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.io.NumberInput;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Rejection;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.read.Layout;

/**
 * The forms of JSON values that Belenios fixes: numbers, the order of keys, compact text and the
 * lengths of lists.
 */
final class Forms {
  private static final Pattern DECIMAL = Pattern.compile("0|[1-9][0-9]*");

  /** A number of so many digits is above every modulus, so more of them need no converting. */
  private static final int MOST_DIGITS = 700;

  private Forms() {}

  static BigInteger decimal(String text, Json place) {
    if (!DECIMAL.matcher(text).matches()) {
      throw place.malformed("expected decimal digits, with no sign and no leading zero");
    }
    return NumberInput.parseBigInteger(
        text.substring(0, Math.min(text.length(), MOST_DIGITS)), /* useFastParser= */ true);
  }

  /** An integer that is not negative, or the same as a string. */
  static BigInteger count(Json value) {
    return decimal(value.scalarText(), value);
  }

  /** A member that may be absent, but not null. */
  static Optional<Json> optional(Json object, String key) {
    return Optional.ofNullable(object.members().get(key));
  }

  /** An object with these keys in this order, and no others. */
  static Json exactly(Json object, String... keys) {
    if (!List.copyOf(object.members().keySet()).equals(List.of(keys))) {
      throw object.malformed(
          "expected exactly the members " + String.join(", ", keys) + ", in this order");
    }
    return object.only(keys);
  }

  static String quoted(String text) {
    return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
  }

  /** Objects, arrays and strings, with no white space and no needless escape. */
  static String compact(Json value) {
    if (value.isObject()) {
      return value.members().entrySet().stream()
          .map(member -> quoted(member.getKey()) + ":" + compact(member.getValue()))
          .collect(joining(",", "{", "}"));
    }
    return value.isArray()
        ? value.items().stream().map(Forms::compact).collect(joining(",", "[", "]"))
        : quoted(value.string());
  }

  static void requireSpelling(byte[] bytes, String compact, Json place) {
    int at = Arrays.mismatch(bytes, compact.getBytes(UTF_8));
    if (at >= 0) {
      throw place.malformed(
          "byte " + at + ": it is not written compactly, with exactly its own members in order");
    }
  }

  static List<Json> list(Json array, int length) {
    if (array.items().size() != length) {
      throw misfit(array::malformed, length);
    }
    return array.items();
  }

  /** The same for a list that is streamed. */
  static void list(JsonReader json, int length, JsonReader.Visitor<Integer> item)
      throws IOException {
    int found =
        json.items(
            index -> {
              if (index < length) {
                item.visit(index);
              } else {
                json.skip();
              }
            });
    if (found != length) {
      throw misfit(json::malformed, length);
    }
  }

  /** A streamed list whose entries each have a reader of their own. */
  static Layout.Member tuple(List<Layout.Member> entries) {
    return json -> list(json, entries.size(), i -> entries.get(i).read(json));
  }

  /** A streamed list of small values. */
  static Layout.Member each(int length, Consumer<Json> action) {
    return json -> list(json, length, i -> action.accept(json.value()));
  }

  private static Rejection misfit(Function<String, Malformed> place, int length) {
    return new Rejection(
        SHAPE, Fault.of(place.apply("expected " + Count.of(length, "entry", "entries"))));
  }
}
