package org.scrutineer.testvectors.swisspost;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Writes XML in its canonical form, so that the text itself is what a signature covers. No text
 * here needs escaping.
 */
final class Tag {
  private Tag() {}

  static String tag(String name, Object... content) {
    return Stream.of(content)
        .map(String::valueOf)
        .collect(joining("", "<" + name + ">", "</" + name.split(" ", 2)[0] + ">"));
  }

  static String each(int count, IntFunction<String> element) {
    return IntStream.range(0, count).mapToObj(element).collect(joining());
  }

  static void write(Path file, String root) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, Signer.PROLOG + root);
  }
}
