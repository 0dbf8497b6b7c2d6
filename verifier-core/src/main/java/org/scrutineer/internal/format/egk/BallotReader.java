package org.scrutineer.internal.format.egk;

import static org.scrutineer.internal.format.egk.EgkCheck.BALLOTS;
import static org.scrutineer.internal.format.egk.EgkCheck.BALLOT_CODE;
import static org.scrutineer.internal.format.egk.EgkCheck.BALLOT_COPY;
import static org.scrutineer.internal.format.egk.EgkCheck.BALLOT_LINKS;
import static org.scrutineer.internal.format.egk.EgkCheck.BALLOT_STYLE;
import static org.scrutineer.internal.format.egk.EgkCheck.ELECTION;
import static org.scrutineer.internal.format.egk.EgkCheck.ENCODING;
import static org.scrutineer.internal.format.egk.EgkCheck.MEMBER;
import static org.scrutineer.internal.format.egk.EgkFormat.say;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Copies;
import org.scrutineer.internal.format.Repeats;
import org.scrutineer.internal.format.egk.BallotBox.Ballot;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.input.Names;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.read.Columns;
import org.scrutineer.internal.read.Origin;

/** Reads every encrypted ballot, however deep it lies. */
final class BallotReader {
  static final String FOLDER = "encrypted_ballots";
  static final List<Check> CHECKS =
      List.of(
          ENCODING,
          MEMBER,
          ELECTION,
          BALLOTS,
          BALLOT_STYLE,
          BALLOT_CODE,
          BALLOT_LINKS,
          BALLOT_COPY);

  private static final Pattern FILES = Names.pattern("eballot.*");

  private final Election election;
  private final Audit audit;
  private final Stage stage;
  private final Columns columns;
  private final CiphertextColumn cells;

  private final Set<String> ids = new HashSet<>();

  /** By the index of their first cell. */
  private final TreeMap<Integer, Ballot> ballots = new TreeMap<>();

  BallotReader(Election election, Audit audit, Stage stage) {
    this.election = election;
    this.audit = audit;
    this.stage = stage;
    columns = new Columns(stage, Codec.RULES);
    cells = new CiphertextColumn(columns, election.codec(), Origin.byRow(this::locate));
  }

  /**
   * Returns nothing only after a failure or an obstacle that leaves the list of ballots in doubt.
   */
  Optional<BallotBox> read(Folder top, boolean isMixed) {
    Folder box = top.folder(FOLDER);
    Map<String, List<InputFile>> files =
        Copies.without(box.filesBelow(FILES)).stream()
            .collect(Collectors.groupingBy(InputFile::folderName));
    box.withAllBelow()
        .forEach(folder -> readFolder(folder, files.getOrDefault(folder.name(), List.of())));
    refuseBallotsBesideDevices(box);
    if (stage.hasFailed(BALLOT_STYLE)) {
      columns.passOver();
    }
    if (!columns.settle()) {
      return Optional.empty();
    }
    var read = new BallotBox(election, ballots.values(), cells.pad().all(), cells.data().all());
    if (read.size() == 0 && isMixed) {
      stage.fail(BALLOTS, FOLDER, "there is a mix, but no cast ballot");
    }
    findCopies(read);
    stage.finishIfAllSeen(CHECKS);
    stage.count(read.size());
    audit.account().detail("ballotsNotCast", ids.size() - read.size());
    return stage.hasFailed(BALLOTS) ? Optional.empty() : Optional.of(read);
  }

  private void readFolder(Folder folder, List<InputFile> files) {
    var device = new Device(election, stage, folder);
    Consumer<BallotFile> keep = ((Consumer<BallotFile>) this::keep).andThen(device::add);
    if (columns.readAll(election.workers(), files, file -> BallotFile.read(file, election), keep)) {
      device.verify(columns);
    }
  }

  /** egk's own programs pass over such ballots, so they would be cast for some readers alone. */
  private void refuseBallotsBesideDevices(Folder box) {
    List<InputFile> direct =
        ballots.values().stream()
            .map(Ballot::file)
            .filter(file -> file.folderName().equals(box.name()))
            .toList();
    if (direct.size() < ballots.size()) {
      direct.forEach(file -> stage.fail(BALLOTS, file.name(), "it lies beside device folders"));
    }
  }

  private void keep(BallotFile ballot) {
    ballot.faults().forEach(stage::fail);
    if (!ids.add(ballot.id())) {
      stage.fail(
          BALLOTS, ballot.file().name(), "another ballot has the id " + Quote.of(ballot.id()));
    }
    if (ballot.preEncrypted()) {
      audit.doubt(say("doubt.preEncrypted"));
    }
    int start = cells.size();
    Limits.require(start, Limits.ROWS, FOLDER, "the number of ciphertexts");
    if (ballot.style().isPresent()) {
      String code = ballot.receipt().code();
      ballots.put(
          start,
          new Ballot(
              ballot.id(), ballot.file(), ballot.state(), code, ballot.style().get(), start));
      ballot.cells().forEach(cells::add);
    }
  }

  /** No range proof covers its ballot's id, so anyone can cast another's votes again. */
  private void findCopies(BallotBox box) {
    var cast = new BitSet();
    box.cast().forEach(ballot -> cast.set(ballot.start() + 1, ballot.end()));
    int[] cellOf = cast.stream().toArray();
    Repeats.in(box.pads().select(cast))
        .filter(repeat -> !ownerOf(cellOf[repeat.row()]).equals(ownerOf(cellOf[repeat.first()])))
        .limit(Stage.LISTED + 1)
        .forEach(
            repeat ->
                stage.fail(
                    BALLOT_COPY,
                    locate(
                        cellOf[repeat.row()],
                        "its pad is also in " + ownerOf(cellOf[repeat.first()]).file().name())));
    box.cast().forEach(ballot -> cast.set(ballot.start()));
    long repeats = Repeats.among(List.of(box.pads().select(cast)));
    if (repeats > 0 && !stage.hasFailed(BALLOT_COPY)) {
      audit.account().warn(say("warn.pads", repeats));
    }
  }

  private Ballot ownerOf(int cell) {
    return ballots.floorEntry(cell).getValue();
  }

  private Fault locate(int cell, String problem) {
    Ballot ballot = ownerOf(cell);
    int offset = cell - ballot.start();
    Object place = offset == 0 ? "$.encrypted_sn" : ballot.style().layout().get(offset - 1);
    return new Fault(ballot.file().name(), place + ": " + problem);
  }
}
