package org.scrutineer.internal.format.sequent;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Names;
import org.scrutineer.internal.input.Spool;

/**
 * Where a folder has its tally: in itself, in an archive, or in the folder that one was unpacked
 * to.
 *
 * @param archives empty if the tally is the top itself
 * @param unpacked empty if there is an archive
 */
record Parcel(Folder top, List<InputFile> archives, List<Folder> unpacked) {
  static final String RESULTS = "results.json";
  static final String CONFIG = "config.json";
  static final String QUESTIONS = "questions_json";
  static final String KEYS = "pubkeys_json";
  static final String BALLOTS = "ciphertexts_json";
  static final String PLAINTEXTS = "plaintexts_json";

  private static final Pattern ARCHIVE = Names.pattern("[0-9]+\\.(tar\\.gz|tgz)");
  private static final Pattern QUESTION = Names.pattern("[0-9]+-.+");

  static Parcel of(Folder top) {
    if (isTally(top) || !top.has(RESULTS)) {
      return new Parcel(top, List.of(), List.of());
    }
    List<InputFile> archives = top.files(ARCHIVE);
    return new Parcel(
        top,
        archives,
        archives.isEmpty() ? top.folders().stream().filter(Parcel::isTally).toList() : List.of());
  }

  /** Generous, so that a tally with a file missing is rejected and not passed over. */
  private static boolean isTally(Folder folder) {
    return Stream.of(QUESTIONS, KEYS, BALLOTS).filter(folder::has).count() > 1;
  }

  static boolean isQuestion(Folder folder) {
    return QUESTION.matcher(folder.ownName()).matches();
  }

  static List<Folder> questionsIn(Folder tally) {
    return tally.folders(QUESTION);
  }

  int tallies() {
    return isTally(top) ? 1 : archives.size() + unpacked.size();
  }

  /** Each of several tallies is a transcript of its own. */
  boolean hasItsTallyIn(Folder inner) {
    return tallies() == 1
        && Stream.concat(
                archives.stream().map(file -> top.locationOf(file.ownName())),
                unpacked.stream().map(Folder::location))
            .anyMatch(inner.location()::equals);
  }

  /** The one tally. */
  Folder open(Spool spool) {
    return isTally(top)
        ? top
        : archives.isEmpty() ? unpacked.get(0) : archives.get(0).unpack(spool);
  }
}
