package org.scrutineer.internal.run;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.scrutineer.internal.check.Chapter;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.PinCheck;

/** Every check that Scrutineer makes, by the chapter of the specification that defines it. */
public final class Catalogue {
  public static final List<Chapter> CHAPTERS =
      Stream.concat(
              Stream.of(PinCheck.CHAPTER),
              Discovery.FORMATS.stream().flatMap(format -> format.chapters().stream()))
          .distinct()
          .toList();

  private Catalogue() {}

  public static List<Check> all() {
    return CHAPTERS.stream().flatMap(chapter -> chapter.checks().stream()).toList();
  }

  /** The file of {@code spec/} that defines a check. */
  public static String chapterOf(Check check) {
    return CHAPTERS.stream()
        .filter(c -> c.checks().contains(check))
        .findFirst()
        .orElseThrow()
        .file();
  }

  /** The same with the anchor of its heading, as GitHub forms it. */
  public static String placeOf(Check check) {
    return chapterOf(check) + "#check-" + check.id().toLowerCase(Locale.ROOT).replace(".", "");
  }

  public static Optional<Check> find(String id) {
    return all().stream().filter(check -> check.id().equals(id)).findFirst();
  }
}
