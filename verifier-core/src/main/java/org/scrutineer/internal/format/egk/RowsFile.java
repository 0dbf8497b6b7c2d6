package org.scrutineer.internal.format.egk;

import static org.scrutineer.internal.format.egk.EgkCheck.SHAPE;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Rejection;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.format.egk.Intake.Origin;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.Sha256;
import org.scrutineer.internal.input.Tape;

/**
 * The output rows of a mix, on their way through an {@link Intake}. An element has one spelling, so
 * a second form of the rows is only compared with the first, and not decoded again.
 */
final class RowsFile {
  private final Group group;
  private final int n;
  private final int W;
  private final List<Intake.Pair> columns;
  private final BitSet differing = new BitSet();

  /** Takes the spellings in one row: each pad, then its data. */
  @FunctionalInterface
  private interface Sink {
    void accept(int row, List<byte[]> elements);
  }

  /** Reads n rows of width W from whichever forms are there. */
  RowsFile(InputFile binary, InputFile json, Intake intake, int n, int W) {
    this.group = intake.group();
    this.n = n;
    this.W = W;
    boolean isBinary = binary.exists();
    IntFunction<Origin> origin =
        j ->
            isBinary
                ? Origin.in(binary, "column " + j)
                : Origin.in(json, "$.rows[#].elems[" + j + "]");
    columns = IntStream.range(0, W).mapToObj(origin).map(intake::pair).toList();
    if (!isBinary) {
      readJson(json, (row, elements) -> keep(elements));
    } else if (!json.exists()) {
      readBinary(binary, (row, elements) -> keep(elements));
    } else {
      Tape digests = group.compute().spool().newTape(Hashes.BYTES);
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
        columns.stream().map(column -> column.pad().elements()).toList(),
        columns.stream().map(column -> column.data().elements()).toList());
  }

  /** The rows in which the two forms differ. */
  BitSet differing() {
    return differing;
  }

  private void keep(List<byte[]> elements) {
    for (int j = 0; j < W; j++) {
      columns.get(j).pad().add(elements.get(2 * j));
      columns.get(j).data().add(elements.get(2 * j + 1));
    }
  }

  private static byte[] digest(List<byte[]> elements) {
    MessageDigest digest = Sha256.newDigest();
    elements.forEach(digest::update);
    return digest.digest();
  }

  private void readJson(InputFile file, Sink sink) {
    var next = new AtomicInteger();
    int count =
        Lists.stream(
            file,
            "rows",
            row -> {
              if (next.get() == n) {
                String problem = "more rows than the " + n + " that were cast";
                throw new Rejection(SHAPE, Faults.at(row, problem));
              }
              sink.accept(next.getAndIncrement(), elementsOf(row));
            });
    if (count != n) {
      String problem = Count.of(count, "row") + " for " + Count.of(n, "cast ballot");
      throw new Rejection(SHAPE, new Fault(file.name(), problem));
    }
  }

  private List<byte[]> elementsOf(Json row) {
    List<Json> cells = row.get("elems").items();
    if (cells.size() != W) {
      String problem = Count.of(cells.size(), "ciphertext") + " in place of " + W;
      throw new Rejection(SHAPE, Faults.at(row, problem));
    }
    List<byte[]> elements = new ArrayList<>(2 * W);
    for (Json cell : cells) {
      elements.add(Codec.element(group, cell.get("pad")));
      elements.add(Codec.element(group, cell.get("data")));
    }
    return elements;
  }

  private void readBinary(InputFile file, Sink sink) {
    long size = 2L * n * W * Codec.elementBytes(group);
    file.read(
        bytes -> {
          if (file.size() != size) {
            String shape = Count.of(n, "row") + " of width " + W;
            String problem = Count.of(file.size(), "byte") + ", but " + shape + " take " + size;
            throw new Rejection(SHAPE, new Fault(file.name(), problem));
          }
          var buffered = new BufferedInputStream(bytes);
          for (int row = 0; row < n; row++) {
            sink.accept(row, nextRow(buffered, file, row));
          }
          return n;
        });
  }

  private List<byte[]> nextRow(InputStream bytes, InputFile file, int row) throws IOException {
    int width = Codec.elementBytes(group);
    List<byte[]> elements = new ArrayList<>(2 * W);
    while (elements.size() < 2 * W) {
      byte[] element = bytes.readNBytes(width);
      if (element.length < width || !Codec.isWellSpelled(group, element)) {
        long position = (2L * W * row + elements.size()) * width;
        throw new Malformed(file.name(), "byte " + position + ": not the start of an element");
      }
      elements.add(element);
    }
    return elements;
  }
}
