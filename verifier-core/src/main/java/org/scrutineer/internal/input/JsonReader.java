package org.scrutineer.internal.input;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.ByteArrayInputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The one JSON reader. It refuses repeated keys and anything after the document, and coerces
 * nothing. Long lists are walked with {@link #items}, and small values taken whole with {@link
 * #value}. The reader always stands on a value, which the caller must consume exactly once.
 */
public final class JsonReader {
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
          .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
          // Whether names collide depends on a random seed, and a verdict must not.
          .disable(JsonFactory.Feature.FAIL_ON_SYMBOL_HASH_OVERFLOW)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(Limits.JSON_DEPTH)
                  .maxNumberLength(Limits.JSON_DIGITS)
                  .maxNameLength(Limits.JSON_NAME_BYTES)
                  .maxStringLength(Limits.JSON_CHARACTERS)
                  .build())
          .build();

  /** Consumes a whole document. */
  @FunctionalInterface
  public interface Document<T> {
    T read(JsonReader json) throws IOException;
  }

  /** Consumes the value of one member or item, given its key or index. */
  @FunctionalInterface
  public interface Visitor<K> {
    void visit(K key) throws IOException;
  }

  private final JsonParser parser;
  private final String file;

  /** Whether the file is in UTF-16 or UTF-32. */
  private final boolean wide;

  private Json.Place place;
  private long consumed;

  // What the value that is being built holds.
  private long heldValues;
  private long heldCharacters;

  /** In the open objects. The parser's own test for repeats would keep names without limit. */
  private long openNames;

  private long inLongNames;

  private JsonReader(JsonParser parser, String file) {
    this.parser = parser;
    this.file = file;
    this.wide = parser.getInputSource() instanceof Reader;
    this.place = new Json.Place(file, null, "");
  }

  /** A small file, whole. */
  public static Json whole(InputFile file) {
    return read(file, JsonReader::value);
  }

  public static <T> T read(InputFile file, Document<T> document) {
    return file.read(bytes -> read(bytes, file.name(), document));
  }

  /**
   * The names in a file that begins as an object, as far as it is well formed. This is only a look.
   */
  public static Set<String> topMembers(InputFile file) {
    Set<String> members = new HashSet<>();
    Document<Set<String>> names =
        json -> {
          json.members(
              key -> {
                members.add(key);
                json.skip();
              });
          return members;
        };
    return Look.at(() -> read(file.unlogged(), names)).orElse(members);
  }

  /** For a document that is in memory, such as one line of a file. */
  public static <T> T read(byte[] bytes, String file, Document<T> document) {
    try {
      return read(new ByteArrayInputStream(bytes), file, document);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** For a document that is only a part of its file, such as one line. */
  public static <T> T read(InputStream bytes, String file, Document<T> document)
      throws IOException {
    JsonReader json = null;
    var watch = new Utf8Watch(bytes);
    try (JsonParser parser = FACTORY.createParser(watch)) {
      json = new JsonReader(parser, file);
      if (parser.nextToken() == null) {
        throw new Malformed(file, "the file is empty");
      }
      T value = document.read(json);
      if (parser.nextToken() != null) {
        throw new Malformed(
            file, at(parser.currentTokenLocation()) + "more follows the end of the document");
      } else if (!json.wide && watch.firstBadByte().isPresent()) {
        throw new Malformed(file, "byte " + watch.firstBadByte().getAsLong() + ": not UTF-8");
      }
      return value;
    } catch (StreamConstraintsException e) {
      throw new Unverifiable(
          file + ": past a limit: " + e.getOriginalMessage().replaceAll(", from `.*`", ""));
    } catch (JsonProcessingException e) {
      String problem =
          e.getOriginalMessage().replaceAll("(?s)( \\(start marker| \\(for |: enable `).*", "");
      throw new Malformed(
          file, (json == null ? "" : json.place + ", ") + at(e.getLocation()) + problem);
    } catch (CharConversionException e) {
      throw new Malformed(file, "not Unicode text: " + e.getMessage());
    }
  }

  private static String at(@Nullable JsonLocation location) {
    return location == null
        ? ""
        : "line " + location.getLineNr() + ", column " + location.getColumnNr() + ": ";
  }

  /** Walks an object whose known members have these names. The visitor gets the others too. */
  public void members(Collection<String> known, Visitor<String> visitor) throws IOException {
    Json.Place object = place;
    members(
        key -> {
          if (!known.contains(key)) {
            known.forEach(name -> object.refuseLookalike(key, name));
          }
          visitor.visit(key);
        });
  }

  /** Walks an object whose names are data, in the order of the file. */
  public void members(Visitor<String> visitor) throws IOException {
    require(JsonToken.START_OBJECT, "an object");
    Set<String> names = new HashSet<>();

    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      String key = text();
      if (!names.add(key)) {
        throw new JsonParseException(parser, "the member " + Quote.of(key) + " occurs twice");
      }
      inLongNames += key.length() > Limits.JSON_SHORT_NAME ? key.length() : 0;
      Limits.require(++openNames, Limits.JSON_VALUES, file, "the number of members");
      Limits.require(inLongNames, Limits.JSON_LONG_NAMES, file, "the length of all long names");
      parser.nextToken();
      visit(key, visitor);
    }
    openNames -= names.size();

    consumed++;
  }

  /** Walks an array, and returns its length. */
  public int items(Visitor<Integer> visitor) throws IOException {
    require(JsonToken.START_ARRAY, "an array");
    int count = 0;
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      Limits.require(count, Limits.ROWS, file, "the length of a list");
      visit(count++, visitor);
    }
    consumed++;
    return count;
  }

  /** The current value, held in memory. */
  public Json value() throws IOException {
    return valueWithout(Set.of());
  }

  /** The same, less the members of these names at any depth, which are only checked to be JSON. */
  public Json valueWithout(Set<String> unwanted) throws IOException {
    heldValues = 0;
    heldCharacters = 0;
    return build(unwanted);
  }

  public void skip() throws IOException {
    switch (parser.currentToken()) {
      case START_OBJECT -> members(key -> skip());
      case START_ARRAY -> items(index -> skip());
      default -> {
        if (wide) {
          text();
        }
        consumed++;
      }
    }
  }

  /** Roughly how far into the document the reader is, in bytes or characters. */
  public long offset() {
    JsonLocation location = parser.currentLocation();
    return Math.max(location.getByteOffset(), location.getCharOffset());
  }

  public boolean isNull() {
    return parser.currentToken() == JsonToken.VALUE_NULL;
  }

  /** A complaint about the current value, to be thrown. */
  public Malformed malformed(String problem) {
    return place.malformed(problem);
  }

  private Json build(Set<String> unwanted) throws IOException {
    Limits.require(++heldValues, Limits.JSON_VALUES, file, "the number of values held at once");
    JsonToken token = parser.currentToken();
    if (token == JsonToken.START_OBJECT) {
      Map<String, Json> members = new LinkedHashMap<>();
      members(
          key -> {
            if (unwanted.contains(key)) {
              skip();
            } else {
              members.put(held(key), build(unwanted));
            }
          });
      return new Json(place, members);
    } else if (token == JsonToken.START_ARRAY) {
      List<Json> items = new ArrayList<>();
      items(index -> items.add(build(unwanted)));
      return new Json(place, items);
    }
    consumed++;
    return new Json(
        place,
        switch (token) {
          case VALUE_STRING -> held(text());
          case VALUE_NUMBER_INT -> new Json.Digits(held(text()));
          case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
          case VALUE_NULL -> Json.Other.NULL;
          default -> Json.Other.FRACTION;
        });
  }

  private String held(String text) {
    heldCharacters += text.length();
    Limits.require(heldCharacters, Limits.JSON_CHARACTERS, file, "the length of text held at once");
    return text;
  }

  /** Java decodes a lone surrogate and what follows it, even a closing quote, as one U+FFFD. */
  private String text() throws IOException {
    String text = parser.getText();
    if (wide && text.indexOf('\uFFFD') >= 0) {
      throw new JsonParseException(parser, "not Unicode text");
    }
    return text;
  }

  private <K> void visit(K key, Visitor<K> visitor) throws IOException {
    Json.Place outer = place;
    long before = consumed;
    place = new Json.Place(file, outer, key);
    visitor.visit(key);
    if (consumed == before) {
      throw new IllegalStateException("the value at " + place + " was not consumed");
    }
    place = outer;
  }

  private void require(JsonToken token, String kind) {
    if (parser.currentToken() != token) {
      throw malformed("expected " + kind);
    }
  }
}
