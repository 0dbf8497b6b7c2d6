package org.scrutineer.internal.format.swisspost;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import org.scrutineer.internal.algebra.MultiCiphertexts;
import org.scrutineer.internal.engine.fast.Exponents;
import org.scrutineer.internal.input.Json;

/**
 * A list of objects that each hold a list of numbers of one width and perhaps one number before it:
 * ciphertexts, decryption proofs or plaintexts. It is kept by column.
 */
final class Rows<C extends Decoder.Column> {
  private final Decoder decoder;
  private final String path;
  private final Optional<String> head;
  private final String tail;
  private final int width;
  private final List<C> columns = new ArrayList<>();
  private int size;
  private boolean misshapen;

  /** The path has [] in the place of the row. */
  private Rows(
      Decoder decoder,
      String path,
      Optional<String> head,
      String tail,
      int width,
      Function<String, C> column) {
    this.decoder = decoder;
    this.path = path;
    this.head = head;
    this.tail = tail;
    this.width = width;
    head.ifPresent(key -> columns.add(column.apply(path + "." + key)));
    for (int i = 0; i < width; i++) {
      columns.add(column.apply(path + "." + tail + "[" + i + "]"));
    }
  }

  /** Ciphertexts that the caller finds and adds. */
  static Rows<Decoder.Elements> ciphertexts(Decoder decoder, String path, int width) {
    return new Rows<>(
        decoder, path, Optional.of("gamma"), "phis", width, at -> decoder.new Elements(at));
  }

  static Rows<Decoder.Elements> ciphertexts(Decoder decoder, Layout object, String key, int width) {
    return ciphertexts(decoder, object.path(key) + "[]", width).from(object, key);
  }

  static Rows<Decoder.Elements> plaintexts(Decoder decoder, Layout object, String key, int width) {
    String path = object.path(key) + "[]";
    return new Rows<>(
            decoder, path, Optional.empty(), "message", width, at -> decoder.new Elements(at))
        .from(object, key);
  }

  static Rows<Decoder.Exponents> proofs(Decoder decoder, Layout object, String key, int width) {
    String path = object.path(key) + "[]";
    return new Rows<>(decoder, path, Optional.of("e"), "z", width, at -> decoder.new Exponents(at))
        .from(object, key);
  }

  private Rows<C> from(Layout object, String key) {
    object.items(key, this::add);
    return this;
  }

  void add(Json row) {
    row.only(head.orElse(tail), tail);
    List<Json> numbers = row.get(tail).items();
    if (numbers.size() != width) {
      misshapen = true;
      decoder.misfit(
          OptionalLong.of(size), Decoder.wrongLength(row.get(tail).path(), numbers.size(), width));
    }
    if (misshapen) {
      decoder.passOver();
    } else {
      head.ifPresent(key -> columns.get(0).add(row.get(key)));
      for (int i = 0; i < width; i++) {
        columns.get(columns.size() - width + i).add(numbers.get(i));
      }
    }
    size++;
  }

  int size() {
    return size;
  }

  void requireSize(int expected) {
    if (size != expected) {
      misshapen = true;
      decoder.misfit(
          OptionalLong.empty(), Decoder.wrongLength(path.replace("[]", ""), size, expected));
    }
  }

  /** The columns, the single number's first, unless anything in this list has failed a check. */
  <V> Optional<List<V>> columns(Function<C, V> values) {
    return misshapen || columns.stream().anyMatch(column -> !column.sound)
        ? Optional.empty()
        : Optional.of(columns.stream().map(values).toList());
  }

  static Optional<MultiCiphertexts> list(Rows<Decoder.Elements> ciphertexts) {
    return ciphertexts.columns(Decoder.Elements::all).map(MultiCiphertexts::of);
  }
}
