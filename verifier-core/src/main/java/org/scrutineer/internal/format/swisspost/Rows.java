package org.scrutineer.internal.format.swisspost;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.scrutineer.internal.algebra.MultiCiphertexts;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.read.Column;
import org.scrutineer.internal.read.ElementColumn;
import org.scrutineer.internal.read.Layout;
import org.scrutineer.internal.read.ScalarColumn;

/**
 * A list of objects that each hold a list of numbers of one width and perhaps one number before it:
 * ciphertexts, decryption proofs or plaintexts. It is kept by column.
 */
public final class Rows<C extends Column> {
  private final Numbers in;
  private final String path;
  private final Optional<String> head;
  private final String tail;
  private final int width;
  private final List<C> columns = new ArrayList<>();
  private final BiConsumer<C, Json> adder;
  private int size;
  private boolean misshapen;

  /** The path has [#] in the place of the row. */
  private Rows(
      Numbers in,
      String path,
      Optional<String> head,
      String tail,
      int width,
      Function<String, C> column,
      BiConsumer<C, Json> adder) {
    this.adder = adder;
    this.in = in;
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
  static Rows<ElementColumn> ciphertexts(Numbers in, String path, int width) {
    return new Rows<>(
        in, path, Optional.of("gamma"), "phis", width, in::elementsAt, in::addElement);
  }

  public static Rows<ElementColumn> ciphertexts(Numbers in, Layout object, String key, int width) {
    return ciphertexts(in, object.path(key) + "[#]", width).from(object, key);
  }

  static Rows<ElementColumn> plaintexts(Numbers in, Layout object, String key, int width) {
    String path = object.path(key) + "[#]";
    return new Rows<>(in, path, Optional.empty(), "message", width, in::elementsAt, in::addElement)
        .from(object, key);
  }

  static Rows<ScalarColumn> proofs(Numbers in, Layout object, String key, int width) {
    String path = object.path(key) + "[#]";
    return new Rows<>(in, path, Optional.of("e"), "z", width, in::scalarsAt, in::addScalar)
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
      in.misfit(
          OptionalLong.of(size), Numbers.wrongLength(row.get(tail).path(), numbers.size(), width));
    }
    if (misshapen) {
      in.columns.passOver();
    } else {
      head.ifPresent(key -> adder.accept(columns.get(0), row.get(key)));
      for (int i = 0; i < width; i++) {
        adder.accept(columns.get(columns.size() - width + i), numbers.get(i));
      }
    }
    size++;
  }

  public int size() {
    return size;
  }

  public void requireSize(int expected) {
    if (size != expected) {
      misshapen = true;
      in.misfit(OptionalLong.empty(), Numbers.wrongLength(path.replace("[#]", ""), size, expected));
    }
  }

  /** The columns, the single number's first, unless anything in this list has failed a check. */
  <V> Optional<List<V>> columns(Function<C, V> values) {
    return misshapen || columns.stream().anyMatch(column -> !column.isSound())
        ? Optional.empty()
        : Optional.of(columns.stream().map(values).toList());
  }

  public static Optional<MultiCiphertexts> list(Rows<ElementColumn> ciphertexts) {
    return ciphertexts.columns(ElementColumn::all).map(MultiCiphertexts::of);
  }
}
