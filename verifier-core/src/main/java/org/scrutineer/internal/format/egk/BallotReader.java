package org.scrutineer.internal.format.egk;

import static org.scrutineer.internal.format.egk.EgkCheck.BALLOTS;
import static org.scrutineer.internal.format.egk.EgkCheck.BALLOT_STYLE;
import static org.scrutineer.internal.format.egk.EgkCheck.ELECTION;
import static org.scrutineer.internal.format.egk.EgkCheck.ENCODING;
import static org.scrutineer.internal.format.egk.EgkCheck.MEMBER;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.format.Repeats;
import org.scrutineer.internal.format.egk.BallotBox.Ballot;
import org.scrutineer.internal.format.egk.Manifest.Style;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.report.Status;

/** Reads every encrypted ballot, and keeps the ciphertexts of those that were cast. */
final class BallotReader {
  static final List<Check> CHECKS = List.of(ENCODING, MEMBER, ELECTION, BALLOTS, BALLOT_STYLE);

  private static final Set<String> UNUSED =
      Set.of("proof", "encrypted_contest_data", "pre_encryption");

  /** One file, with what is wrong with it and, if it is cast and fits its style, its cells. */
  private record Parsed(
      InputFile file,
      String id,
      Map<Check, Fault> faults,
      Optional<Style> style,
      List<byte[]> cells) {}

  private final Election election;
  private final Stage stage;
  private final Intake intake;
  private final Intake.Pair cells;
  private final Set<String> ids = new HashSet<>();

  /** By the index of their first cell. */
  private final TreeMap<Integer, Ballot> cast = new TreeMap<>();

  BallotReader(Election election, Stage stage) {
    this.election = election;
    this.stage = stage;
    this.intake = new Intake(election.group);
    this.cells = intake.pair(this::locate);
  }

  /** Returns nothing only after a failure that leaves the list of cast ballots in doubt. */
  Optional<BallotBox> read(Folder top, Audit audit) {
    boolean wellFormed = true;
    for (Folder folder : BallotFiles.folders(top, stage, audit)) {
      Set<String> own = new LinkedHashSet<>();
      Consumer<Parsed> keep = ballot -> own.add(keep(ballot));
      wellFormed &=
          Faults.parseAll(stage, election.workers(), BallotFiles.in(folder), this::parse, keep)
              && BallotFiles.compareWithChain(folder, own, stage);
    }
    if (!wellFormed) {
      return Optional.empty();
    }
    boolean allFit = !hasFailed(BALLOT_STYLE);
    if (cast.isEmpty() && allFit) {
      stage.fail(BALLOTS, new Fault(BallotFiles.FOLDER, "there is no cast ballot"));
    }
    boolean members = intake.admit(stage);
    CHECKS.forEach(stage::finish);
    if (!members || !allFit || hasFailed(BALLOTS)) {
      return Optional.empty();
    }
    stage.count(cast.size());
    audit.detail("ballotsNotCast", ids.size() - cast.size());
    long repeats = Repeats.among(List.of(cells.pad().elements()));
    if (repeats > 0) {
      audit.warn("The cast ballots have " + Count.of(repeats, "repeat") + " of an earlier pad.");
    }
    List<Ballot> sorted = cast.values().stream().sorted(Comparator.comparing(Ballot::id)).toList();
    return Optional.of(new BallotBox(sorted, cells.pad().elements(), cells.data().elements()));
  }

  private Parsed parse(InputFile file) {
    Json json = JsonReader.read(file, reader -> reader.valueWithout(UNUSED));
    String id = json.get("ballot_id").string();
    Json state = json.get("state");
    if (!state.string().equals("CAST")) {
      Map<Check, Fault> faults =
          Set.of("CHALLENGED", "UNKNOWN").contains(state.string())
              ? Map.of()
              : Map.of(BALLOTS, Faults.at(state, "expected CAST, CHALLENGED or UNKNOWN"));
      return new Parsed(file, id, faults, Optional.empty(), List.of());
    }

    Map<Check, Fault> faults = new HashMap<>();
    election.foreign(json).ifPresent(fault -> faults.put(ELECTION, fault));
    List<Label> labels = new ArrayList<>();
    List<byte[]> elements = new ArrayList<>();
    addCiphertext(json.get("encrypted_sn"), elements);
    for (Map.Entry<Label, Json> selection : Label.selectionsOf(json)) {
      labels.add(selection.getKey());
      addCiphertext(selection.getValue().get("encrypted_vote"), elements);
    }
    Json styleId = json.get("ballot_style_id");
    Optional<Style> named = election.manifest.style(styleId.string());
    Optional<Style> style = named.filter(s -> s.layout().equals(labels));
    if (style.isEmpty()) {
      String problem =
          named.isEmpty()
              ? "the manifest has no such style"
              : "the ballot does not list the selections of this style in their order";
      faults.put(BALLOT_STYLE, Faults.at(styleId, problem));
    }
    return new Parsed(file, id, faults, style, elements);
  }

  private void addCiphertext(Json ciphertext, List<byte[]> elements) {
    elements.add(Codec.element(election.group, ciphertext.get("pad")));
    elements.add(Codec.element(election.group, ciphertext.get("data")));
  }

  private String keep(Parsed ballot) {
    ballot.faults.forEach(stage::fail);
    if (!ids.add(ballot.id)) {
      String problem = "another ballot has the id " + Quote.of(ballot.id);
      stage.fail(BALLOTS, new Fault(ballot.file.name(), problem));
    }
    if (ballot.style.isPresent()) {
      int start = cells.pad().size();
      Limits.require(start, Limits.ROWS, BallotFiles.FOLDER, "the number of ciphertexts");
      cast.put(start, new Ballot(ballot.id, ballot.file, ballot.style.get(), start));
      for (int i = 0; i < ballot.cells.size(); i += 2) {
        cells.pad().add(ballot.cells.get(i));
        cells.data().add(ballot.cells.get(i + 1));
      }
    }
    return ballot.id;
  }

  private Fault locate(int cell, String problem) {
    Ballot ballot = cast.floorEntry(cell).getValue();
    int offset = cell - ballot.start();
    Object place = offset == 0 ? "$.encrypted_sn" : ballot.style().layout().get(offset - 1);
    return new Fault(ballot.file().name(), place + ": " + problem);
  }

  private boolean hasFailed(Check check) {
    return stage.result().checks().stream()
        .anyMatch(result -> result.id().equals(check.id()) && result.status() == Status.FAILED);
  }
}
