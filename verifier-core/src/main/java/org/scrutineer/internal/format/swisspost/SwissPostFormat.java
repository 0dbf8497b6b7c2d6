package org.scrutineer.internal.format.swisspost;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.scrutineer.internal.check.Chapter;
import org.scrutineer.internal.format.Candidate;
import org.scrutineer.internal.format.Format;
import org.scrutineer.internal.format.Settings;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Malformed;
import org.scrutineer.internal.input.Unverifiable;
import org.scrutineer.internal.proof.bayergroth.BayerGrothCheck;

/** The Swiss Post Voting System: a tally data set, or one shuffle in a file of its own. */
public final class SwissPostFormat implements Format {
  private static final String SHUFFLE_FILE = "shuffle.json";

  @Override
  public String name() {
    return "swisspost";
  }

  @Override
  public List<Chapter> chapters() {
    return List.of(BayerGrothCheck.CHAPTER, SwissPostCheck.CHAPTER);
  }

  @Override
  public List<Candidate> find(Folder folder, Settings settings) {
    List<Candidate> found = new ArrayList<>();
    if (isDataSet(folder)) {
      found.add(new TallyVerifier());
    }
    if (folder.has(SHUFFLE_FILE)) {
      found.add(new ShuffleFile(SHUFFLE_FILE, found.isEmpty()));
    }
    return found;
  }

  @Override
  public List<Candidate> find(Folder folder, String file, Settings settings) {
    boolean shuffle =
        file.equals(SHUFFLE_FILE) || (file.endsWith(".json") && isShuffle(folder.file(file)));
    return shuffle ? List.of(new ShuffleFile(file, false)) : List.of();
  }

  @Override
  public boolean ownsSubfolders(Folder top) {
    return isDataSet(top);
  }

  @Override
  public Optional<String> nearMiss(Folder folder) {
    if (folder.hasFolder("ballotBoxes") || folder.has("electionEventContextPayload.json")) {
      return Optional.of(
          "it is half of a Swiss Post data set: name the folder that holds both context and tally");
    } else if (folder.hasFolder("ballot_boxes")) {
      return Optional.of("it is a Swiss Post tally of a release before 1.4, not supported");
    }
    return Optional.empty();
  }

  /** Generous, so that a set with files missing is rejected and not passed over. */
  private static boolean isDataSet(Folder folder) {
    return (folder.has(Election.FILE) && folder.hasFolder("tally"))
        || (folder.hasFolder(Election.BOXES_FOLDER) && folder.hasFolder("context"));
  }

  private static boolean isShuffle(InputFile file) {
    Set<String> members = new HashSet<>();
    try {
      return JsonReader.read(
          file,
          json -> {
            json.members(
                key -> {
                  members.add(key);
                  json.skip();
                });
            return members.containsAll(List.of("context", "input"));
          });
    } catch (Malformed | Unverifiable anotherKindOfFile) {
      return false;
    }
  }
}
