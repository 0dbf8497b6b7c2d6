package org.scrutineer.testvectors.swisspost;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import org.bouncycastle.util.BigIntegers;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.MultiCiphertexts;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.format.swisspost.Spelling;

/** Streams one JSON file. */
final class Output {
  private static final JsonFactory FACTORY = new JsonFactory();

  /** Writes the members of an object, or the items of a list. */
  @FunctionalInterface
  interface Body {
    void write() throws IOException;
  }

  /** Writes the members of a file's object. */
  @FunctionalInterface
  interface Document {
    void write(Output out) throws IOException;
  }

  /** Writes the members of one item of a list. */
  @FunctionalInterface
  interface Item {
    void write(int row) throws IOException;
  }

  private final JsonGenerator json;
  private final Spelling spelling;

  private final boolean padded;

  private Output(JsonGenerator json, Spelling spelling, boolean padded) {
    this.padded = padded;
    this.json = json;
    this.spelling = spelling;
  }

  static void write(Path file, Spelling spelling, Document document) throws IOException {
    write(file, spelling, false, document);
  }

  /**
   * If padded, elements are written at the width of p, and scalars too at that of their group's
   * order.
   */
  static void write(Path file, Spelling spelling, boolean padded, Document document)
      throws IOException {
    Files.createDirectories(file.toAbsolutePath().getParent());
    try (JsonGenerator json = FACTORY.createGenerator(Files.newOutputStream(file))) {
      json.writeStartObject();
      document.write(new Output(json, spelling, padded));
      json.writeEndObject();
    }
  }

  void object(String key, Body members) throws IOException {
    json.writeObjectFieldStart(key);
    members.write();
    json.writeEndObject();
  }

  void objects(String key, int count, Item item) throws IOException {
    json.writeArrayFieldStart(key);
    for (int row = 0; row < count; row++) {
      json.writeStartObject();
      item.write(row);
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  /** A string, boolean, int, BigInteger, element or scalar, or a list or vector of these. */
  void put(String key, Object value) throws IOException {
    json.writeFieldName(key);
    value(value);
  }

  void group(Group group) throws IOException {
    put("p", group.p());
    put("q", group.q());
    put("g", group.generator());
  }

  void ciphertext(MultiCiphertexts list, int row) throws IOException {
    put("gamma", list.gamma().get(row));
    put("phis", list.phis().stream().map(column -> column.get(row)).toList());
  }

  void ciphertexts(String key, MultiCiphertexts list) throws IOException {
    objects(key, list.size(), row -> ciphertext(list, row));
  }

  private void value(Object value) throws IOException {
    if (value instanceof String text) {
      json.writeString(text);
    } else if (value instanceof Boolean truth) {
      json.writeBoolean(truth);
    } else if (value instanceof Integer number) {
      json.writeNumber(number);
    } else if (value instanceof BigInteger number) {
      json.writeString(spell(number, spelling));
    } else if (value instanceof Element element) {
      value(padded ? Base64.getEncoder().encodeToString(element.record()) : element.x());
    } else if (value instanceof Scalar scalar) {
      value(padded ? Base64.getEncoder().encodeToString(scalar.record()) : scalar.value());
    } else if (value instanceof ElementVector vector) {
      list(vector.size(), vector::get);
    } else if (value instanceof ScalarVector vector) {
      list(vector.size(), vector::get);
    } else {
      List<?> items = (List<?>) value;
      list(items.size(), items::get);
    }
  }

  private void list(int size, IntFunction<Object> item) throws IOException {
    json.writeStartArray();
    for (int i = 0; i < size; i++) {
      value(item.apply(i));
    }
    json.writeEndArray();
  }

  static String spell(BigInteger number, Spelling spelling) {
    return spelling == Spelling.HEX
        ? "0x" + number.toString(16).toUpperCase(Locale.ROOT)
        : Base64.getEncoder().encodeToString(BigIntegers.asUnsignedByteArray(number));
  }
}
