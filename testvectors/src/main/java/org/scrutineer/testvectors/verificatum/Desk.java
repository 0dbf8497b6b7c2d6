package org.scrutineer.testvectors.verificatum;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.internal.format.verificatum.FiatShamir;
import org.scrutineer.internal.format.verificatum.Marshalled;
import org.scrutineer.internal.format.verificatum.Session;
import org.scrutineer.internal.format.verificatum.Shape;
import org.scrutineer.internal.format.verificatum.TreeWriter;
import org.scrutineer.testvectors.Workbench;

/** What all the parties of a session work with: its group, its hashes and its directory. */
record Desk(
    Path directory,
    Session session,
    Group group,
    int encoding,
    FiatShamir hashes,
    Workbench bench) {

  static Desk of(MixNet net, Path directory, Workbench bench) {
    Marshalled.NamedGroup named = Marshalled.group("the group", net.groupText, bench.compute());
    Session session = net.session();
    var hashes = new FiatShamir(session, named);
    return new Desk(directory, session, named.group(), named.encoding(), hashes, bench);
  }

  static String fileOf(int party, String kind) {
    return String.format(Locale.ROOT, "proofs/%s%02d.bt", kind, party);
  }

  void write(String file, Consumer<TreeWriter> content) throws IOException {
    try (var out = new BufferedOutputStream(Files.newOutputStream(directory.resolve(file)))) {
      content.accept(new TreeWriter(bytes -> put(out, bytes)));
    }
  }

  void write(int party, String kind, Consumer<TreeWriter> content) throws IOException {
    write(fileOf(party, kind), content);
  }

  void writeList(String file, Ciphertexts list) throws IOException {
    write(file, tree -> tree.array(session.ciphertext(), list.columns()));
  }

  void writeText(String file, Object value) throws IOException {
    Files.writeString(directory.resolve(file), value.toString());
  }

  void writeFlags(String file, int count, IntPredicate isSet) throws IOException {
    byte[] flags = new byte[count];
    IntStream.range(0, count).filter(isSet).forEach(i -> flags[i] = 1);
    write(file, tree -> tree.leaf(flags));
  }

  Scalar challenge(byte[] seed, Consumer<TreeWriter> commitment) {
    return group.scalars().reduce(hashes.challenge(seed, commitment));
  }

  void scalar(TreeWriter tree, Scalar value) {
    tree.leaf(FixedWidth.of(TreeWriter.leafBytes(group.q()), value.value()));
  }

  void scalars(TreeWriter tree, Shape shape, ScalarVector tips) {
    tree.shaped(shape, tip -> scalar(tree, tips.get(tip)));
  }

  void scalarColumn(TreeWriter tree, ScalarVector column) {
    tree.node(column.size());
    column.forEach(value -> scalar(tree, value));
  }

  private static void put(OutputStream out, byte[] bytes) {
    try {
      out.write(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
