package org.scrutineer.testvectors.verificatum;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.format.verificatum.TreeWriter;

/** A small byte tree in memory, which can be changed in ways that no element or scalar allows. */
final class ByteTree {
  private final List<ByteTree> children = new ArrayList<>();
  private byte @Nullable [] leaf;

  private ByteTree() {}

  static ByteTree read(Path file) throws IOException {
    return parse(ByteBuffer.wrap(Files.readAllBytes(file)));
  }

  static ByteTree of(Consumer<TreeWriter> content) {
    return parse(ByteBuffer.wrap(TreeWriter.bytesOf(content)));
  }

  private static ByteTree parse(ByteBuffer in) {
    var tree = new ByteTree();
    boolean isLeaf = in.get() == 1;
    int count = in.getInt();
    if (isLeaf) {
      tree.leaf = new byte[count];
      in.get(tree.leaf);
    } else {
      IntStream.range(0, count).forEach(i -> tree.children.add(parse(in)));
    }
    return tree;
  }

  /** The subtree that these child indices lead to. */
  ByteTree at(int... path) {
    ByteTree tree = this;
    for (int index : path) {
      tree = tree.children.get(index);
    }
    return tree;
  }

  List<ByteTree> children() {
    return children;
  }

  byte[] leaf() {
    return Objects.requireNonNull(leaf);
  }

  void setLeaf(byte[] data) {
    leaf = data;
  }

  BigInteger number() {
    return new BigInteger(leaf());
  }

  /** Changes the number in this leaf, and keeps the leaf's length. */
  void change(UnaryOperator<BigInteger> change) {
    int length = leaf().length;
    leaf = FixedWidth.of(length, change.apply(number()).mod(BigInteger.ONE.shiftLeft(8 * length)));
  }

  void writeTo(TreeWriter out) {
    if (leaf != null) {
      out.leaf(leaf);
    } else {
      out.node(children.size());
      children.forEach(child -> child.writeTo(out));
    }
  }

  byte[] bytes() {
    return TreeWriter.bytesOf(this::writeTo);
  }
}
