package org.scrutineer.internal.format;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.scrutineer.internal.check.Chapter;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;

/** One system's way of writing its proofs down. Recognising a transcript judges nothing. */
public interface Format {
  /**
   * A part of a transcript that is handed over by itself.
   *
   * @param name the folder that it is in the whole, of which there are two
   * @param election the election that it names, if any
   */
  record Half(String name, Optional<String> election) {}

  /** The name in reports and for {@code --format}. */
  String name();

  /** Its own checks, and those of the proofs that it uses. */
  List<Chapter> chapters();

  /** The transcripts whose top is this folder. */
  List<Candidate> find(Folder folder, Settings settings);

  /** The transcripts meant by a user who names one file of this folder. */
  default List<Candidate> find(Folder folder, String file, Settings settings) {
    return List.of();
  }

  /**
   * The formats not to look for in a folder below a transcript's top, because the transcript
   * verifies that part itself. The top of an archive has no name.
   */
  default Set<String> partsIn(Folder top, Folder inner, Settings settings) {
    return Set.of();
  }

  /** Whether a file or folder below a top holds voters' identities and no transcript. */
  default boolean isPrivate(String name) {
    return false;
  }

  /** Which half of a transcript a folder is, if it is one. */
  default Optional<Half> half(Folder folder) {
    return Optional.empty();
  }

  /**
   * For a format that has halves: which files state votes or a result, and so must not lie beside
   * those unverified.
   */
  default Optional<Predicate<InputFile>> statesVotes() {
    return Optional.empty();
  }

  /** The transcripts of a top that has just one half, as a folder of that half's name. */
  default List<Candidate> findInHalf(Folder top, Settings settings) {
    return List.of();
  }

  /** What a folder lacks that looks like the top of a transcript and is not. */
  default Optional<String> nearMiss(Folder folder) {
    return Optional.empty();
  }
}
