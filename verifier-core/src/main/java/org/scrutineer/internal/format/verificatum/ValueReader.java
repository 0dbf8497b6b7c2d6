package org.scrutineer.internal.format.verificatum;

import static org.scrutineer.internal.format.verificatum.ByteTreeReader.HEADER_BYTES;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiFunction;
import org.scrutineer.internal.algebra.Admission;
import org.scrutineer.internal.algebra.Candidates;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.algebra.Scalars;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Rejection;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Limits;

/** Reads elements and scalars from a byte tree file. Each value has exactly one encoding. */
final class ValueReader {
  /** As a number of rows: as many as the first column has. */
  static final int ANY = -1;

  /** Reads the parts of one file in order. */
  @FunctionalInterface
  interface Layout<T> {
    T read(ValueReader in) throws IOException;
  }

  private final ByteTreeReader tree;
  private final Group group;
  private final String file;
  private final int numbers;
  private final int leafBytes;
  private final byte[] leaves;
  private final byte[] infinity;
  private final byte[] record;

  private ValueReader(ByteTreeReader tree, Group group, String file) {
    this.tree = tree;
    this.group = group;
    this.file = file;
    numbers = group instanceof CurveGroup ? 2 : 1;
    leafBytes = TreeWriter.leafBytes(group.p());
    leaves = new byte[numbers * leafBytes];
    infinity = new byte[leaves.length];
    Arrays.fill(infinity, (byte) 0xff);
    record = new byte[group.recordBytes()];
  }

  static <T> T read(InputFile file, Group group, Layout<T> layout) {
    long size = file.size();
    return file.read(
        bytes -> {
          var tree = new ByteTreeReader(bytes, size, file.name());
          T value = layout.read(new ValueReader(tree, group, file.name()));
          tree.end();
          return value;
        });
  }

  ValueReader node(int children) throws IOException {
    tree.node(children);
    return this;
  }

  int anyNode() throws IOException {
    return tree.anyNode(HEADER_BYTES);
  }

  Element element(String name) throws IOException {
    return element(name, Shape.SINGLE).get(0);
  }

  /** The tips of one element of this shape. */
  ElementVector element(String name, Shape shape) throws IOException {
    Candidates tips = group.candidates();
    for (int tip = 0; tip < shape.tips(); tip++) {
      openNodes(shape, tip);
      readElement(tips);
    }
    return admit(
            List.of(tips), (column, tip) -> new Fault(file, part(name, shape, tip) + outside()))
        .get(0);
  }

  ElementVector column(String name, int rows) throws IOException {
    return array(name, Shape.SINGLE, rows).get(0);
  }

  /** The columns of an array of this shape. */
  List<ElementVector> array(String name, Shape shape, int rows) throws IOException {
    List<Candidates> columns = new ArrayList<>();
    for (int tip = 0; tip < shape.tips(); tip++) {
      openNodes(shape, tip);
      int count = enterList(part(name, shape, tip), tip == 0 ? rows : columns.get(0).size());
      Limits.require((long) count * shape.tips(), Limits.ROWS, file, "the number of elements");
      Candidates column = group.candidates();
      for (int row = 0; row < count; row++) {
        readElement(column);
      }
      columns.add(column);
    }
    return admit(columns, (tip, row) -> new Fault(file, row, part(name, shape, tip) + outside()));
  }

  Scalar scalar(String name) throws IOException {
    return scalars(name, Shape.SINGLE).get(0);
  }

  /** The tips of one scalar of this shape. */
  ScalarVector scalars(String name, Shape shape) throws IOException {
    Scalars.Builder tips = group.scalars().builder();
    for (int tip = 0; tip < shape.tips(); tip++) {
      openNodes(shape, tip);
      if (!tips.tryAdd(readScalar())) {
        var fault = new Fault(file, part(name, shape, tip) + " is not in 0..q-1");
        throw new Rejection(VerificatumCheck.RANGE, fault);
      }
    }
    return tips.build();
  }

  ScalarVector scalarColumn(String name, int rows) throws IOException {
    enterList(name, rows);
    Scalars.Builder column = group.scalars().builder();
    List<Fault> faults = new ArrayList<>();
    for (int row = 0; row < rows && faults.size() <= Stage.LISTED; row++) {
      if (!column.tryAdd(readScalar())) {
        faults.add(new Fault(file, row, name + " is not in 0..q-1"));
      }
    }
    if (!faults.isEmpty()) {
      throw new Rejection(VerificatumCheck.RANGE, faults);
    }
    return column.build();
  }

  BitSet booleans(int count) throws IOException {
    byte[] bytes = tree.leaf(count);
    var flags = new BitSet();
    for (int i = 0; i < count; i++) {
      if (bytes[i] != 0 && bytes[i] != 1) {
        throw tree.malformed("flag " + i + " is neither 0 nor 1");
      }
      flags.set(i, bytes[i] == 1);
    }
    return flags;
  }

  private void openNodes(Shape shape, int tip) throws IOException {
    for (int children : shape.nodesBefore(tip)) {
      tree.node(children);
    }
  }

  private int enterList(String name, int rows) throws IOException {
    int found = anyNode();
    if (found == 0 || (rows != ANY && found != rows)) {
      String wanted = rows == ANY ? "at least 1" : String.valueOf(rows);
      throw new Rejection(
          VerificatumCheck.LENGTH,
          new Fault(file, name + " has " + found + " rows, where there must be " + wanted));
    }
    return found;
  }

  /** Read without its sign, a negative number lies above q. */
  private byte[] readScalar() throws IOException {
    return tree.leaf(TreeWriter.leafBytes(group.q()));
  }

  private void readElement(Candidates column) throws IOException {
    if (numbers > 1) {
      tree.node(numbers);
    }
    int width = group.numberBytes();
    int signBytes = leafBytes - width;
    boolean fits = true;
    for (int i = 0; i < numbers; i++) {
      tree.leaf(leaves, i * leafBytes, leafBytes);
      // Without a sign byte, a negative number reads as one above p and fails membership.
      fits &= FixedWidth.isZero(leaves, i * leafBytes, signBytes);
      System.arraycopy(leaves, i * leafBytes + signBytes, record, i * width, width);
    }
    if (numbers > 1 && Arrays.equals(leaves, infinity)) {
      column.addIdentity();
    } else if (fits) {
      column.add(record, 0);
    } else {
      column.addNonMember();
    }
  }

  private List<ElementVector> admit(
      List<Candidates> columns, BiFunction<Integer, Integer, Fault> faultAt) {
    Admission admission = group.admit(columns);
    if (!admission.allMembers()) {
      throw new Rejection(VerificatumCheck.MEMBER, admission.first(Stage.LISTED + 1, faultAt));
    }
    return admission.columns();
  }

  private static String part(String name, Shape shape, int tip) {
    return shape.tips() == 1 ? name : "column " + tip + " of " + name;
  }

  private String outside() {
    return " is not a member of the group " + group.name();
  }
}
