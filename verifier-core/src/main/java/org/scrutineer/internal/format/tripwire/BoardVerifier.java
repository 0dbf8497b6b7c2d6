package org.scrutineer.internal.format.tripwire;

import static org.scrutineer.internal.format.tripwire.TripWireCheck.LIST;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.ORDER;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.POST;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.SETUP;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.SIGNATURE;
import static org.scrutineer.internal.format.tripwire.TripWireFormat.say;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Frequencies;
import org.scrutineer.internal.format.Job;
import org.scrutineer.report.Step;

/** Verifies one board: first what is signed, then what the signed posts show. */
final class BoardVerifier {
  private final Job job;
  private final Audit audit;
  private final Stage board;

  BoardVerifier(Job job) {
    this.job = job;
    audit = job.audit();
    board =
        audit.plan(
            Step.PARAMETERS, say("stage.board"), List.of(SETUP, POST, ORDER, SIGNATURE, LIST));
  }

  void verify() {
    var file = new BoardFile(job.top());
    board.attempt(SETUP, file::setup).ifPresent(setup -> verify(file, setup));
  }

  private void verify(BoardFile file, Setup setup) {
    board.finish(SETUP);
    var plan = new Plan(setup, audit);
    file.defect().ifPresent(e -> board.fail(POST, Fault.of(e)));
    file.obstacle()
        .ifPresentOrElse(
            e -> audit.obstacle(String.valueOf(e.getMessage())), () -> board.finish(POST));
    Evidence evidence = Evidence.gather(Chain.verify(setup, file.posts(), board), job, board);
    identify(evidence);
    if (audit.skipsProofs()) {
      return;
    }

    var ledger = new Ledger();
    new PostChecks(evidence, plan, ledger).run();
    var traces = new Traces(evidence, job.compute());
    traces.rebuild(plan, ledger);
    var mixes = new Mixes(evidence, traces, plan, ledger, audit);
    mixes.run();
    ledger.culprit().ifPresent(audit::blame);

    boolean faultless = board.passed() && ledger.culprit().isEmpty();
    List<Chain.Turn> due = evidence.chain().due();
    boolean audited = due.isEmpty() || due.get(0).kind().phase > Kind.COINS.phase;
    audit
        .account()
        .detail("due", due.stream().map(turn -> turn.author().name()).distinct().toList());
    if (!due.isEmpty()) {
      unfinished(due, faultless, audited, ledger.culprit().isPresent());
    }
    Acceptance.listAssumptions(audit);
    if (faultless && audited) {
      accept(evidence, mixes.noAuditorShuffled());
      OtherOutcomes.search(job, setup);
    }
  }

  private void identify(Evidence evidence) {
    Chain chain = evidence.chain();
    Setup setup = chain.setup();
    Audit.Source ofBoard =
        audit
            .from(job.nameOf(BoardFile.NAME))
            .identify(Audit.ELECTION_ID, setup.election())
            .identify(Audit.SETUP, setup.hash().toString())
            .identify("suite", setup.suite().name());
    List<Post> keys = chain.all(Kind.AUDITOR_KEYS, Kind.MIXER_KEY);
    if (keys.size() == setup.lastLayer()) {
      List<byte[]> all = keys.stream().flatMap(p -> p.fields().stream()).map(Bytes::array).toList();
      var digest = new Bytes(setup.suite().hash().ofList(setup.suite().name(), all));
      ofBoard.identify(Audit.PUBLIC_KEY, digest.toString());
    }
    for (Post submissions : chain.all(Kind.SUBMISSIONS)) {
      audit
          .from(job.nameOf(submissions.file()))
          .identify(Audit.INPUT_LIST, submissions.value().toString())
          .identify(Audit.BALLOT_COUNT, evidence.list(submissions).size());
    }
    List<Bytes> states = chain.states();
    ofBoard.identify(
        "board", (states.isEmpty() ? setup.hash() : states.get(states.size() - 1)).toString());

    audit.account().detail("auditors", setup.auditors().size());
    audit.account().detail("mixers", setup.mixers().size());
    audit.account().detail("tripWires", setup.tripWiresPerAuditor());
    board.trace("S", setup.hash(board.log("S")).array());
    board.trace("states", states.stream().map(Bytes::array).toList());
  }

  private void unfinished(
      List<Chain.Turn> due, boolean faultless, boolean audited, boolean blamed) {
    String next = Chain.words(due);
    if (blamed) {
      audit.doubt(say("doubt.stopped", next));
    } else if (faultless) {
      audit.doubt(audited ? say("doubt.afterAudit", next) : say("doubt.beforeAudit", next));
      audit.doubt(say("doubt.cut"));
    } else {
      // An honest party must not go on from a damaged board, so here it has refused nothing.
      audit.doubt(say("doubt.early", next));
    }
  }

  private void accept(Evidence evidence, boolean unshuffled) {
    Setup setup = evidence.setup();
    PostedList submissions = evidence.list(evidence.chain().all(Kind.SUBMISSIONS).get(0));
    audit.account().establish(say("shown.signed"));
    audit.account().establish(say("shown.replay"));
    audit.account().establish(say("shown.wires"));
    int distinct = new HashSet<>(submissions.digests()).size();
    Sentence reach = say("reach.mix", submissions.size());
    for (Post outcome : evidence.chain().all(Kind.OUTCOME)) {
      List<Bytes> messages = evidence.list(outcome).messages();
      reach = say("reach.into", reach, messages.size());
      audit.account().establish(say("shown.outcome"));
      Iterable<String> ids =
          () -> messages.stream().map(Bytes::array).map(Frequencies::idOf).iterator();
      audit.ties().result(() -> Frequencies.of(ids.iterator(), audit.account()));
      audit
          .account()
          .offer(
              vote -> messages.forEach(message -> vote.accept(Map.of("hex", message.toString()))));
    }
    if (unshuffled) {
      audit.doubt(say("doubt.unshuffled"));
    } else {
      reach =
          say(
              "reach.bound",
              reach,
              new Acceptance(audit, job.settings(), distinct, setup.tripWiresPerAuditor()).state());
    }
    audit.account().reach(reach);
    if (distinct == 0) {
      audit.account().warn(say("warn.empty"));
    }
  }
}
