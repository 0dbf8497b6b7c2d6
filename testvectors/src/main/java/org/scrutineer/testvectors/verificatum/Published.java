package org.scrutineer.testvectors.verificatum;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.format.verificatum.Marshalled;
import org.scrutineer.internal.format.verificatum.Shape;
import org.scrutineer.internal.format.verificatum.TreeWriter;
import org.scrutineer.testvectors.verificatum.MixNet.Lists;

/** Writes a session's key and input as {@code vmnc} would, for an authority to publish. */
enum Published {
  RAW,
  HEX,
  /** For modular groups only, and a key of one part. */
  JSON,
  SEQJSON;

  void writeKey(Path file, MixNet net, Lists lists) throws IOException {
    Group group = lists.y().group();
    Marshalled.NamedGroup named = Marshalled.group("the group", net.groupText, group.compute());
    ElementVector key =
        ElementVector.concat(List.of(group.generator().repeat(net.kappa), lists.y()));
    ByteTree tree =
        ByteTree.of(
            out -> {
              out.node(2);
              if (net.kappa == 1) {
                out.subtree(named.tree());
              } else {
                out.node(2).leaf("com.verificatum.arithm.PPGroup").node(2).node(1);
                out.subtree(named.tree()).shaped(Shape.of(net.kappa), part -> out.leaf(0));
              }
              out.element(net.session().key(), key);
            });
    switch (this) {
      case RAW -> Files.write(file, tree.bytes());
      case HEX -> Files.writeString(file, hex(tree));
      case SEQJSON -> Files.writeString(file, json(tree));
      case JSON ->
          Files.writeString(
              file,
              "{\"g\":\"%s\",\"p\":\"%s\",\"q\":\"%s\",\"y\":\"%s\",\"encoding\":\"%s\"}"
                  .formatted(
                      key.get(0).x(), group.p(), group.q(), key.get(1).x(), named.encoding()));
    }
  }

  void writeList(Path file, MixNet net, Ciphertexts list) throws IOException {
    Shape shape = net.session().ciphertext();
    List<ElementVector> columns = list.columns();
    Stream<ByteTree> rows =
        IntStream.range(0, list.size())
            .mapToObj(
                row ->
                    ByteTree.of(
                        out -> out.shaped(shape, tip -> out.element(columns.get(tip).get(row)))));
    switch (this) {
      case RAW -> Files.write(file, TreeWriter.bytesOf(out -> out.array(shape, columns)));
      case HEX -> Files.writeString(file, lines(rows.map(Published::hex)));
      case SEQJSON -> Files.writeString(file, array(rows.map(Published::json)));
      case JSON ->
          Files.writeString(
              file, lines(IntStream.range(0, list.size()).mapToObj(row -> decimals(list, row))));
    }
  }

  private static String decimals(Ciphertexts list, int row) {
    List<String> objects =
        IntStream.range(0, list.width())
            .mapToObj(
                j ->
                    "{\"alpha\":\"%s\",\"beta\":\"%s\"}"
                        .formatted(list.a().get(j).get(row).x(), list.b().get(j).get(row).x()))
            .toList();
    return objects.size() == 1 ? objects.get(0) : array(objects.stream());
  }

  private static String hex(ByteTree tree) {
    return HexFormat.of().formatHex(tree.bytes());
  }

  private static String json(ByteTree tree) {
    return tree.children().isEmpty()
        ? '"' + HexFormat.of().formatHex(tree.leaf()) + '"'
        : array(tree.children().stream().map(Published::json));
  }

  private static String array(Stream<String> items) {
    return items.collect(Collectors.joining(",", "[", "]"));
  }

  private static String lines(Stream<String> lines) {
    return lines.collect(Collectors.joining("\n", "", "\n"));
  }
}
