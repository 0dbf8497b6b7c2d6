package org.scrutineer.internal.format.egk;

import static org.scrutineer.internal.format.egk.EgkCheck.DECRYPTION;
import static org.scrutineer.internal.format.egk.EgkCheck.ELECTION;
import static org.scrutineer.internal.format.egk.EgkCheck.ENCODING;
import static org.scrutineer.internal.format.egk.EgkCheck.MEMBER;
import static org.scrutineer.internal.format.egk.EgkCheck.PLAINTEXT;
import static org.scrutineer.internal.format.egk.EgkCheck.RANGE;
import static org.scrutineer.internal.format.egk.EgkCheck.TALLY_COVER;
import static org.scrutineer.internal.format.egk.EgkCheck.TALLY_STYLES;
import static org.scrutineer.internal.format.egk.EgkCheck.TALLY_SUM;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.egk.BallotBox.Ballot;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.report.Step;

/** Verifies a homomorphic tally, of the cast ballots or of the output of a mix. */
final class Tally {
  private static final String ENCRYPTED_FILE = "encrypted_tally.json";
  private static final String DECRYPTED_FILE = "tally.json";

  /** The product of the ciphertexts of one selection. */
  private record Sum(Element pad, Element data) {
    Sum plus(Sum other) {
      return new Sum(pad.times(other.pad), data.times(other.data));
    }
  }

  private final Election election;
  private final Audit audit;
  private final Stage stage;
  private final InputFile encryptedFile;
  private final InputFile decryptedFile;
  private final boolean isDecrypted;
  private final Intake intake;

  private final List<Label> labels = new ArrayList<>();
  private final Intake.Pair ciphertexts;

  private final List<Label> decryptedLabels = new ArrayList<>();
  private final Decryptions claims;
  private final List<Scalar> counts = new ArrayList<>();

  /** Plans the checks of the tally in the top folder or in that of a mix. */
  Tally(Election election, Folder folder, Audit audit) {
    this.election = election;
    this.audit = audit;
    encryptedFile = folder.file(ENCRYPTED_FILE);
    decryptedFile = folder.file(DECRYPTED_FILE);
    isDecrypted = decryptedFile.exists();
    intake = new Intake(election.group);
    ciphertexts = intake.pair(origin(encryptedFile, labels));
    claims = new Decryptions(election, intake, origin(decryptedFile, decryptedLabels));

    boolean ofMix = !folder.name().isEmpty();
    List<Check> checks = new ArrayList<>(List.of(ENCODING, MEMBER, ELECTION, TALLY_COVER));
    checks.addAll(ofMix ? List.of(TALLY_STYLES, TALLY_SUM) : List.of(TALLY_SUM));
    checks.addAll(isDecrypted ? List.of(RANGE, DECRYPTION, PLAINTEXT) : List.of());
    stage = audit.plan(Step.TALLY, ofMix ? "tally of mix " + folder.ownName() : "tally", checks);
  }

  static boolean isIn(Folder folder) {
    return folder.has(ENCRYPTED_FILE) || folder.has(DECRYPTED_FILE);
  }

  boolean isDecrypted() {
    return isDecrypted;
  }

  /** The file that has the result. */
  String file() {
    return (isDecrypted ? decryptedFile : encryptedFile).name();
  }

  void verifyOfBallots(BallotBox box) {
    stage.count(box.size());
    if (verifyFiles()) {
      Map<Label, Sum> sums = new HashMap<>();
      for (List<Ballot> ballots : box.byStyle()) {
        addColumns(sums, ballots.get(0).style().layout(), box.cellsOf(ballots), 1);
      }
      verifySums(sums);
    }
  }

  /** The rows of a mix do not show their styles, so they are all read by the first style. */
  void verifyOfMix(BallotBox box, Optional<Ciphertexts> output) {
    stage.count(box.size());
    List<Label> layout = election.manifest.style(0).orElseThrow().layout();
    boolean uniform =
        stage
            .in(encryptedFile.name())
            .require(
                TALLY_STYLES,
                box.byStyle().stream()
                    .allMatch(some -> some.get(0).style().layout().equals(layout)),
                "some cast ballots lack the first style's layout, so a column mixes selections");
    if (verifyFiles() && uniform && output.isPresent()) {
      Map<Label, Sum> sums = new HashMap<>();
      addColumns(sums, layout, output.get(), BallotBox.FIRST_VOTE);
      verifySums(sums);
    }
  }

