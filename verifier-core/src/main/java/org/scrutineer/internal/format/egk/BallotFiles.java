package org.scrutineer.internal.format.egk;

import static org.scrutineer.internal.format.egk.EgkCheck.BALLOTS;
import static org.scrutineer.internal.format.egk.EgkCheck.ENCODING;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Quote;

/** The files under encrypted_ballots, and the lists of ids that their devices keep. */
final class BallotFiles {
  static final String FOLDER = "encrypted_ballots";

  private static final String CHAIN_FILE = "ballot_chain.json";

  private BallotFiles() {}

  /** The folders that hold ballots: the box itself, or one for each device. */
  static List<Folder> folders(Folder top, Stage stage, Audit audit) {
    Folder box = top.folder(FOLDER);
    List<Folder> below = box.folders();
    List<Folder> devices = below.stream().filter(BallotFiles::isUsed).toList();
    if (!devices.isEmpty()) {
      in(box)
          .forEach(
              file -> stage.fail(BALLOTS, new Fault(file.name(), "it lies beside device folders")));
    }
    if (below.stream().anyMatch(device -> !device.folders().isEmpty())) {
      audit.warn("A device's folder has folders of its own. Nothing in them counts as a ballot.");
    }
    return Stream.concat(Stream.of(box), devices.stream()).toList();
  }

  static List<InputFile> in(Folder folder) {
    return folder.files().stream().filter(n -> n.startsWith("eballot")).map(folder::file).toList();
  }

  /** Compares a folder's ballots with its chain file, if it has one. False if that is malformed. */
  static boolean compareWithChain(Folder folder, Set<String> ids, Stage stage) {
    if (!folder.has(CHAIN_FILE)) {
      return true;
    }
    InputFile file = folder.file(CHAIN_FILE);
    Set<String> unlisted = new LinkedHashSet<>(ids);
    Consumer<Json> strike =
        id -> {
          if (!unlisted.remove(id.string())) {
            String problem = ids.contains(id.string()) ? " is listed twice" : " has no file";
            stage.fail(BALLOTS, Faults.at(id, "the ballot " + Quote.of(id.string()) + problem));
          }
        };
    if (stage.attempt(ENCODING, () -> Lists.stream(file, "ballot_ids", strike)).isEmpty()) {
      return false;
    }
    for (String id : unlisted) {
      stage.fail(BALLOTS, new Fault(file.name(), "the ballot " + Quote.of(id) + " is not listed"));
    }
    return true;
  }

  private static boolean isUsed(Folder device) {
    return device.has(CHAIN_FILE) || !in(device).isEmpty();
  }
}
