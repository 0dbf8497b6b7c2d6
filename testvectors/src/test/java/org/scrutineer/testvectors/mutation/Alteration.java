package org.scrutineer.testvectors.mutation;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.scrutineer.testvectors.Cli;
import org.scrutineer.testvectors.FileTrees;

/**
 * A committed case with {@link Edits}, and the outcome that the specification demands of it.
 *
 * @param outcome the verdict, or the first check to fail
 */
record Alteration(
    String title, Path base, List<String> options, String outcome, List<String> edits) {

  /** As an option, it leaves out those that the case has in the manifest. */
  private static final String WITHOUT_OPTIONS = "--bare";

  /**
   * From a line {@code CASE [OPTION...] -> OUTCOME}, and an edit on each further line. A CASE is
   * one of the suite, or {@code real/NAME}.
   */
  static Alteration parse(String format, String title, List<String> lines) {
    String[] sides = lines.get(0).split(" -> ", 2);
    List<String> words = List.of(Edits.spelledOut(sides[0]).split(" ", -1));
    String name = words.get(0);
    List<String> options = new ArrayList<>();
    Path base;
    if (name.startsWith("real/")) {
      base = Cli.ROOT.resolve("testvectors").resolve(name.replace("/", "/" + format + "/"));
    } else {
      Published vector = Published.BY_ID.get(format + "/" + name);
      base = vector.input();
      options.addAll(words.contains(WITHOUT_OPTIONS) ? List.of() : vector.options());
    }
    options.addAll(words.subList(1, words.size()));
    options.remove(WITHOUT_OPTIONS);
    return new Alteration(title, base, options, sides[1], lines.subList(1, lines.size()));
  }

  /** The folder to verify. A copy is made once, however often PIT runs the test. */
  Path input(Path folder) throws IOException {
    if (edits.isEmpty()) {
      return base;
    }
    if (!Files.exists(folder)) {
      FileTrees.copy(base, folder);
      for (String edit : edits) {
        Edits.apply(folder, edit);
      }
    }
    return folder;
  }
}
