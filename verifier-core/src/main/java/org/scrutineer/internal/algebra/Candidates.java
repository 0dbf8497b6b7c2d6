package org.scrutineer.internal.algebra;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.input.Tape;

/** A column of values that claim to be members, on their way to {@link Group#admit}. */
public final class Candidates {
  private final Group group;

  /** For a column that is written in short: what turns its entries into records. */
  private final Optional<UnaryOperator<byte[]>> recovery;

  private final Tape tape;

  Candidates(Group group, Optional<UnaryOperator<byte[]>> recovery) {
    this.group = group;
    this.recovery = recovery;
    this.tape = group.newTape();
  }

  public int size() {
    return tape.size();
  }

  /** Adds a residue, or x and then y, big-endian at the width of p. Zeros are not infinity. */
  public void add(byte[] source, int offset) {
    requireForm(false);
    if (FixedWidth.isZero(source, offset, group.recordBytes())) {
      addNonMember();
    } else {
      tape.append(source, offset, group.recordBytes());
    }
  }

  /** Adds a residue, or x and y, of any size and sign. */
  public void add(BigInteger... numbers) {
    Sizes.requireEqual(numbers.length * group.numberBytes(), group.recordBytes());
    if (Arrays.stream(numbers).allMatch(n -> n.signum() >= 0 && n.compareTo(group.p()) < 0)) {
      add(FixedWidth.of(group.numberBytes(), numbers), 0);
    } else {
      addNonMember();
    }
  }

  /** Adds a point by its x, at the width of p, and the parity of its y. */
  public void addCompressed(boolean odd, byte[] source, int offset) {
    byte[] record = new byte[group.recordBytes()];
    System.arraycopy(source, offset, record, 0, group.numberBytes());
    record[record.length - 1] = odd ? CurveGroup.ODD : CurveGroup.EVEN;
    addShort(record);
  }

  /** Adds an entry for this column's recovery. */
  void addShort(byte[] entry) {
    requireForm(true);
    tape.append(entry);
  }

  public void addIdentity() {
    tape.append(group.identity().record());
  }

  /** Holds the place of a value that is plainly no member: all ones is never below p. */
  public void addNonMember() {
    tape.append(FixedWidth.allOnes(group.recordBytes()));
  }

  /**
   * The columns, with the points of all short ones recovered in shared batches. They must not leave
   * this package before their records have been tested.
   */
  static List<ElementVector> unchecked(List<Candidates> columns) {
    List<ElementVector> vectors = new ArrayList<>();
    Map<UnaryOperator<byte[]>, List<Integer>> alike = new LinkedHashMap<>();
    for (Candidates column : columns) {
      column.recovery.ifPresent(
          how -> alike.computeIfAbsent(how, any -> new ArrayList<>()).add(vectors.size()));
      vectors.add(ElementVector.on(column.group, column.tape));
    }
    alike.forEach(
        (recovery, places) -> {
          ElementVector written = ElementVector.concat(places.stream().map(vectors::get).toList());
          ElementVector points =
              written
                  .group()
                  .computeRows(
                      written.size(),
                      ElementVector.CHUNK_ROWS,
                      rows -> recovery.apply(written.records(rows)));
          int start = 0;
          for (int i : places) {
            int end = start + columns.get(i).size();
            vectors.set(i, points.slice(start, end));
            start = end;
          }
        });
    return vectors;
  }

  private void requireForm(boolean wanted) {
    if (recovery.isPresent() != wanted) {
      throw new IllegalStateException("compressed and plain points in one column");
    }
  }
}
