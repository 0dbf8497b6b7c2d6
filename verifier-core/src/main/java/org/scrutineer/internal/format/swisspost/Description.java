package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.SwissPostFormat.say;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.scrutineer.internal.base.Named;
import org.scrutineer.internal.check.Account;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.format.Assurance;
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.format.swisspost.BoxVerifier.Contents;
import org.scrutineer.internal.input.Fingerprint;
import org.scrutineer.internal.input.Names;

/** Puts into the report what a data set is, and how far its verification went. */
record Description(
    DataSet tally, VerifiedSetup setup, boolean signed, Audit audit, Account account) {

  Description(DataSet tally, VerifiedSetup setup, boolean signed) {
    this(tally, setup, signed, tally.audit(), tally.audit().account());
  }

  /** What is left out, which holds whatever the files turn out to be. */
  static void ofScope(Job job, AuditScope scope, boolean signed) {
    Account account = job.account();
    if (signed) {
      account.notChecked(say("unchecked.certificates"));
    } else {
      account.notChecked(say(scope.whole() ? "unchecked.trust" : "unchecked.signatures"));
    }
    if (scope.whole()) {
      account.notChecked(say("unchecked.manual"));
      account.notChecked(say(scope.hasTally() ? "unchecked.outside" : "unchecked.tally"));
      return;
    }
    account.notChecked(say(scope.proofs() ? "unchecked.configuration" : "unchecked.setup"));
    if (!scope.proofs()) {
      account.notChecked(say("unchecked.client"));
    }
    account.notChecked(say("unchecked.result"));
  }

  /** The values that auditors compare by hand. Call it when the context has been read. */
  void ofSetup() {
    setup.configuration().ifPresent(this::ofConfiguration);
    audit
        .from(tally.top().file(ElectionEvent.FILE).name())
        .settles("seed")
        .identify("ballotBoxes", boxes(false).count())
        .identify("testBallotBoxes", boxes(true).count())
        .identify("voters", voters(false))
        .identify("testVoters", voters(true));
    Map<String, String> context = new LinkedHashMap<>(tally.top().filesRead());
    context.keySet().removeIf(file -> !Names.fold(file).startsWith("context/"));
    audit.identify("contextFingerprint", Fingerprint.of(context));
    if (boxes(false).findAny().isEmpty()) {
      account.warn(say("warn.onlyTests"));
    }
  }

  private void ofConfiguration(Configuration configuration) {
    account.title(configuration.title);
    List<Matter> matters = configuration.matters;
    long elections =
        matters.stream()
            .mapToLong(
                matter -> matter instanceof ElectionGroup group ? group.elections().size() : 0)
            .sum();
    audit
        .from(tally.top().file(Configuration.FILE).name())
        .identify("contestId", configuration.id)
        .identify("contestDate", configuration.date)
        .identify("popularVotes", matters.stream().filter(PopularVote.class::isInstance).count())
        .identify("elections", elections);
  }

  /** For a context that has no tally. */
  void ofSetupAlone() {
    Sentence reach = say("reach.setup", voters(false), voters(true));
    account.reach(signed ? reach : say("reach.unsigned", reach));
    if (audit.allPassed()) {
      establishSetup();
      account.assure(say("assurance.setup"));
    }
  }

  void ofTally(List<Contents> boxes) {
    List<Contents> real = boxes.stream().filter(found -> !found.box().isTest()).toList();
    List<Contents> test = boxes.stream().filter(found -> found.box().isTest()).toList();
    long votes = votesIn(real);
    Sentence extent =
        test.isEmpty()
            ? say("extent", votes, real.size())
            : say("extent.test", say("extent", votes, real.size()), votesIn(test), test.size());
    audit.identify(Audit.INPUT_LIST, fingerprint(boxes));
    audit.identify(Audit.BALLOT_COUNT, votes);
    account.detail("ballotBoxes", real.size());
    if (!test.isEmpty()) {
      audit.identify("testBallotCount", votesIn(test));
      account.detail("testBallotBoxes", test.size());
    }
    account.detail(
        "hashRule",
        boxes.stream()
            .flatMap(found -> found.rule().stream())
            .map(HashRule::release)
            .distinct()
            .collect(Collectors.joining(", ")));
    if (real.isEmpty()) {
      account.warn(say("warn.onlyTests"));
    } else if (votes == 0) {
      account.warn(say("warn.empty"));
    }
    account.reach(
        say(
            !tally.scope().whole()
                ? "reach.tally"
                : signed ? "reach.whole" : "reach.allButSignatures",
            extent));
    if (audit.allPassed()) {
      establishTally(extent);
      Assurance.WHOLE.giveTo(account);
      audit.ties().result(() -> VoteCount.of(boxes, setup.configuration()));
      account.offer(action -> boxes.forEach(found -> offer(found, action)));
    }
  }

  private void establishSetup() {
    if (signed) {
      account.establish(say("shown.signatures"));
    }
    if (tally.scope().whole()) {
      account.establish(say("shown.setup"));
    }
    if (tally.scope().proofs()) {
      account.establish(say("shown.keys"));
    }
  }

  private void establishTally(Sentence extent) {
    establishSetup();
    account.establish(say("shown.views", extent));
    if (tally.scope().proofs()) {
      account.establish(say("shown.client"));
    }
    account.establish(say("shown.chain"));
    if (tally.scope().whole()) {
      account.establish(say("shown.result"));
    }
  }

  private Stream<ElectionEvent.Box> boxes(boolean test) {
    return tally.election().boxes().stream().filter(box -> box.isTest() == test);
  }

  private long voters(boolean test) {
    return boxes(test).mapToLong(ElectionEvent.Box::eligible).sum();
  }

  private static long votesIn(List<Contents> boxes) {
    return boxes.stream().mapToLong(found -> found.votes().size()).sum();
  }

  private String fingerprint(List<Contents> boxes) {
    var digests = new ListHashes(HashRule.V1_5, tally.group());
    Stream<Object> items =
        boxes.stream().map(c -> digests.of(c.box().id(), digests.list(digests.rows(c.votes()))));
    return ListHashes.hex(digests.of(items.toArray()));
  }

  private static void offer(Contents found, Consumer<Map<String, Object>> action) {
    found.forEachVote(
        vote ->
            action.accept(
                Named.of(
                    "ballotBox",
                    found.box().id(),
                    "test",
                    found.box().isTest(),
                    "options",
                    vote.options(),
                    "writeIns",
                    vote.writeIns())));
  }
}
