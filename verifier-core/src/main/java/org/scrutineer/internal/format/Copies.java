package org.scrutineer.internal.format;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.scrutineer.internal.input.InputFile;

/**
 * Leaves out the copies that desktops make, where a format reads every file of a kind. A copy has
 * the bytes of a file with a shorter path, and either that file's own name or one that no program
 * would give.
 */
public final class Copies {
  private static final Pattern PROGRAMS_NAME = Pattern.compile("[\\w-]+\\.\\w+");

  private Copies() {}

  public static List<InputFile> without(List<InputFile> files) {
    Map<String, Long> named =
        files.stream().collect(Collectors.groupingBy(InputFile::ownName, Collectors.counting()));
    Predicate<InputFile> plain =
        file ->
            PROGRAMS_NAME.matcher(file.ownName()).matches()
                && named.getOrDefault(file.ownName(), 0L) == 1;
    if (files.stream().allMatch(plain)) {
      return files;
    }
    Set<String> seen = new HashSet<>();
    Set<InputFile> kept = new HashSet<>();
    for (InputFile file :
        files.stream().sorted(Comparator.comparing(file -> file.name().length())).toList()) {
      if (seen.add(file.digestUnread()) || plain.test(file)) {
        kept.add(file);
      }
    }
    return files.stream().filter(kept::contains).toList();
  }
}
