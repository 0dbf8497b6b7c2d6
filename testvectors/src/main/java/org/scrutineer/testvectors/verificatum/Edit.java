package org.scrutineer.testvectors.verificatum;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.scrutineer.internal.algebra.Group;
import org.scrutineer.testvectors.Case;

/** A change to a session that has been written, with the auxsid {@code default}. */
@FunctionalInterface
interface Edit {
  String DIRECTORY = "nizkp/default/";

  void apply(Path folder, Group group) throws IOException;

  /** Writes the session, and then changes it. */
  default Case.Writer after(MixNet net) {
    return (folder, bench) -> apply(folder, net.write(folder, bench).y().group());
  }

  static Edit tree(String file, BiConsumer<ByteTree, Group> change) {
    return (folder, group) -> {
      Path path = folder.resolve(DIRECTORY + file);
      ByteTree tree = ByteTree.read(path);
      change.accept(tree, group);
      Files.write(path, tree.bytes());
    };
  }

  /** Changes the number in the leaf at this path. */
  static Edit number(String file, BiFunction<BigInteger, Group, BigInteger> change, int... path) {
    return tree(file, (tree, group) -> tree.at(path).change(x -> change.apply(x, group)));
  }

  static Edit bytes(String file, UnaryOperator<byte[]> change) {
    return (folder, group) -> {
      Path path = folder.resolve(DIRECTORY + file);
      Files.write(path, change.apply(Files.readAllBytes(path)));
    };
  }

  static Edit text(String file, String content) {
    return (folder, group) -> Files.writeString(folder.resolve(DIRECTORY + file), content);
  }

  static Edit delete(String file) {
    return (folder, group) -> Files.delete(folder.resolve(DIRECTORY + file));
  }

  static Edit info(UnaryOperator<String> change) {
    return (folder, group) -> {
      Path path = folder.resolve("protInfo.xml");
      Files.writeString(path, change.apply(Files.readString(path)));
    };
  }

  static Edit field(String name, String value) {
    return info(xml -> xml.replaceFirst("<" + name + ">[^<]*", "<" + name + ">" + value));
  }
}
