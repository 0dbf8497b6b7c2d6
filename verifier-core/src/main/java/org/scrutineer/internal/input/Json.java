package org.scrutineer.internal.input;

import com.fasterxml.jackson.core.io.NumberInput;
import java.math.BigInteger;
import java.util.Base64;
import java.util.Collections;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A JSON value that knows its place. Asking it for another type throws {@link Malformed}. */
public final class Json {
  enum Other {
    NULL,
    FRACTION
  }

  /** An integer as text, since converting a long one is slow and often needless. */
  record Digits(String text) {
    Digits {
      text = text.equals("-0") ? "0" : text;
    }
  }

  /** A file and a path within it, such as {@code $.rows[3].pad}. */
  record Place(String file, @Nullable Place parent, Object step) {
    Malformed malformed(String problem) {
      return new Malformed(file, this + ": " + problem);
    }

    /** A reader that ignores letter case would take the unknown member for the known one. */
    void refuseLookalike(String unknown, String known) {
      if (unknown.equalsIgnoreCase(known) && !unknown.equals(known)) {
        throw malformed(
            "the member " + Quote.of(unknown) + " differs only in case from " + Quote.of(known));
      }
    }

    @Override
    public String toString() {
      if (parent == null) {
        return "$";
      } else if (step instanceof String key) {
        return parent + (key.matches("\\w{1,80}") ? "." + key : "[" + Quote.of(key) + "]");
      }
      return parent + "[" + step + "]";
    }
  }

  private final Place place;
  private final Object value;

  /** Whether {@link #only} has shown that this object has no unknown member. */
  private boolean closed;

  Json(Place place, Object value) {
    this.place = place;
    this.value = value;
  }

  public String file() {
    return place.file();
  }

  public String path() {
    return place.toString();
  }

  /** A complaint about this value, to be thrown. */
  public Malformed malformed(String problem) {
    return place.malformed(problem);
  }

  /** In the order of the file. */
  @SuppressWarnings("unchecked") // The reader makes no other map.
  public Map<String, Json> members() {
    return Collections.unmodifiableMap((Map<String, Json>) as(Map.class, "an object"));
  }

  public Json get(String key) {
    Json member = member(key);
    if (member == null) {
      throw malformed("the member " + Quote.of(key) + " is missing");
    }
    return member;
  }

  /** A member that may be absent or null. */
  public Optional<Json> find(String key) {
    return Optional.ofNullable(member(key)).filter(member -> member.value != Other.NULL);
  }

  private @Nullable Json member(String key) {
    if (!closed) {
      for (String name : members().keySet()) {
        place.refuseLookalike(name, key);
      }
    }
    return members().get(key);
  }

  /** Refuses any member but these. Call it first where two of them differ only in case. */
  public Json only(String... keys) {
    for (String key : members().keySet()) {
      if (!List.of(keys).contains(key)) {
        throw malformed("the member " + Quote.of(key) + " is unknown");
      }
    }
    closed = true;
    return this;
  }

  @SuppressWarnings("unchecked") // The reader makes no other list.
  public List<Json> items() {
    return Collections.unmodifiableList((List<Json>) as(List.class, "an array"));
  }

  public List<Json> items(int count) {
    List<Json> items = items();
    if (items.size() != count) {
      throw malformed("expected " + count + " entries, found " + items.size());
    }
    return items;
  }

  /** Each item of an array, read in this way. */
  public <T> List<T> each(Function<Json, T> reader) {
    return items().stream().map(reader).toList();
  }

  /** The strings of an array, in no order. */
  public Set<String> stringSet() {
    return new HashSet<>(each(Json::string));
  }

  /** The constant that this string names. */
  public <T> Optional<T> among(T[] constants, Function<T, String> word) {
    String text = string();
    return Stream.of(constants).filter(known -> word.apply(known).equals(text)).findFirst();
  }

  /** Refuses a lone surrogate, which has no UTF-8 form to hash. */
  public String string() {
    String text = as(String.class, "a string");
    for (int i = 0; i < text.length(); i++) {
      if (Character.isSurrogate(text.charAt(i))
          && Character.isBmpCodePoint(text.codePointAt(i++))) {
        throw malformed("the string has a lone surrogate");
      }
    }
    return text;
  }

  /** Standard, padded base64 in its one spelling. */
  public byte[] base64() {
    String text = as(String.class, "a string");
    try {
      byte[] bytes = Base64.getDecoder().decode(text);
      if (Base64.getEncoder().encodeToString(bytes).equals(text)) {
        return bytes;
      }
    } catch (IllegalArgumentException e) {
      throw malformed("not base64");
    }
    throw malformed("base64 with missing padding or stray bits");
  }

  public byte[] base64(int length) {
    byte[] bytes = base64();
    if (bytes.length != length) {
      throw malformed("expected " + length + " bytes, found " + bytes.length);
    }
    return bytes;
  }

  /** Pairs of hex digits in either case. */
  public byte[] hex() {
    try {
      return HexFormat.of().parseHex(string());
    } catch (IllegalArgumentException e) {
      throw malformed("expected bytes in hex");
    }
  }

  /** A number written with no fraction and no exponent. */
  public BigInteger integer() {
    return NumberInput.parseBigInteger(decimal(), /* useFastParser= */ true);
  }

  /** The same integer, as {@link BigInteger#toString} would write it. */
  public String decimal() {
    return as(Digits.class, "an integer").text();
  }

  public int integer(int least, int most) {
    BigInteger number = integer();
    if (number.bitLength() >= Integer.SIZE
        || number.intValue() < least
        || number.intValue() > most) {
      throw malformed("expected an integer from " + least + " to " + most);
    }
    return number.intValue();
  }

  /** An int that is not negative. */
  public int natural() {
    return integer(0, Integer.MAX_VALUE);
  }

  /** Whether this integer is that one. */
  public boolean is(long number) {
    return integer().equals(BigInteger.valueOf(number));
  }

  /** A truth value that counts as false if it is absent. */
  public boolean flag(String key) {
    return find(key).map(Json::bool).orElse(false);
  }

  /** A member that only names something for a reader, unless it is no text or is blank. */
  public Optional<String> label(String key) {
    return find(key)
        .filter(member -> member.value instanceof String)
        .map(member -> (String) member.value)
        .filter(text -> !text.isBlank());
  }

  /** A string, an integer or a truth value as text, and for anything else its kind. */
  public String scalarText() {
    return isObject()
        ? "an object"
        : isArray()
            ? "an array"
            : value instanceof Digits digits ? digits.text() : value.toString();
  }

  public boolean isObject() {
    return value instanceof Map;
  }

  public boolean isArray() {
    return value instanceof List;
  }

  public boolean bool() {
    return as(Boolean.class, "true or false");
  }

  private <T> T as(Class<T> type, String kind) {
    if (!type.isInstance(value)) {
      throw malformed("expected " + kind);
    }
    return type.cast(value);
  }

  /** By content: neither the place nor the order of members counts, and all fractions are alike. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Json that && value.equals(that.value);
  }

  @Override
  public int hashCode() {
    return value.hashCode();
  }
}
