package org.scrutineer.internal.format;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.scrutineer.internal.check.Chapter;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;

/** One system's way of writing its proofs down. Recognising a transcript judges nothing. */
public abstract class Format {
  /**
   * A part of a transcript that is handed over by itself.
   *
   * @param name the folder that it is in the whole, of which there are two
   * @param election the election that it names, if any
   */
  public record Half(String name, Optional<String> election) {}

  private final String name;
  private final List<Chapter> chapters;

  protected Format(String name, Chapter... chapters) {
    this.name = name;
    this.chapters = List.of(chapters);
  }

  /** The name in reports and for {@code --format}. */
  public final String name() {
    return name;
  }

  /** Its own checks, and those of the proofs that it uses. */
  public final List<Chapter> chapters() {
    return chapters;
  }

  /** The transcripts whose top is this folder. */
  public abstract List<Candidate> find(Folder folder, Settings settings);

  /** The transcripts meant by a user who names one file of this folder. */
  public List<Candidate> find(Folder folder, String file, Settings settings) {
    return standsForFolder(folder, file) ? find(folder, settings) : List.of();
  }

  /** Whether a user who names this file means the transcripts of its folder. */
  protected boolean standsForFolder(Folder folder, String file) {
    return false;
  }

  /**
   * The formats not to look for in a folder below a transcript's top, because the transcript
   * verifies that part itself. The top of an archive has no name.
   */
  public Set<String> partsIn(Folder top, Folder inner, Settings settings) {
    return Set.of();
  }

  /** Whether a file or folder below a top holds voters' identities and no transcript. */
  public boolean isPrivate(String name) {
    return false;
  }

  /** Which half of a transcript a folder is, if it is one. */
  public Optional<Half> half(Folder folder) {
    return Optional.empty();
  }

  /**
   * For a format that has halves: which files state votes or a result, and so must not lie beside
   * those unverified.
   */
  public Optional<Predicate<InputFile>> statesVotes() {
    return Optional.empty();
  }

  /** The transcripts of a top that has just one half, as a folder of that half's name. */
  public List<Candidate> findInHalf(Folder top, Settings settings) {
    return List.of();
  }

  /** What a folder lacks that looks like the top of a transcript and is not. */
  public Optional<String> nearMiss(Folder folder) {
    return Optional.empty();
  }
}
