package org.scrutineer.internal.format.verificatum;

import static org.scrutineer.internal.format.verificatum.VerificatumCheck.PIN_INPUT;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.check.Checks;
import org.scrutineer.internal.check.Rejection;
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

  static void compare(
      InputFile file, Directory directory, SessionVerifier.Contents contents, Checks checks) {
    var list = new PublishedList(file, directory, contents.input());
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
      case HEX -> Lines.forEach(in, name, line -> compareRow(PublishedForm.hexTree(line, name)));
      case DECIMAL -> Lines.forEach(in, name, line -> compareRow(fromDecimals(line)));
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

  /** One object {alpha, beta} for each column. */
  private byte[] fromDecimals(byte[] line) throws IOException {
    Json json = JsonReader.read(new ByteArrayInputStream(line), file.name(), JsonReader::value);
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
    List<ElementVector> columns;
    try {
      columns =
          ValueReader.read(
              file, directory.group(), in -> in.array("the list", shape, ValueReader.ANY));
    } catch (Malformed | Rejection e) {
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
