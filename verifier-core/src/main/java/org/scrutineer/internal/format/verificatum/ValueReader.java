package org.scrutineer.internal.format.verificatum;

import static org.scrutineer.internal.format.verificatum.VerificatumCheck.ENCODING;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.LENGTH;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.MEMBER;
import static org.scrutineer.internal.format.verificatum.VerificatumCheck.RANGE;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Rejection;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.read.Columns;
import org.scrutineer.internal.read.ElementColumn;
import org.scrutineer.internal.read.Origin;
import org.scrutineer.internal.read.Rules;
import org.scrutineer.internal.read.ScalarColumn;

/** Reads elements and scalars from a byte tree file. Each value has exactly one encoding. */
public final class ValueReader {
  /** As a number of rows: as many as the first column has. */
  static final int ANY = -1;

  /** Reads the parts of one file in order. */
  @FunctionalInterface
  public interface Parser<T> {
    T read(ValueReader in) throws IOException;
  }

  private final ByteTreeReader tree;
  private final Group group;
  private final String file;
  private final Columns columns;
  private final LeafEncoding encoding;
  private final int leafBytes;
  private final byte[] leaves;

  private ValueReader(ByteTreeReader tree, Group group, String file, Stage stage) {
    this.tree = tree;
    this.group = group;
    this.file = file;
    columns =
        new Columns(
            stage,
            new Rules(
                ENCODING,
                LENGTH,
                MEMBER,
                "not a member of the group " + group.name(),
                RANGE,
                "not in 0..q-1"));
    encoding = new LeafEncoding(group);
    leafBytes = encoding.leafBytes();
    leaves = new byte[encoding.width()];
  }

  /** Reads a file, or records in the stage what is wrong with it. */
  static <T> Optional<T> read(InputFile file, Group group, Stage stage, Parser<T> parser) {
    return stage.attemptAlone(
        ENCODING,
        () ->
            ByteTreeReader.read(
                file,
                tree -> {
                  T value = parser.read(new ValueReader(tree, group, file.name(), stage));
                  tree.end();
                  return value;
                }));
  }

  public ValueReader node(int children) throws IOException {
    tree.node(children);
    return this;
  }

  int anyNode() throws IOException {
    return tree.anyNode();
  }

  /** Whether these bytes come next. */
  boolean matches(byte[] subtree) throws IOException {
    return tree.matches(subtree);
  }

  public Element element(String name) throws IOException {
    return element(name, Shape.SINGLE).get(0);
  }

  /** The tips of one element of this shape. */
  ElementVector element(String name, Shape shape) throws IOException {
    ElementColumn tips = columns.elements(encoding, ofTips(name, shape));
    for (int tip = 0; tip < shape.tips(); tip++) {
      openNodes(shape, tip);
      readElement(tips);
    }
    columns.admitOrStop();
    return tips.all();
  }

  public ElementVector column(String name, int rows) throws IOException {
    return array(name, Shape.SINGLE, rows).get(0);
  }

  /** The columns of an array of this shape. */
  List<ElementVector> array(String name, Shape shape, int rows) throws IOException {
    List<ElementColumn> list = new ArrayList<>();
    for (int tip = 0; tip < shape.tips(); tip++) {
      openNodes(shape, tip);
      int count = enterList(part(name, shape, tip), tip == 0 ? rows : list.get(0).size());
      Limits.require((long) count * shape.tips(), Limits.ROWS, file, "the number of elements");
      ElementColumn column = columns.elements(encoding, Origin.named(file, part(name, shape, tip)));
      for (int row = 0; row < count; row++) {
        readElement(column);
      }
      list.add(column);
    }
    columns.admitOrStop();
    return list.stream().map(ElementColumn::all).toList();
  }

  public Scalar scalar(String name) throws IOException {
    return scalars(name, Shape.SINGLE).get(0);
  }

  /** The tips of one scalar of this shape. */
  ScalarVector scalars(String name, Shape shape) throws IOException {
    ScalarColumn tips = columns.scalars(group.scalars(), ofTips(name, shape));
    for (int tip = 0; tip < shape.tips(); tip++) {
      openNodes(shape, tip);
      tips.add(readScalar());
    }
    columns.admitOrStop();
    return tips.all();
  }

  ScalarVector scalarColumn(String name, int rows) throws IOException {
    enterList(name, rows);
    ScalarColumn column = columns.scalars(group.scalars(), Origin.named(file, name));
    for (int row = 0; row < rows; row++) {
      column.add(readScalar());
    }
    columns.admitOrStop();
    return column.all();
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
          file,
          name + " has " + found + " rows, where there must be " + wanted);
    }
    return found;
  }

  /** Read without its sign, a negative number lies above q. */
  private byte[] readScalar() throws IOException {
    return tree.leaf(TreeWriter.leafBytes(group.q()));
  }

  private void readElement(ElementColumn column) throws IOException {
    if (leaves.length > leafBytes) {
      tree.node(leaves.length / leafBytes);
    }
    for (int at = 0; at < leaves.length; at += leafBytes) {
      tree.leaf(leaves, at, leafBytes);
    }
    column.add(leaves, 0);
  }

  private Origin ofTips(String name, Shape shape) {
    return Origin.byRow(
        (tip, problem) -> new Fault(file, part(name, shape, tip) + " is " + problem));
  }

  private static String part(String name, Shape shape, int tip) {
    return shape.tips() == 1 ? name : "column " + tip + " of " + name;
  }
}
