package org.scrutineer.internal.format;

import java.util.List;
import java.util.Optional;
import org.scrutineer.internal.check.Chapter;
import org.scrutineer.internal.input.Folder;

/** One system's way of writing its proofs down. Recognising a transcript judges nothing. */
public interface Format {
  /** The name in reports and for {@code --format}. */
  String name();

  /** Its own checks, and those of the proofs that it uses. */
  List<Chapter> chapters();

  /** The transcripts whose top is this folder. */
  List<Candidate> find(Folder folder, Settings settings);

  /** Whether they reach into its subfolders, which are then not searched for others. */
  default boolean ownsSubfolders(Folder top) {
    return true;
  }

  /** The transcripts meant by a user who names one file of this folder. */
  default List<Candidate> find(Folder folder, String file, Settings settings) {
    return List.of();
  }

  /** What a folder lacks that looks like the top of a transcript and is not. */
  default Optional<String> nearMiss(Folder folder) {
    return Optional.empty();
  }
}
