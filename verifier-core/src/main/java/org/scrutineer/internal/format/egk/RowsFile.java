package org.scrutineer.internal.format.egk;

import static org.scrutineer.internal.format.egk.EgkCheck.SHAPE;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.check.Rejection;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.Tape;
import org.scrutineer.internal.read.Columns;
import org.scrutineer.internal.read.Layout;
import org.scrutineer.internal.read.Origin;

/**
 * The output rows of a mix, on their way through the membership test. An element has one spelling,
 * so a second form of the rows is only compared with the first, and not decoded again.
 */
final class RowsFile {
  private final Codec codec;
  private final int n;
  private final int W;
  private final List<CiphertextColumn> columns;
  private final BitSet differing = new BitSet();

  /** Takes the spellings of the ciphertexts in one row. */
  @FunctionalInterface
  private interface Sink {
    void accept(int row, List<byte[]> elements);
  }

  /** Reads n rows of width W from whichever forms are there. */
  RowsFile(InputFile binary, InputFile json, Codec codec, Columns owner, int n, int W) {
    this.codec = codec;
    this.n = n;
    this.W = W;
    boolean isBinary = binary.exists();
    IntFunction<Origin> origin =
        j ->
            isBinary
                ? Origin.in(binary.name(), "row #, column " + j)
                : Origin.in(json.name(), "$.rows[#].elems[" + j + "]");
    columns =
        IntStream.range(0, W)
            .mapToObj(origin)
            .map(place -> new CiphertextColumn(owner, codec, place))
            .toList();
    if (!isBinary) {
      readJson(json, (row, elements) -> keep(elements));
    } else if (!json.exists()) {
      readBinary(binary, (row, elements) -> keep(elements));
    } else {
      Tape digests = codec.group().compute().spool().newTape(Hashes.BYTES);
      readBinary(
          binary,
          (row, elements) -> {
            keep(elements);
            digests.append(digest(elements));
          });
      readJson(
          json,
          (row, elements) ->
              differing.set(row, !Arrays.equals(digest(elements), digests.read(row, row + 1))));
    }
  }

  /** The rows, once they have been admitted. */
  Ciphertexts rows() {
    return new Ciphertexts(
        columns.stream().map(column -> column.pad().all()).toList(),
        columns.stream().map(column -> column.data().all()).toList());
  }

  /** The rows in which the two forms differ. */
  BitSet differing() {
    return differing;
  }

  private void keep(List<byte[]> elements) {
    for (int j = 0; j < W; j++) {
      columns.get(j).add(elements.get(j));
    }
  }

  private static byte[] digest(List<byte[]> elements) {
    return HashFunction.SHA_256.of(elements.toArray(byte[][]::new));
  }

  private void readJson(InputFile file, Sink sink) {
    var next = new AtomicInteger();
    new Layout()
        .items(
            "rows",
            row -> {
              Rejection.unless(
                  next.get() < n, SHAPE, row, "more rows than the " + n + " that were cast");
              sink.accept(next.getAndIncrement(), elementsOf(row));
            })
        .read(file);
    int count = next.get();
    if (count != n) {
      String problem = Count.of(count, "row") + " for " + Count.of(n, "cast ballot");
      throw new Rejection(SHAPE, file.name(), problem);
    }
  }

  private List<byte[]> elementsOf(Json row) {
    List<Json> cells = row.get("elems").items();
    if (cells.size() != W) {
      String problem = Count.of(cells.size(), "ciphertext") + " in place of " + W;
      throw new Rejection(SHAPE, row, problem);
    }
    return cells.stream().map(codec::ciphertext).toList();
  }

  private void readBinary(InputFile file, Sink sink) {
    long size = 2L * n * W * codec.encoding().width();
    file.read(
        bytes -> {
          if (file.size() != size) {
            String shape = Count.of(n, "row") + " of width " + W;
            String problem = Count.of(file.size(), "byte") + ", but " + shape + " take " + size;
            throw new Rejection(SHAPE, file.name(), problem);
          }
          var buffered = new BufferedInputStream(bytes);
          for (int row = 0; row < n; row++) {
            sink.accept(row, nextRow(buffered, file, row));
          }
          return n;
        });
  }

  private List<byte[]> nextRow(InputStream bytes, InputFile file, int row) throws IOException {
    int width = codec.encoding().width();
    List<byte[]> cells = new ArrayList<>(W);
    while (cells.size() < W) {
      byte[] cell = bytes.readNBytes(2 * width);
      for (int at = 0; at < cell.length; at += width) {
        if (!codec.encoding().isWellFormed(cell, at)) {
          long position = ((long) W * row + cells.size()) * cell.length + at;
          throw new Malformed(file.name(), "byte " + position + ": not the start of an element");
        }
      }
      cells.add(cell);
    }
    return cells;
  }
}
