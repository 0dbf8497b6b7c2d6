package org.scrutineer.internal.format.egk;

import static org.scrutineer.internal.format.egk.EgkFormat.say;

import java.util.ArrayList;
import java.util.List;
import org.scrutineer.internal.base.Named;
import org.scrutineer.internal.check.Account;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.format.Assurance;
import org.scrutineer.internal.format.egk.Openings.Opening;
import org.scrutineer.report.Step;

/**
 * Puts into words what a record with these parts shows, and what it does not.
 *
 * @param opened the number of challenged ballots that have an opening
 */
record RecordSummary(
    BallotBox box,
    boolean ballotProofs,
    long opened,
    List<String> mixes,
    boolean isMixed,
    boolean serials,
    List<Opening> decrypted,
    List<Tally> tallies) {
  void reportTo(Audit audit) {
    Account account = audit.account();
    audit.identify(Audit.INPUT_LIST, box.fingerprint());
    audit.identify(Audit.BALLOT_COUNT, box.size());
    account.detail("width", box.width());
    account.detail("mixOrder", mixes);
    account.reach(reach());
    listDoubts(audit);
    offerResult(audit);
    listUnchecked(audit, account);
    if (audit.allPassed()) {
      establish(account);
    }
    if (!decrypted.isEmpty() || !results().isEmpty()) {
      account.offer(
          user -> {
            decrypted.forEach(
                ballot ->
                    user.accept(Named.of("serial", ballot.id(), "selections", ballot.describe())));
            results()
                .forEach(
                    totals ->
                        user.accept(
                            Named.of("tally", totals.file(), "selections", totals.describe())));
          });
    }
  }

  /**
   * Without a tally, the styles of decrypted ballots are only claimed, unless there is one style.
   */
  private void offerResult(Audit audit) {
    List<Opening> counted = results().stream().limit(1).toList();
    List<Opening> source =
        counted.isEmpty() && decrypted.size() == box.size() && hasOneStyle() ? decrypted : counted;
    if (source.isEmpty()) {
      Assurance.SHUFFLE.giveTo(audit.account());
      audit.account().notChecked(say("unchecked.result"));
    } else {
      Assurance.WHOLE.giveTo(audit.account());
      audit
          .ties()
          .result(
              () -> box.election().manifest().totals(Opening.sum(source), box.countsByContest()));
    }
    audit.ties().ballotsBy(box::fateOf);
  }

  private List<Opening> results() {
    return tallies.stream().flatMap(tally -> tally.totals().stream()).toList();
  }

  private boolean hasOneStyle() {
    return BallotBox.byStyle(box.cast()).size() <= 1;
  }

  private Sentence reach() {
    List<Sentence> parts = new ArrayList<>();
    if (!serials && tallies.isEmpty()) {
      parts.add(say("reach.shuffle"));
    }
    parts.add(ballotProofs ? say("reach.proved", box.size()) : say("reach.cast", box.size()));
    parts.add(say("reach.mixes", mixes.size()));
    if (serials) {
      parts.add(say("stage.serials"));
    }
    if (!decrypted.isEmpty()) {
      parts.add(say("reach.decrypted", decrypted.size()));
    }
    if (!tallies.isEmpty()) {
      parts.add(results().isEmpty() ? say("reach.encryptedTally") : say("stage.tally"));
    }
    return Sentence.listing(parts);
  }

  private void listDoubts(Audit audit) {
    if (box.size() == 0) {
      audit.doubt(say("doubt.noBallot"));
    } else if (!isMixed) {
      audit.doubt(say("doubt.noMix"));
    }
    if (!ballotProofs && !tallies.isEmpty()) {
      audit.doubt(say("doubt.proofs"));
    }
  }

  private void establish(Account account) {
    account.establish(say("shown.key"));
    account.establish(say("shown.codes"));
    if (ballotProofs) {
      account.establish(say("shown.limits"));
    }
    if (opened > 0) {
      account.establish(say("shown.challenged", opened));
    }
    if (isMixed) {
      account.establish(say("shown.mix"));
    }
    if (serials) {
      account.establish(say("shown.serials"));
    }
    if (!decrypted.isEmpty()) {
      account.establish(hasOneStyle() ? say("shown.votes") : say("shown.styledVotes"));
    }
    for (Tally tally : tallies) {
      account.establish(
          tally.isDecrypted()
              ? say("shown.totals", tally.file())
              : say("shown.encryptedTotals", tally.file()));
    }
  }

  private void listUnchecked(Audit audit, Account account) {
    if (!ballotProofs) {
      account.notChecked(say("unchecked.proofs"));
    }
    if (decrypted.size() < box.size()) {
      audit.stopsShort(Step.DECRYPTION, say("short.decryption"));
      account.notChecked(say("unchecked.rows", box.size() - decrypted.size()));
    }
    if (serials && !hasOneStyle()) {
      account.notChecked(say("unchecked.styles"));
    }
    if (results().isEmpty()) {
      audit.stopsShort(Step.TALLY, say("short.tally"));
    }
    account.unlessPinned(Audit.INPUT_LIST, say("unchecked.box"));
    account.notChecked(say("unchecked.parties"));
    account.notChecked(say("unchecked.rest"));
  }
}
