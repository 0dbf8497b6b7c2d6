package org.scrutineer.internal.format.egk;

import static org.scrutineer.internal.format.egk.EgkCheck.CHAIN;
import static org.scrutineer.internal.format.egk.EgkCheck.ELECTION;
import static org.scrutineer.internal.format.egk.EgkCheck.ENCODING;
import static org.scrutineer.internal.format.egk.EgkCheck.RANGE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.input.Unverifiable;

/** Finds the mixes, and the order in which to try them. */
final class MixChain {
  static final List<Check> CHECKS = List.of(ENCODING, RANGE, ELECTION, CHAIN);

  private static final Pattern RUNS = Pattern.compile("[0-9]+|[^0-9]");

  private MixChain() {}

  /** The mixes from first to last, or nothing after a failure. */
  static Optional<List<MixFolder>> read(
      Folder top, Optional<MixOrder> given, Election election, Stage stage) {
    List<Folder> found = MixFolder.foldersIn(top);
    List<Folder> folders = given.map(order -> inOrder(found, order)).orElseGet(() -> byName(found));
    List<MixFolder> mixes = new ArrayList<>();
    for (Folder folder : folders) {
      stage
          .attemptAlone(ENCODING, () -> configuration(folder, election, stage))
          .ifPresent(mixes::add);
    }
    if (mixes.size() < folders.size()) {
      return Optional.empty();
    }
    if (given.isEmpty()) {
      mixes.sort(Comparator.comparing(mix -> mix.seed().isEmpty()));
    }
    checkSeeds(mixes, stage);
    CHECKS.forEach(stage::finish);
    return stage.hasFailed(CHAIN) ? Optional.empty() : Optional.of(mixes);
  }

  private static MixFolder configuration(Folder folder, Election election, Stage stage) {
    Json json = JsonReader.whole(folder.file(MixFolder.CONFIG_FILE));
    election.foreign(json.get("election_id")).ifPresent(fault -> stage.fail(ELECTION, fault));
    return new MixFolder(
        folder,
        json.get("mix_name").string(),
        json.get("width").integer(),
        json.find("nonces_seed").map(seed -> election.codec().scalar(seed)));
  }

  private static void checkSeeds(List<MixFolder> mixes, Stage stage) {
    for (int i = 0; i < mixes.size(); i++) {
      String file = mixes.get(i).folder().file(MixFolder.CONFIG_FILE).name();
      if (i == 0 && mixes.get(i).seed().isEmpty()) {
        stage.fail(CHAIN, file, "the first mix has no nonces_seed");
      } else if (i > 0 && mixes.get(i).seed().isPresent()) {
        stage.fail(CHAIN, file, "it has a nonces_seed, but another mix comes first");
      }
    }
  }

  private static List<Folder> inOrder(List<Folder> found, MixOrder order) {
    List<String> names = found.stream().map(Folder::ownName).toList();
    if (!order.folders().stream().sorted().toList().equals(names.stream().sorted().toList())) {
      throw new Unverifiable(
          "the order of the mixes must name each of these folders once: "
              + names.stream().map(Quote::of).collect(Collectors.joining(", ")));
    }
    return order.folders().stream().map(name -> found.get(names.indexOf(name))).toList();
  }

  /** The sort is stable, so names that differ only in leading zeros keep their plain order. */
  private static List<Folder> byName(List<Folder> found) {
    Comparator<String[]> byRuns = (x, y) -> Arrays.compare(x, y, MixChain::compareRuns);
    return found.stream().sorted(Comparator.comparing(MixChain::runs, byRuns)).toList();
  }

  private static String[] runs(Folder folder) {
    return RUNS.matcher(folder.ownName()).results().map(run -> run.group()).toArray(String[]::new);
  }

  private static int compareRuns(String x, String y) {
    return x.matches("[0-9]+") && y.matches("[0-9]+")
        ? new BigInteger(x).compareTo(new BigInteger(y))
        : x.compareTo(y);
  }
}
