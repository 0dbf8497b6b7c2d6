package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.SwissPostCheck.BOXES;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.CONTEXT;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.ENCODING;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.GROUP;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.TABLE;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Candidate;
import org.scrutineer.internal.format.Count;
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.format.swisspost.BoxVerifier.Contents;
import org.scrutineer.report.Step;

/** Verifies a tally data set: its context, its keys, and all its ballot boxes side by side. */
final class TallyVerifier implements Candidate {
  private static final List<String> OUTSIDE =
      List.of(
          "Signatures, so nothing ties the files to their authors. Compare electionId, publicKey"
              + " and inputList with published values.",
          "The setup phase: the group's derivation from the seed, the choice of small primes, the"
              + " tables against the election's configuration, the Schnorr proofs for the keys,"
              + " and the auditors' manual checks.",
          "Which boxes are test boxes: their votes are counted like any others.",
          "The voting client's exponentiation and plaintext-equality proofs.",
          "The eCH-0222 result file.");

  @Override
  public void verify(Job job) {
    Audit audit = job.audit();
    OUTSIDE.forEach(audit::notChecked);
    Stage context =
        audit.plan(
            Step.PARAMETERS,
            "election event context",
            List.of(ENCODING, CONTEXT, GROUP, TABLE, BOXES));
    Optional<Election> election = Election.read(job.top(), context);
    if (election.isEmpty()) {
      return;
    }
    audit.identify(Audit.ELECTION_ID, election.get().id());
    List<Election.Box> boxes = election.get().boxesIn(job.top(), context);
    Optional<ModularGroup> group = election.get().parameters().verify(job, context, Election.FILE);
    if (group.isEmpty()) {
      return;
    }

    var tally = new Tally(job.top(), audit, election.get(), group.get());
    Stage keyStage = Keys.plan(tally);
    List<BoxVerifier> verifiers = boxes.stream().map(box -> new BoxVerifier(tally, box)).toList();
    Optional<Keys> keys = Keys.read(tally, keyStage);
    List<Contents> contents =
        job.compute().workers().map(boxes.size(), i -> verifiers.get(i).verify(keys)).stream()
            .flatMap(Optional::stream)
            .sorted(Comparator.comparing(found -> found.box().id()))
            .toList();
    // In the order of the boxes, not of the threads.
    contents.forEach(c -> Warnings.ofRepeats(audit, c.votes(), "The box " + c.box().id()));
    if (contents.size() == election.get().boxes().size()) {
      describe(tally, contents);
    }
  }

  private static void describe(Tally tally, List<Contents> boxes) {
    Audit audit = tally.audit();
    long votes = boxes.stream().mapToLong(found -> found.votes().size()).sum();
    String extent =
        Count.of(votes, "vote") + " in " + Count.of(boxes.size(), "ballot box", "ballot boxes");
    audit.identify(Audit.INPUT_LIST, fingerprint(tally, boxes));
    audit.identify(Audit.BALLOT_COUNT, votes);
    audit.detail("ballotBoxes", boxes.size());
    audit.detail(
        "hashRule",
        boxes.stream()
            .flatMap(found -> found.rule().stream())
            .map(HashRule::release)
            .distinct()
            .collect(Collectors.joining(", ")));
    if (votes == 0) {
      audit.warn("Every ballot box is empty.");
    }
    audit.reach("shuffles, decryption and decoding only, " + extent);
    if (audit.allPassed()) {
      audit.establish(
          "In each box, all four control components list the same confirmed votes, and no card twice: "
              + extent
              + ".");
      audit.establish(
          "In each box, five shuffles and decryptions lead from the confirmed votes to the"
              + " plaintexts, and these decode to the published votes and write-ins.");
      audit.offer(action -> boxes.forEach(found -> offer(found, action)));
    }
  }

  private static String fingerprint(Tally tally, List<Contents> boxes) {
    var digests = new Digests(HashRule.V1_5, tally.group());
    Stream<Object> items =
        boxes.stream().map(c -> digests.of(c.box().id(), digests.list(digests.rows(c.votes()))));
    return Digests.hex(digests.of(items.toArray()));
  }

  private static void offer(Contents found, Consumer<Map<String, Object>> action) {
    found
        .box()
        .options()
        .decode(
            found.plaintexts().orElseThrow(),
            (row, vote) -> {
              Map<String, Object> entry = new LinkedHashMap<>();
              entry.put("ballotBox", found.box().id());
              entry.put("options", vote.orElseThrow().options());
              entry.put("writeIns", vote.orElseThrow().writeIns());
              action.accept(entry);
            });
  }
}