  void offerTo(Consumer<Map<String, Object>> user) {
    Map<String, Object> totals = new LinkedHashMap<>();
    totals.put("tally", file());
    totals.put("selections", Counted.describe(decryptedLabels, counts));
    user.accept(totals);
  }

  /** Verifies what needs no ballots, and returns whether the sums can be compared. */
  private boolean verifyFiles() {
    boolean wellFormed = stage.attempt(ENCODING, this::readEncrypted).isPresent();
    wellFormed &= !isDecrypted || stage.attempt(ENCODING, this::readDecrypted).isPresent();
    if (!wellFormed) {
      return false;
    }
    boolean covered = covers(encryptedFile, labels);
    covered &= !isDecrypted || covers(decryptedFile, decryptedLabels);
    boolean members = intake.admit(stage);
    stage.finish(ENCODING, MEMBER, ELECTION);
    if (isDecrypted && members) {
      stage.finish(RANGE);
      claims.verifyProofs(stage);
      claims.verifyCounts(stage, ScalarVector.of(election.group.scalars(), counts));
    }
    return covered && members;
  }

  private Json readEncrypted() {
    Json json = JsonReader.read(encryptedFile, in -> in.valueWithout(Set.of("cast_ballot_ids")));
    election.foreign(json).ifPresent(fault -> stage.fail(ELECTION, fault));
    for (Map.Entry<Label, Json> selection : Label.selectionsOf(json)) {
      labels.add(selection.getKey());
      ciphertexts.add(selection.getValue().get("encrypted_vote"));
    }
    return json;
  }

  private Json readDecrypted() {
    Json json = JsonReader.whole(decryptedFile);
    election.foreign(json).ifPresent(fault -> stage.fail(ELECTION, fault));
    Counted counted = Counted.read(election.group, json);
    decryptedLabels.addAll(counted.labels());
    counted.claims().forEach(claims::add);
    counted.counts().forEach(count -> counts.add(election.group.scalars().of(count)));
    return json;
  }

  private boolean covers(InputFile file, List<Label> listed) {
    boolean covered = Label.cover(listed, election.manifest.allSelections());
    String problem = "it does not list each selection of the manifest exactly once";
    return stage.in(file.name()).require(TALLY_COVER, covered, problem);
  }

  private static void addColumns(
      Map<Label, Sum> sums, List<Label> layout, Ciphertexts rows, int firstVote) {
    for (int m = 0; m < layout.size(); m++) {
      var sum =
          new Sum(rows.a().get(firstVote + m).product(), rows.b().get(firstVote + m).product());
      sums.merge(layout.get(m), sum, Sum::plus);
    }
  }

  private void verifySums(Map<Label, Sum> sums) {
    Map<Label, Sum> published = new HashMap<>();
    for (int i = 0; i < labels.size(); i++) {
      var own = new Sum(ciphertexts.pad().elements().get(i), ciphertexts.data().elements().get(i));
      published.put(labels.get(i), own);
      if (!own.equals(sums.getOrDefault(labels.get(i), own))) {
        failSum(encryptedFile, labels.get(i), "not the sum of its votes");
      }
    }
    for (int i = 0; i < decryptedLabels.size(); i++) {
      Label label = decryptedLabels.get(i);
      Sum sum = Objects.requireNonNull(published.get(label));
      if (!claims.isAbout(i, sum.pad, sum.data)) {
        failSum(decryptedFile, label, "not the ciphertext in " + ENCRYPTED_FILE);
      } else if (!sums.containsKey(label) && !counts.get(i).isZero()) {
        failSum(decryptedFile, label, "it has votes, but no cast ballot has this selection");
      }
    }
    stage.finish(TALLY_SUM);
    if (!isDecrypted && sums.size() < labels.size()) {
      audit.notChecked(
          "That " + file() + " encrypts 0 for the selections that no cast ballot has.");
    }
  }

  private void failSum(InputFile file, Label label, String problem) {
    stage.fail(TALLY_SUM, new Fault(file.name(), label + ": " + problem));
  }

  private static Intake.Origin origin(InputFile file, List<Label> labels) {
    return (i, problem) -> new Fault(file.name(), labels.get(i) + ": " + problem);
  }
}
