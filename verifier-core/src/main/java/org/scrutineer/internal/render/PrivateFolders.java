package org.scrutineer.internal.render;

import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Takes the user's folders out of a record, which is published. Of each path that the user gave,
 * only its last name is left.
 */
final class PrivateFolders {
  private final List<Path> named;

  /** Each of the folders, where it begins a longer path or ends a clause. */
  private final Pattern folders;

  PrivateFolders(List<Path> named) {
    this.named = named;
    Stream<Path> ofSystem =
        Stream.of("java.io.tmpdir", "user.home").map(System::getProperty).map(Path::of);
    String any =
        Stream.concat(named.stream().flatMap(PrivateFolders::around), ofSystem)
            .filter(folder -> folder.getNameCount() > 0)
            .map(Path::toString)
            .sorted(Comparator.comparing(String::length).reversed())
            .map(Pattern::quote)
            .collect(Collectors.joining("|"));
    folders = Pattern.compile("(?<![^\\s\"(])(?:" + any + ")(?:([/\\\\])|(?=[:,)\"]|$))");
  }

  /** The folder of a path, in each way that a message may spell it. */
  private static Stream<Path> around(Path path) {
    List<Path> spellings = new ArrayList<>(List.of(path, path.toAbsolutePath()));
    try {
      spellings.add(path.toRealPath());
    } catch (IOException e) {
      // What is not there has no other spelling.
    }
    return spellings.stream().map(Path::getParent).filter(Objects::nonNull);
  }

  /** A path or a message without them. */
  String hide(String text) {
    return folders.matcher(text).replaceAll(found -> found.group(1) == null ? "." : "");
  }

  /** The command as it would be typed in a shell. */
  String command(List<String> words) {
    return Stream.concat(Stream.of("scrutineer"), words.stream())
        .map(word -> quoted(lastName(word)))
        .collect(Collectors.joining(" "));
  }

  private String lastName(String word) {
    int start = word.startsWith("--") ? word.indexOf('=') + 1 : 0;
    try {
      Path path = Path.of(word.substring(start));
      boolean isPath = named.contains(path) && path.getFileName() != null;
      return isPath ? word.substring(0, start) + path.getFileName() : word;
    } catch (InvalidPathException e) {
      return word;
    }
  }

  private static String quoted(String word) {
    if (word.matches("[\\w@%+=:,./-]+")) {
      return word;
    }
    return File.separatorChar == '\\' ? '"' + word + '"' : "'" + word.replace("'", "'\\''") + "'";
  }
}
