package org.scrutineer.internal.format.egk;

import static org.scrutineer.internal.format.egk.EgkCheck.DECRYPTION;
import static org.scrutineer.internal.format.egk.EgkCheck.ELECTION;
import static org.scrutineer.internal.format.egk.EgkCheck.ENCODING;
import static org.scrutineer.internal.format.egk.EgkCheck.MEMBER;
import static org.scrutineer.internal.format.egk.EgkCheck.PLAINTEXT;
import static org.scrutineer.internal.format.egk.EgkCheck.RANGE;
import static org.scrutineer.internal.format.egk.EgkCheck.TALLY_COUNT;
import static org.scrutineer.internal.format.egk.EgkCheck.TALLY_COVER;
import static org.scrutineer.internal.format.egk.EgkCheck.TALLY_STYLES;
import static org.scrutineer.internal.format.egk.EgkCheck.TALLY_SUM;
import static org.scrutineer.internal.format.egk.EgkCheck.TALLY_VOTES;
import static org.scrutineer.internal.format.egk.EgkFormat.say;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.format.egk.BallotBox.Ballot;
import org.scrutineer.internal.format.egk.Openings.Opening;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.read.Columns;
import org.scrutineer.internal.read.Layout;
import org.scrutineer.internal.read.Origin;
import org.scrutineer.report.Step;

/** Verifies a homomorphic tally, of the cast ballots or of the output of a mix. */
final class Tally {
  private static final String ENCRYPTED_FILE = "encrypted_tally.json";
  private static final String DECRYPTED_FILE = "tally.json";
  private static final String IDS = "cast_ballot_ids";

  private final Election election;
  private final Audit audit;
  private final Stage stage;
  private final InputFile encryptedFile;
  private final InputFile decryptedFile;
  private final boolean ofMix;
  private final Openings openings;
  private final List<Label> labels = new ArrayList<>();
  private final Columns columns;
  private final CiphertextColumn ciphertexts;
  private Optional<Opening> totals = Optional.empty();

  /** Plans the checks of the tally in the top folder or in that of a mix. */
  Tally(Election election, Folder folder, Audit audit) {
    this.election = election;
    this.audit = audit;
    encryptedFile = folder.file(ENCRYPTED_FILE);
    decryptedFile = folder.file(DECRYPTED_FILE);
    ofMix = !folder.name().isEmpty();
    stage =
        audit.plan(
            Step.TALLY,
            ofMix ? say("stage.mixTally", folder.ownName()) : say("stage.tally"),
            List.of(ENCODING, MEMBER, ELECTION, TALLY_COVER),
            ofMix ? List.of(TALLY_STYLES) : List.of(),
            List.of(TALLY_SUM),
            isDecrypted() ? List.of(RANGE, DECRYPTION, PLAINTEXT) : List.of(),
            List.of(TALLY_COUNT));
    openings = new Openings(election, stage);
    columns = new Columns(stage, Codec.RULES);
    ciphertexts =
        new CiphertextColumn(
            columns,
            election.codec(),
            Origin.byRow(
                (i, problem) -> new Fault(encryptedFile.name(), labels.get(i) + ": " + problem)));
  }

  static boolean isIn(Folder folder) {
    return folder.has(ENCRYPTED_FILE) || folder.has(DECRYPTED_FILE);
  }

  boolean isDecrypted() {
    return decryptedFile.exists();
  }

  /** The file that has the result. */
  String file() {
    return (isDecrypted() ? decryptedFile : encryptedFile).name();
  }

  /** What the decrypted file states, once it has been read. */
  Optional<Opening> totals() {
    return totals;
  }

  void verifyOfBallots(BallotBox box) {
    if (verifyFiles(box)) {
      Map<Label, List<Element>> sums = new HashMap<>();
      BallotBox.byStyle(box.cast())
          .forEach(some -> addColumns(sums, some.get(0).style().layout(), box.cellsOf(some), 1));
      verifySums(sums);
    }
  }

  /** The rows of a mix do not show their styles, so they are all read by the first style. */
  void verifyOfMix(BallotBox box, Optional<Ciphertexts> output) {
    List<Label> layout = election.manifest().style(0).orElseThrow().layout();
    boolean uniform =
        stage
            .in(encryptedFile.name())
            .require(
                TALLY_STYLES,
                BallotBox.byStyle(box.cast()).stream()
                    .allMatch(some -> some.get(0).style().layout().equals(layout)),
                "some cast ballots lack the first style's layout, so a column mixes selections");
    if (verifyFiles(box) && uniform && output.isPresent()) {
      Map<Label, List<Element>> sums = new HashMap<>();
      addColumns(sums, layout, output.get(), BallotBox.FIRST_VOTE);
      verifySums(sums);
    }
  }

