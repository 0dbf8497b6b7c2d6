package org.scrutineer.internal.format;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;

/**
 * Files that state votes or a result and that no proof is about. A reader would take them as
 * verified.
 */
public final class Unproved {
  private static final int NAMED = 10;

  private Unproved() {}

  /**
   * Looks over what a transcript that has passed its checks has left unread. A copy of a file that
   * was read is harmless.
   *
   * @param isOther whether a folder is another transcript's
   */
  public static void search(Job job, Predicate<Folder> isOther, Predicate<InputFile> states) {
    if (job.audit().allPassed()) {
      doubt(
          job.audit(),
          job.top().strays(isOther).filter(file -> states.test(file.unlogged()) && !file.isCopy()));
    }
  }

  public static void doubt(Audit audit, Stream<InputFile> files) {
    List<String> names = new ArrayList<>(files.limit(NAMED + 1).map(InputFile::name).toList());
    if (names.size() > NAMED) {
      names.set(NAMED, "...");
    }
    if (!names.isEmpty()) {
      audit.doubt(Sentence.Book.beside(Unproved.class).say("doubt.unproved", names));
    }
  }
}
