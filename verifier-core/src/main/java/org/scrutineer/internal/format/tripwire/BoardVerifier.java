package org.scrutineer.internal.format.tripwire;

import static org.scrutineer.internal.format.tripwire.TripWireCheck.LIST;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.ORDER;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.POST;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.SETUP;
import static org.scrutineer.internal.format.tripwire.TripWireCheck.SIGNATURE;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Count;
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
        audit.plan(Step.PARAMETERS, "signed board", List.of(SETUP, POST, ORDER, SIGNATURE, LIST));
  }

  void verify() {
    var file = new BoardFile(job.top());
    board.attempt(SETUP, file::setup).ifPresent(setup -> verify(file, setup));
  }

  private void verify(BoardFile file, Setup setup) {
    board.finish(SETUP);
    var plan = new Plan(setup, audit);
    file.defect()
        .ifPresent(e -> board.fail(POST, new Fault(e.file(), String.valueOf(e.getMessage()))));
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
    new Mixes(evidence, traces, plan, ledger, audit).run();
    ledger.culprit().ifPresent(audit::blame);

    boolean faultless = board.passed() && ledger.culprit().isEmpty();
    List<Chain.Turn> due = evidence.chain().due();
    boolean audited = due.isEmpty() || due.get(0).kind().phase > Kind.COINS.phase;
    audit.detail("due", due.stream().map(turn -> turn.author().name()).distinct().toList());
    if (!due.isEmpty()) {
      unfinished(due, faultless, audited, ledger.culprit().isPresent());
    }
    Acceptance.listAssumptions(audit);
    if (faultless && audited) {
      accept(evidence);
    }
  }

  private void identify(Evidence evidence) {
    Chain chain = evidence.chain();
    Setup setup = chain.setup();
    audit.identify(Audit.ELECTION_ID, setup.election());
    audit.identify(Audit.SETUP, setup.hash().toString());
    audit.identify("suite", setup.suite().name());
    List<Post> keys = chain.all(Kind.AUDITOR_KEYS, Kind.MIXER_KEY);
    if (keys.size() == setup.lastLayer()) {
      List<byte[]> all = keys.stream().flatMap(p -> p.fields().stream()).map(Bytes::array).toList();
      var digest = new Bytes(setup.suite().hash().ofList(setup.suite().name(), all));
      audit.identify(Audit.PUBLIC_KEY, digest.toString());
    }
    for (Post submissions : chain.all(Kind.SUBMISSIONS)) {
      audit.identify(Audit.INPUT_LIST, submissions.value().toString());
      audit.identify(Audit.BALLOT_COUNT, evidence.list(submissions).size());
    }
    List<Bytes> states = chain.states();
    audit.identify(
        "board", (states.isEmpty() ? setup.hash() : states.get(states.size() - 1)).toString());
    audit.detail("auditors", setup.auditors().size());
    audit.detail("mixers", setup.mixers().size());
    audit.detail("tripWires", setup.tripWiresPerAuditor());
    board.trace("S", setup.hash().array());
    board.trace("states", states.stream().map(Bytes::array).toList());
  }

  private void unfinished(
      List<Chain.Turn> due, boolean faultless, boolean audited, boolean blamed) {
    String next = "; due: " + Chain.words(due);
    if (blamed) {
      audit.doubt("the board is unfinished, and the protocol stops at a fault" + next);
    } else if (faultless) {
      String when = audited ? "after" : "before the end of";
      audit.doubt(
          "the board ends " + when + " the audit phase, and every check so far has passed" + next);
      audit.doubt(
          "anyone can cut a copy short, so this blames nobody; if the final board ends here too,"
              + " those who are due are accountable for refusing");
    } else {
      // An honest party must not go on from a damaged board, so here it has refused nothing.
      audit.doubt("the good posts end early, which blames nobody" + next);
    }
  }

  private void accept(Evidence evidence) {
    Setup setup = evidence.setup();
    Listing submissions = evidence.list(evidence.chain().all(Kind.SUBMISSIONS).get(0));
    audit.establish(
        "Every post is signed by its author, and each signature covers the board before it.");
    audit.establish("Each auditor's explicit mix is exactly the decryption of its input.");
    audit.establish(
        "Every trip wire came through every mix, and no mix put out more than it took in.");
    int distinct = new HashSet<>(submissions.digests()).size();
    String bound =
        new Acceptance(audit, job.settings(), distinct, setup.tripWiresPerAuditor()).state();
    String reach = "trip-wire mix of " + Count.of(submissions.size(), "submission");
    for (Post outcome : evidence.chain().all(Kind.OUTCOME)) {
      List<Bytes> messages = evidence.list(outcome).messages();
      reach += " into " + Count.of(messages.size(), "message");
      audit.establish("The outcome is the decryption of the last mix, less the trip wires.");
      audit.offer(
          vote -> messages.forEach(message -> vote.accept(Map.of("hex", message.toString()))));
    }
    audit.reach(reach + "; " + bound);
    if (distinct == 0) {
      audit.warn("There are no submissions.");
    }
  }
}
