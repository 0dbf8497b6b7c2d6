package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.SwissPostCheck.BOXES;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.CONTEXT;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.ENCODING;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.GROUP;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.TABLE;
import static org.scrutineer.internal.format.swisspost.SwissPostFormat.say;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.check.Votes;
import org.scrutineer.internal.format.Assurance;
import org.scrutineer.internal.format.Candidate;
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.format.Repeats;
import org.scrutineer.internal.format.swisspost.BoxVerifier.Contents;
import org.scrutineer.report.Step;

/** Verifies a tally data set: its context, its keys, and all its ballot boxes side by side. */
final class TallyVerifier implements Candidate {
  private static final List<Sentence> OUTSIDE =
      List.of(
          say("unchecked.signatures"),
          say("unchecked.setup"),
          say("unchecked.client"),
          say("unchecked.result"));

  @Override
  public void verify(Job job) {
    Audit audit = job.audit();
    Release.requireSupported(job.top());
    OUTSIDE.forEach(audit.account()::notChecked);
    Stage context =
        audit.plan(
            Step.PARAMETERS, say("stage.context"), List.of(ENCODING, CONTEXT, GROUP, TABLE, BOXES));
    Optional<ElectionEvent> election = ElectionEvent.read(job.top(), context);
    if (election.isEmpty()) {
      return;
    }
    audit.identify(Audit.ELECTION_ID, election.get().id());
    audit.account().title(Sentence.verbatim(election.get().title()));
    String contextFile = job.top().file(ElectionEvent.FILE).name();
    audit.ties().fixedBy(List.of(contextFile), Audit.ELECTION_ID, Audit.GROUP);
    audit.ties().fixedBy(List.of(job.top().file(Keys.FILE).name()), Audit.PUBLIC_KEY);
    audit.account().namesFrom(List.of(contextFile));
    List<ElectionEvent.Box> boxes = election.get().boxesIn(job.top(), context);
    Optional<ModularGroup> group =
        election.get().parameters().verify(job, context, ElectionEvent.FILE);
    if (group.isEmpty()) {
      return;
    }

    var tally = new DataSet(job.top(), audit, election.get(), group.get());
    Stage keyStage = Keys.plan(tally);
    List<BoxVerifier> verifiers = boxes.stream().map(box -> new BoxVerifier(tally, box)).toList();
    Optional<Keys> keys = Keys.read(tally, keyStage);
    List<Contents> contents =
        job.compute().workers().map(boxes.size(), i -> verifiers.get(i).verify(keys)).stream()
            .flatMap(Optional::stream)
            .sorted(Comparator.comparing(found -> found.box().id()))
            .toList();
    if (!contents.isEmpty()) {
      doubtCopies(audit, contents);
    }
    if (contents.size() == election.get().boxes().size()) {
      describe(tally, contents);
    }
    OtherPayloads.search(job);
  }

  /** All boxes share one key, so a vote can be copied from any of them to any other. */
  private static void doubtCopies(Audit audit, List<Contents> boxes) {
    var gammas = ElementVector.concat(boxes.stream().map(box -> box.votes().gamma()).toList());
    long repeats = Repeats.among(List.of(gammas));
    if (repeats > 0) {
      audit.doubt(say("doubt.copies", repeats));
    }
  }

  private static void describe(DataSet tally, List<Contents> boxes) {
    Audit audit = tally.audit();
    List<Contents> real = boxes.stream().filter(found -> !found.box().isTest()).toList();
    List<Contents> test = boxes.stream().filter(found -> found.box().isTest()).toList();
    long votes = votesIn(real);
    Sentence extent =
        test.isEmpty()
            ? say("extent", votes, real.size())
            : say("extent.test", say("extent", votes, real.size()), votesIn(test), test.size());
    audit.identify(Audit.INPUT_LIST, fingerprint(tally, boxes));
    audit.identify(Audit.BALLOT_COUNT, votes);
    audit.account().detail("ballotBoxes", real.size());
    if (!test.isEmpty()) {
      audit.identify("testBallotCount", votesIn(test));
      audit.account().detail("testBallotBoxes", test.size());
    }
    audit
        .account()
        .detail(
            "hashRule",
            boxes.stream()
                .flatMap(found -> found.rule().stream())
                .map(HashRule::release)
                .distinct()
                .collect(Collectors.joining(", ")));
    if (real.isEmpty()) {
      audit.account().warn(say("warn.onlyTests"));
    } else if (votes == 0) {
      audit.account().warn(say("warn.empty"));
    }
    audit.account().reach(say("reach.tally", extent));
    if (audit.allPassed()) {
      audit.account().establish(say("shown.views", extent));
      audit.account().establish(say("shown.chain"));
      Assurance.WHOLE.giveTo(audit.account());
      audit.ties().result(() -> Result.of(boxes));
      audit.account().offer(action -> boxes.forEach(found -> offer(found, action)));
    }
  }

  private static long votesIn(List<Contents> boxes) {
    return boxes.stream().mapToLong(found -> found.votes().size()).sum();
  }

  private static String fingerprint(DataSet tally, List<Contents> boxes) {
    var digests = new ListHashes(HashRule.V1_5, tally.group());
    Stream<Object> items =
        boxes.stream().map(c -> digests.of(c.box().id(), digests.list(digests.rows(c.votes()))));
    return ListHashes.hex(digests.of(items.toArray()));
  }

  private static void offer(Contents found, Consumer<Map<String, Object>> action) {
    found
        .box()
        .options()
        .decode(
            found.plaintexts().orElseThrow(),
            (row, vote) ->
                action.accept(
                    Votes.of(
                        "ballotBox",
                        found.box().id(),
                        "test",
                        found.box().isTest(),
                        "options",
                        vote.orElseThrow().options(),
                        "writeIns",
                        vote.orElseThrow().writeIns())));
  }
}
