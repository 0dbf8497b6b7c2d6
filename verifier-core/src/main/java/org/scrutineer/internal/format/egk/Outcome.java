package org.scrutineer.internal.format.egk;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.format.Count;
import org.scrutineer.report.Step;

/** Puts into words what a record with these parts shows, and what it does not. */
record Outcome(
    int cast,
    int styles,
    List<Mix> mixes,
    boolean ballotProofs,
    boolean serials,
    Optional<DecryptedBallots> decrypted,
    List<Tally> tallies) {
  void reportTo(Audit audit) {
    audit.detail("mixOrder", mixes.stream().map(mix -> mix.folder().ownName()).toList());
    audit.reach(reach());
    listUnchecked(audit);
    if (!audit.allPassed()) {
      return;
    }
    establish(audit);
    if (decrypted.isPresent() || !results().isEmpty()) {
      audit.offer(
          user -> {
            decrypted.ifPresent(ballots -> ballots.offerTo(user));
            results().forEach(tally -> tally.offerTo(user));
          });
    }
  }

  private List<Tally> results() {
    return tallies.stream().filter(Tally::isDecrypted).toList();
  }

  private String reach() {
    List<String> parts = new ArrayList<>();
    parts.add(Count.of(cast, "cast ballot") + (ballotProofs ? " with proofs" : ""));
    parts.add(Count.of(mixes.size(), "mix", "mixes"));
    if (serials) {
      parts.add("serial numbers");
    }
    decrypted.ifPresent(ballots -> parts.add(Count.of(ballots.distinct(), "decrypted ballot")));
    if (!tallies.isEmpty()) {
      parts.add(results().isEmpty() ? "encrypted tally" : "tally");
    }
    return (serials || !tallies.isEmpty() ? "" : "shuffle only, ") + String.join(", ", parts);
  }

  private void establish(Audit audit) {
    audit.establish("The joint key is the guardians', and each of them knows its part of it.");
    if (ballotProofs) {
      audit.establish("Each cast ballot keeps to the limits of its contests.");
    }
    audit.establish("The last mix's output is a re-encrypted permutation of the cast ballots.");
    if (serials) {
      audit.establish("The serial number of every row of the last mix is correctly decrypted.");
    }
    if (decrypted.isPresent()) {
      audit.establish(
          "Each decrypted ballot has the votes of the row with its serial number"
              + (styles == 1 ? "." : ", if that row has the style claimed for it."));
    }
    for (Tally tally : tallies) {
      String kind = tally.isDecrypted() ? "totals" : "encrypted totals";
      audit.establish(tally.file() + " has the " + kind + " of the cast ballots.");
    }
  }

  private void listUnchecked(Audit audit) {
    if (!ballotProofs) {
      audit.notChecked(
          "The ballots' own range proofs, without which a ballot can hold any number of votes."
              + " Add --ballot-proofs.");
    }
    long opened = decrypted.map(DecryptedBallots::distinct).orElse(0L);
    if (opened < cast) {
      audit.stopsShort(Step.DECRYPTION, "not every cast ballot is decrypted");
      audit.notChecked(
          "The votes in " + Count.of(cast - opened, "row") + " with no decrypted ballot.");
    }
    if (serials && styles > 1) {
      audit.notChecked("Which row has which style: the record has no proof of it.");
    }
    if (results().isEmpty()) {
      audit.stopsShort(Step.TALLY, "no tally is decrypted");
      audit.notChecked("A result: the record has no decrypted tally.");
    }
    audit.unlessPinned(
        Audit.INPUT_LIST,
        "That the ballot files are those that voters cast. Compare inputList with a published value.");
    audit.notChecked(
        "That the guardians and mixers are who they claim, or are different parties. Compare"
            + " electionId with a published value.");
    audit.notChecked(
        "Confirmation codes, write-ins, challenged ballots, and that a ballot's encrypted serial"
            + " number was honestly made.");
  }
}
