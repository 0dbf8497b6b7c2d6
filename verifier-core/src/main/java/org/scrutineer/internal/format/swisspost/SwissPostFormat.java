package org.scrutineer.internal.format.swisspost;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.format.Candidate;
import org.scrutineer.internal.format.Format;
import org.scrutineer.internal.format.Settings;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Names;
import org.scrutineer.internal.proof.bayergroth.BayerGrothCheck;

/**
 * The Swiss Post Voting System: a data set, its context alone, or one shuffle in a file of its own.
 */
public final class SwissPostFormat extends Format {
  /** The certificates to check signatures with. */
  public static final Settings.Key<Path> TRUST = Settings.Key.pin("trust", Path.class, "swisspost");

  private static final String SHUFFLE_FILE = "shuffle.json";
  private static final String CONTEXT_FILE = "electionEventContextPayload.json";

  private static final Pattern OF_CONTEXT =
      Names.pattern("configuration-anonymized\\.xml|setupComponentPublicKeysPayload\\.json");

  static Sentence say(String key, Object... arguments) {
    return Sentence.Book.beside(SwissPostFormat.class).say(key, arguments);
  }

  public SwissPostFormat() {
    super("swisspost", BayerGrothCheck.CHAPTER, SwissPostCheck.CHAPTER, AuditCheck.CHAPTER);
  }

  @Override
  public List<Candidate> find(Folder folder, Settings settings) {
    List<Candidate> found = new ArrayList<>();
    if (isDataSet(folder)) {
      found.add(DataSetVerifier::verify);
    }
    if (folder.has(SHUFFLE_FILE)) {
      found.add(new ShuffleFile(SHUFFLE_FILE, false));
    }
    return found;
  }

  @Override
  public List<Candidate> find(Folder folder, String file, Settings settings) {
    boolean shuffle =
        file.equalsIgnoreCase(SHUFFLE_FILE)
            || (file.matches("(?is).*\\.json") && isShuffle(folder.file(file)));
    return shuffle ? List.of(new ShuffleFile(file, true)) : List.of();
  }

  @Override
  public Set<String> partsIn(Folder top, Folder inner, Settings settings) {
    boolean isHalf =
        Stream.of("context", "tally")
            .anyMatch(half -> inner.location().equalsIgnoreCase(top.locationOf(half)));
    return isHalf && isDataSet(top) && find(inner, settings).isEmpty() ? Set.of(name()) : Set.of();
  }

  @Override
  public Optional<Half> half(Folder folder) {
    if (folder.has(CONTEXT_FILE)
        || (Names.same(folder.ownName(), "context") && !folder.files(OF_CONTEXT).isEmpty())) {
      return Optional.of(
          new Half("context", Release.eventIn(folder.file(CONTEXT_FILE), "electionEventContext")));
    } else if (!folder.hasFolder("ballotBoxes")
        && (!Names.same(folder.ownName(), "tally") || folder.files(ResultFile.NAME).isEmpty())) {
      return Optional.empty();
    }
    Optional<String> event =
        folder.folder("ballotBoxes").folders().stream()
            .flatMap(box -> Release.eventIn(box.file("tallyComponentVotesPayload.json")).stream())
            .findFirst();
    return Optional.of(new Half("tally", event));
  }

  @Override
  public Optional<Predicate<InputFile>> statesVotes() {
    return Optional.of(OtherPayloads::statesVotes);
  }

  /** The context is verified before voting opens, when there is no tally yet. */
  @Override
  public List<Candidate> findInHalf(Folder top, Settings settings) {
    boolean hasSetup =
        top.has(Configuration.FILE)
            || (top.hasFolder("context") && settings.get(TRUST).isPresent());
    return hasSetup ? List.of(DataSetVerifier::verify) : List.of();
  }

  @Override
  public Optional<String> nearMiss(Folder folder) {
    return folder.hasFolder(Release.OLD_BOXES) ? Optional.of(Release.TOO_OLD) : Optional.empty();
  }

  /** Generous, so that a set with files missing is rejected and not passed over. */
  private static boolean isDataSet(Folder folder) {
    return (folder.has(ElectionEvent.FILE) && folder.hasFolder("tally"))
        || (folder.has(Configuration.FILE) && folder.hasFolder("tally"))
        || (folder.hasFolder(ElectionEvent.BOXES_FOLDER) && folder.hasFolder("context"));
  }

  private static boolean isShuffle(InputFile file) {
    return JsonReader.topMembers(file).containsAll(List.of("context", "input"));
  }
}
