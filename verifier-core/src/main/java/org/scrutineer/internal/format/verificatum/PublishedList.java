package org.scrutineer.internal.format.verificatum;

import static org.scrutineer.internal.format.verificatum.VerificatumCheck.PIN_INPUT;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.check.Checks;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.input.Lines;
import org.scrutineer.internal.input.Malformed;

/** Compares a session's input with a list from another source, a row at a time. */
final class PublishedList {
  private final InputFile file;
  private final Directory directory;
  private final Shape shape;
  private final Ciphertexts input;
  private final BitSet differing = new BitSet();
  private int rows;

  private PublishedList(InputFile file, Directory directory, Ciphertexts input) {
    this.file = file;
    this.directory = directory;
    this.shape = directory.session().ciphertext();
    this.input = input;
  }

  static void compare(InputFile file, Contents contents, Checks checks) {
    var list = new PublishedList(file, contents.directory(), contents.input());
    PublishedForm form = file.read(in -> list.read(new BufferedInputStream(in)));
    if (form != PublishedForm.RAW) {
      list.report(checks);
    } else if (file.sha256().equals(contents.inputFingerprint())) {
      list.rows = contents.input().size();
      list.report(checks);
    } else {
      list.explainOtherTree(checks);
    }
  }

  private PublishedForm read(BufferedInputStream in) throws IOException {
    String name = file.name();
    PublishedForm form = PublishedForm.of(in);
    switch (form) {
      case RAW -> new ByteTreeReader(in, file.size(), name).skipToEnd();
      case HEX -> forEachLine(in, line -> compareRow(PublishedForm.hexTree(line, name)));
      case DECIMAL -> forEachLine(in, line -> compareRow(fromDecimals(line)));
      case JSON_TREE ->
          JsonReader.read(
              in,
              name,
              json -> json.items(row -> compareRow(PublishedForm.jsonTree(json.value()))));
    }
    if (form != PublishedForm.RAW && rows == 0) {
      throw new Malformed(name, "it holds no ciphertext");
    }
    return form;
  }

  private void forEachLine(InputStream in, JsonReader.Visitor<byte[]> visitor) throws IOException {
    Lines.forEach(
        in,
        file.name(),
        Limits.SMALL_FILE_BYTES,
        (row, line) -> {
          Limits.require(line.length, Limits.SMALL_FILE_BYTES, file.name(), "the length of a line");
          try {
            visitor.visit(line);
          } catch (Malformed e) {
            throw e.within("on line " + (row + 1) + ": ");
          }
        });
  }

  /** One object {alpha, beta} for each column. */
  private byte[] fromDecimals(byte[] line) {
    Json json = JsonReader.read(line, file.name(), JsonReader::value);
    List<Json> columns = json.isArray() ? json.items() : List.of(json);
    List<byte[]> tips =
        Stream.of("alpha", "beta")
            .flatMap(half -> columns.stream().map(column -> column.only("alpha", "beta").get(half)))
            .map(number -> PublishedForm.residue(number, directory.group().p()))
            .toList();
    Shape own = tips.size() == shape.tips() ? shape : Shape.of(2, columns.size());
    return TreeWriter.bytesOf(tree -> tree.shaped(own, tip -> tree.leaf(tips.get(tip))));
  }

  private void compareRow(byte[] published) {
    Limits.require(rows + 1L, Limits.ROWS, file.name(), "the number of rows");
    int row = rows++;
    if (row < input.size()) {
      List<ElementVector> columns = input.columns();
      byte[] own =
          TreeWriter.bytesOf(
              tree -> tree.shaped(shape, tip -> tree.element(columns.get(tip).get(row))));
      differing.set(row, !Arrays.equals(published, own));
    }
  }

  /** A list has one encoding, so this is another list. What remains is to say how it differs. */
  private void explainOtherTree(Checks checks) {
    Stage scratch = Stage.detached(Directory.LIST_CHECKS);
    List<ElementVector> columns =
        ValueReader.read(
                file,
                directory.group(),
                scratch,
                in -> in.array("the list", shape, ValueReader.ANY))
            .orElse(List.of());
    if (columns.isEmpty()) {
      checks.require(PIN_INPUT, false, "this is not a list of the session's group and width");
      return;
    }
    rows = columns.get(0).size();
    int both = Math.min(rows, input.size());
    for (int j = 0; j < columns.size(); j++) {
      differing.or(
          columns.get(j).slice(0, both).differences(input.columns().get(j).slice(0, both)));
    }
    report(checks);
  }

  private void report(Checks checks) {
    String counts =
        "it has " + Count.of(rows, "ciphertext") + ", and Ciphertexts.bt " + input.size();
    checks.require(PIN_INPUT, rows == input.size(), counts);
    checks.noRows(PIN_INPUT, differing, "this is not the ciphertext in that row of Ciphertexts.bt");
  }
}
