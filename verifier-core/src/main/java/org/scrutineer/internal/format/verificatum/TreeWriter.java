package org.scrutineer.internal.format.verificatum;

import static org.scrutineer.internal.format.verificatum.ByteTreeReader.HEADER_BYTES;
import static org.scrutineer.internal.format.verificatum.ByteTreeReader.LEAF;
import static org.scrutineer.internal.format.verificatum.ByteTreeReader.NODE;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.hash.HashLog;

/** Writes a byte tree top down, as a rule into a hash. A node is followed by its children. */
public final class TreeWriter {
  private final Consumer<byte[]> sink;
  private final Consumer<String> names;

  public TreeWriter(Consumer<byte[]> sink) {
    this.sink = sink;
    this.names = name -> {};
  }

  TreeWriter(HashLog.Input input) {
    this.sink = input::put;
    this.names = input::part;
  }

  /** Names what is written next, for a trace. */
  public TreeWriter named(String part) {
    names.accept(part);
    return this;
  }

  /** The length of a leaf that holds a number below m, in two's complement. */
  public static int leafBytes(BigInteger m) {
    return m.bitLength() / 8 + 1;
  }

  /** A small tree in memory. */
  public static byte[] bytesOf(Consumer<TreeWriter> content) {
    var bytes = new ByteArrayOutputStream();
    content.accept(new TreeWriter(bytes::writeBytes));
    return bytes.toByteArray();
  }

  /** Writes a tree that is already in bytes. */
  public TreeWriter subtree(byte[] tree) {
    sink.accept(tree);
    return this;
  }

  public TreeWriter node(int children) {
    sink.accept(ByteBuffer.allocate(HEADER_BYTES).put((byte) NODE).putInt(children).array());
    return this;
  }

  public TreeWriter leaf(byte[] data) {
    sink.accept(ByteBuffer.allocate(HEADER_BYTES).put((byte) LEAF).putInt(data.length).array());
    sink.accept(data);
    return this;
  }

  public TreeWriter leaf(String text) {
    return leaf(text.getBytes(StandardCharsets.UTF_8));
  }

  public TreeWriter leaf(int number) {
    return leaf(FixedWidth.word(number));
  }

  public TreeWriter element(Element element) {
    return elements(element.asVector(), new Range(0, 1));
  }

  public TreeWriter element(Shape shape, ElementVector tips) {
    return shaped(shape, tip -> element(tips.get(tip)));
  }

  public TreeWriter column(ElementVector column) {
    node(column.size());
    for (Range chunk : column.chunks()) {
      elements(column, chunk);
    }
    return this;
  }

  public TreeWriter array(Shape shape, List<ElementVector> columns) {
    return shaped(shape, tip -> column(columns.get(tip)));
  }

  /** Writes the nodes of a shape, and has the caller write each tip. */
  public TreeWriter shaped(Shape shape, IntConsumer writeTip) {
    for (int tip = 0; tip < shape.tips(); tip++) {
      shape.nodesBefore(tip).forEach(this::node);
      writeTip.accept(tip);
    }
    return this;
  }

  private TreeWriter elements(ElementVector column, Range rows) {
    var encoding = new LeafEncoding(column.group());
    byte[] leaves = encoding.encode(column, rows);
    int length = encoding.leafBytes();
    int numbers = column.group().numbers();
    ByteBuffer out =
        ByteBuffer.allocate(leaves.length + rows.size() * (2 * numbers - 1) * HEADER_BYTES);
    for (int i = 0; i < rows.size() * numbers; i++) {
      if (numbers > 1 && i % numbers == 0) {
        out.put((byte) NODE).putInt(numbers);
      }
      out.put((byte) LEAF).putInt(length).put(leaves, i * length, length);
    }
    return subtree(out.array());
  }
}
