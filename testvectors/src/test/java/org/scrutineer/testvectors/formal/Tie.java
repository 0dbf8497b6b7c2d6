package org.scrutineer.testvectors.formal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.scrutineer.internal.base.FixedWidth;
import org.scrutineer.testvectors.Cli;

/**
 * The lines of spec/formal/tie.txt, which Coq has computed. Each is a name and some lists of
 * numbers.
 */
record Tie(String name, List<List<BigInteger>> lists) {
  static final List<Tie> ALL = read();

  private static List<Tie> read() {
    try (Stream<String> lines = Files.lines(Cli.ROOT.resolve("spec/formal/tie.txt"))) {
      return lines
          .map(line -> line.split(" \\|", -1))
          .map(parts -> new Tie(parts[0], Stream.of(parts).skip(1).map(Tie::numbers).toList()))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<BigInteger> numbers(String text) {
    return Stream.of(text.split(" ", -1))
        .filter(word -> !word.isEmpty())
        .map(word -> new BigInteger(word, 16))
        .toList();
  }

  static List<Tie> named(String name) {
    List<Tie> lines = ALL.stream().filter(line -> line.name.equals(name)).toList();
    assertThat(lines).isNotEmpty();
    return lines;
  }

  int number(int list, int index) {
    return lists.get(list).get(index).intValueExact();
  }

  byte[] bytes(int list) {
    return FixedWidth.of(1, lists.get(list).toArray(BigInteger[]::new));
  }
}
