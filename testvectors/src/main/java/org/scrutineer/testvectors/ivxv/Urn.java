package org.scrutineer.testvectors.ivxv;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.testvectors.Workbench;
import org.scrutineer.testvectors.proof.Permutation;

/**
 * A list of ballots with their secrets: (u, v) = (g^r, M · y^r). Knowing r gives every power of a
 * proof a fixed base.
 */
final class Urn {
  final Element y;
  final ElementVector u;
  final ElementVector v;
  final ElementVector M;
  final ScalarVector r;
  private final int[] cells;

  Urn(Element y, int[] cells, ElementVector u, ElementVector v, ElementVector M, ScalarVector r) {
    this.y = y;
    this.cells = cells;
    this.u = u;
    this.v = v;
    this.M = M;
    this.r = r;
  }

  static Urn encrypting(Element y, int[] cells, ElementVector M, Workbench bench) {
    ScalarVector r = bench.scalars(y.group(), cells.length);
    return new Urn(y, cells, y.group().generator().pow(r), y.pow(r).times(M), M, r);
  }

  int size() {
    return cells.length;
  }

  int cell(int row) {
    return cells[row];
  }

  /** These rows, in this order. */
  Urn rows(IntStream chosen) {
    int[] order = chosen.toArray();
    var move = new Permutation(y.group(), order);
    int[] moved = Arrays.stream(order).map(this::cell).toArray();
    return new Urn(y, moved, move.move(u), move.move(v), move.move(M), move.apply(r));
  }

  /** In the order of a box: by cell, and within a cell as before. */
  Urn sorted() {
    return rows(
        IntStream.range(0, size())
            .mapToLong(row -> ((long) cells[row] << Integer.SIZE) | row)
            .sorted()
            .mapToInt(key -> (int) key));
  }

  Urn without(int row) {
    return rows(IntStream.range(0, size()).filter(other -> other != row));
  }

  Urn withCell(int row, int cell) {
    int[] changed = cells.clone();
    changed[row] = cell;
    return new Urn(y, changed, u, v, M, r);
  }

  /** A false claim about what a row decrypts to. */
  Urn claiming(int row, Element plaintext) {
    return new Urn(y, cells, u, v, replace(M, row, plaintext), r);
  }

  /** With another vote encrypted in a row. */
  Urn withVote(int row, Element plaintext) {
    Element encrypted = v.get(row).over(M.get(row)).times(plaintext);
    return new Urn(y, cells, u, replace(v, row, encrypted), replace(M, row, plaintext), r);
  }

  static ElementVector replace(ElementVector list, int row, Element element) {
    return ElementVector.concat(
        List.of(list.slice(0, row), element.asVector(), list.slice(row + 1, list.size())));
  }

  String ciphertext(int row, Codec codec) {
    return Codec.base64(Codec.der(codec.ciphertext(u.get(row), v.get(row))));
  }

  /** Writes a sorted urn as a ballot box, which has no empty cell. */
  void writeBox(Path file, Register register, Codec codec) throws IOException {
    JsonFile.write(
        file,
        json -> {
          json.writeObjectFieldStart("districts");
          for (int row = 0; row < size(); ) {
            String district = register.cells.get(cells[row]).district();
            json.writeObjectFieldStart(district);
            while (row < size() && register.cells.get(cells[row]).district().equals(district)) {
              row = writeParish(json, row, register, codec);
            }
            json.writeEndObject();
          }
          json.writeEndObject();
        });
  }

  /** Writes the parish that begins at a row, and returns the row after it. */
  private int writeParish(JsonGenerator json, int first, Register register, Codec codec)
      throws IOException {
    int questions = register.questions.size();
    int row = first;
    json.writeObjectFieldStart(register.cells.get(cells[first]).parish());
    while (row < size() && cells[row] / questions == cells[first] / questions) {
      int cell = cells[row];
      json.writeArrayFieldStart(register.cells.get(cell).question());
      for (; row < size() && cells[row] == cell; row++) {
        json.writeString(ciphertext(row, codec));
      }
      json.writeEndArray();
    }
    json.writeEndObject();
    return row;
  }
}
