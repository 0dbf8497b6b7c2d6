package org.scrutineer.internal.format.egk;

import static org.scrutineer.internal.check.EgkCheck.SHAPE;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Rejection;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Malformed;

/** The output rows of a mix in one of their two forms, on their way through an {@link Intake}. */
final class RowsFile {
  private final InputFile file;
  private final List<Intake.Pair> columns;

  private RowsFile(InputFile file, Intake intake, int W, String place) {
    this.file = file;
    this.columns =
        IntStream.range(0, W)
            .mapToObj(j -> intake.pair(Intake.Origin.in(file, place.formatted(String.valueOf(j)))))
            .toList();
  }

  static RowsFile json(InputFile file, Intake intake, int n, int W) {
    var rows = new RowsFile(file, intake, W, "$.rows[#].elems[%s]");
    int count = Lists.stream(file, "rows", row -> rows.add(row, n));
    if (count != n) {
      String problem = Count.of(count, "row") + " for " + Count.of(n, "cast ballot");
      throw new Rejection(SHAPE, new Fault(file.name(), problem));
    }
    return rows;
  }

  private void add(Json row, int n) {
    List<Json> cells = row.get("elems").items();
    if (columns.get(0).pad().size() == n) {
      throw new Rejection(SHAPE, Faults.at(row, "more rows than the " + n + " that were cast"));
    } else if (cells.size() != columns.size()) {
      String problem = Count.of(cells.size(), "ciphertext") + " in place of " + columns.size();
      throw new Rejection(SHAPE, Faults.at(row, problem));
    }
    for (int j = 0; j < cells.size(); j++) {
      columns.get(j).add(cells.get(j));
    }
  }

  static RowsFile binary(InputFile file, Intake intake, int n, int W) {
    var rows = new RowsFile(file, intake, W, "column %s");
    Group group = intake.group();
    long size = 2L * n * W * Codec.elementBytes(group);
    return file.read(
        bytes -> {
          if (file.size() != size) {
            String shape = Count.of(n, "row") + " of width " + W;
            String problem = Count.of(file.size(), "byte") + ", but " + shape + " take " + size;
            throw new Rejection(SHAPE, new Fault(file.name(), problem));
          }
          rows.readBinary(new BufferedInputStream(bytes), group, n);
          return rows;
        });
  }

  private void readBinary(InputStream bytes, Group group, int n) throws IOException {
    int width = Codec.elementBytes(group);
    long position = 0;
    for (int row = 0; row < n; row++) {
      for (Intake.Pair pair : columns) {
        for (Intake.Column column : List.of(pair.pad(), pair.data())) {
          byte[] element = bytes.readNBytes(width);
          if (element.length < width || !Codec.isWellSpelled(group, element)) {
            throw new Malformed(file.name(), "byte " + position + ": not the start of an element");
          }
          column.add(element);
          position += width;
        }
      }
    }
  }

  /** The rows, once they have been admitted. */
  Ciphertexts rows() {
    return new Ciphertexts(
        columns.stream().map(column -> column.pad().elements()).toList(),
        columns.stream().map(column -> column.data().elements()).toList());
  }
}