  /**
   * The totals do not rest on the styles that are claimed for the rows, and decrypted ballots do.
   */
  void compareWith(List<Opening> ballots, boolean complete) {
    stage.alsoPlan(List.of(TALLY_VOTES));
    Map<Label, Long> sums = Opening.sum(ballots);
    Opening stated = totals.orElseThrow();
    for (int i = 0; i < stated.labels().size(); i++) {
      long sum = sums.getOrDefault(stated.labels().get(i), 0L);
      if (complete ? sum != stated.counts().get(i) : sum > stated.counts().get(i)) {
        fail(
            TALLY_VOTES,
            decryptedFile,
            stated.labels().get(i),
            "the decrypted ballots give it " + Count.of(sum, "vote"));
      }
    }
    stage.finish(TALLY_VOTES);
  }

  /** Verifies all but the sums, and returns whether those can be compared. */
  private boolean verifyFiles(BallotBox box) {
    stage.count(box.size());
    boolean sound = columns.completes(() -> readEncrypted(box)) && covers(encryptedFile, labels);
    sound &= columns.admit();
    if (isDecrypted()) {
      totals = openings.verify(List.of(decryptedFile), json -> "").map(all -> all.get(0));
      sound &= totals.isPresent() && covers(decryptedFile, totals.get().labels());
      totals.ifPresent(stated -> compareCounts(decryptedFile, stated.ballotCounts(), box));
    }
    columns.settle();
    stage.finishIfAllSeen(List.of(ELECTION, TALLY_COVER, TALLY_COUNT));
    return sound;
  }

  /** The ids in the tally of a mix name nothing, so only their number can be compared. */
  private void readEncrypted(BallotBox box) {
    Set<String> unlisted = box.cast().stream().map(Ballot::id).collect(Collectors.toSet());
    var listed = new AtomicInteger();
    var top =
        new Layout()
            .optional(IDS)
            .items(
                IDS,
                id -> {
                  listed.incrementAndGet();
                  unlisted.remove(id.string());
                });
    top.value(
        "election_id", id -> election.foreign(id).ifPresent(fault -> stage.fail(ELECTION, fault)));
    Supplier<Json> contests = top.value("contests");
    top.read(encryptedFile);
    for (Map.Entry<Label, Json> selection : Label.selectionsOf(contests.get())) {
      labels.add(selection.getKey());
      ciphertexts.add(election.codec().ciphertext(selection.getValue().get("encrypted_vote")));
    }
    if (top.has(IDS) && (listed.get() != box.size() || !(ofMix || unlisted.isEmpty()))) {
      stage.fail(
          TALLY_COUNT,
          encryptedFile.name(),
          "$." + IDS + ": these are not the " + Count.of(box.size(), "cast ballot"));
    }
    compareCounts(encryptedFile, Openings.ballotCounts(contests.get()), box);
  }

  private void compareCounts(InputFile file, Map<String, Integer> stated, BallotBox box) {
    Map<String, Integer> cast = box.countsByContest();
    stated.forEach(
        (contest, count) -> {
          if (!count.equals(cast.getOrDefault(contest, 0))) {
            stage.fail(
                TALLY_COUNT,
                file.name(),
                "contest "
                    + Quote.of(contest)
                    + ": its ballot_count should be "
                    + cast.getOrDefault(contest, 0));
          }
        });
  }

  private boolean covers(InputFile file, List<Label> listed) {
    boolean covered = Label.cover(listed, election.manifest().allSelections());
    if (!covered) {
      stage.fail(
          TALLY_COVER, file.name(), "it does not list each selection of the manifest exactly once");
    }
    return covered;
  }

  /** A sum is the product of the pads and that of the data. */
  private static void addColumns(
      Map<Label, List<Element>> sums, List<Label> layout, Ciphertexts rows, int firstVote) {
    for (int m = 0; m < layout.size(); m++) {
      List<Element> sum =
          List.of(rows.a().get(firstVote + m).product(), rows.b().get(firstVote + m).product());
      sums.merge(
          layout.get(m),
          sum,
          (x, y) -> List.of(x.get(0).times(y.get(0)), x.get(1).times(y.get(1))));
    }
  }

  private void verifySums(Map<Label, List<Element>> sums) {
    for (int i = 0; i < labels.size(); i++) {
      if (sums.containsKey(labels.get(i)) && !ciphertexts.get(i).equals(sums.get(labels.get(i)))) {
        fail(TALLY_SUM, encryptedFile, labels.get(i), "not the sum of its votes");
      }
    }
    totals.ifPresent(stated -> compareTotals(stated, sums.keySet()));
    stage.finish(TALLY_SUM);
    if (!isDecrypted() && sums.size() < labels.size()) {
      audit.account().notChecked(say("unchecked.zeros", file()));
    }
  }

  private void compareTotals(Opening stated, Set<Label> voted) {
    String other = "not the ciphertext in " + ENCRYPTED_FILE;
    openings
        .firstOutside(stated, labels, ciphertexts::get)
        .ifPresent(label -> fail(TALLY_SUM, decryptedFile, label, other));
    for (int i = 0; i < labels.size(); i++) {
      Label label = stated.labels().get(i);
      if (stated.counts().get(i) > 0 && !voted.contains(label)) {
        fail(
            TALLY_SUM, decryptedFile, label, "it has votes, but no cast ballot has this selection");
      }
    }
  }

  private void fail(Check check, InputFile file, Label label, String problem) {
    stage.fail(check, file.name(), label + ": " + problem);
  }
}
