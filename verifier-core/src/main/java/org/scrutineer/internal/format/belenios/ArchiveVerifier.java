package org.scrutineer.internal.format.belenios;

import static org.scrutineer.internal.format.belenios.BeleniosCheck.ENCODING;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.ORDER;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.QUORUM;
import static org.scrutineer.internal.format.belenios.BeleniosFormat.say;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.format.Strength;
import org.scrutineer.internal.input.PrivateCopy;
import org.scrutineer.report.Step;

/** Verifies one archive as far as it goes. A step begins only if those before it have passed. */
record ArchiveVerifier(Job job, Audit audit, PrivateCopy file) {
  private static final int CHALLENGE_BITS = 256;

  private record Setup(
      EventChain chain,
      Definition election,
      Trustees trustees,
      Credentials credentials,
      ArchiveSummary summary) {}

  void verify() {
    readSetup()
        .filter(any -> audit.allPassed() && !audit.skipsProofs())
        .ifPresent(this::verifyElection);
  }

  private Optional<Setup> readSetup() {
    Stage ofArchive =
        audit.plan(Step.PARAMETERS, say("stage.archive"), EventChain.CHECKS, List.of(ORDER));
    Optional<EventChain> read = ofArchive.attempt(ENCODING, () -> EventChain.read(file));
    if (read.isEmpty()) {
      return Optional.empty();
    }
    EventChain chain = read.get();
    EventChain.CHECKS.forEach(ofArchive::finish);
    Optional<Definition> election =
        step(
            Step.PARAMETERS,
            "stage.election",
            Definition.CHECKS,
            stage -> Definition.read(chain.setup().content(), job.compute(), stage));
    if (election.isEmpty()) {
      return Optional.empty();
    }
    chain.checkOrder(!election.get().mixed().isEmpty(), ofArchive);
    Strength.assess(audit, election.get().group(), CHALLENGE_BITS);
    return readParties(chain, election.get());
  }

  private Optional<Setup> readParties(EventChain chain, Definition election) {
    List<Member> data = chain.setup().data();

    var summary = new ArchiveSummary(audit, file.name(), chain, election);
    return step(
            Step.PARAMETERS,
            "stage.trustees",
            StageValues.CHECKS,
            stage -> new Trustees(data.get(1), election, stage))
        .flatMap(
            trustees ->
                step(
                    Step.PARAMETERS,
                    "stage.credentials",
                    Credentials.CHECKS,
                    stage -> {
                      var credentials =
                          new Credentials(data.get(2), chain.certificate(), election, stage);
                      summary.identify(trustees, credentials);
                      return new Setup(chain, election, trustees, credentials, summary);
                    }));
  }

  private void verifyElection(Setup setup) {
    EventChain chain = setup.chain;
    Definition election = setup.election;
    var box =
        new CastBallots(
            election,
            setup.credentials,
            audit.plan(Step.BALLOTS, say("stage.ballots"), CastBallots.checksOf(election)));
    box.verify(chain.all(Event.Type.BALLOT).stream().map(Event::content).toList());
    if (!audit.allPassed()) {
      return;
    }
    setup.summary.ofBox(box);
    chain
        .find(Event.Type.TALLY)
        .flatMap(
            event ->
                step(
                    Step.BALLOTS,
                    "stage.tally",
                    EncryptedTally.checksOf(election),
                    stage -> EncryptedTally.verify(event, election, box, stage)))
        .flatMap(
            tally ->
                new ShuffleSteps(election, setup.trustees, audit)
                    .verify(chain.all(Event.Type.SHUFFLE), tally))
        .filter(any -> audit.allPassed())
        .ifPresent(tally -> verifyDecryption(setup, tally));
  }

  private void verifyDecryption(Setup setup, EncryptedTally tally) {
    var shares = new Shares(setup.election, setup.trustees, tally, audit);
    shares.verify(setup.chain.all(Event.Type.SHARE));
    setup
        .chain
        .find(Event.Type.RESULT)
        .filter(any -> audit.allPassed())
        .map(Event::content)
        .flatMap(
            member ->
                step(
                    Step.TALLY,
                    "stage.result",
                    StatedResult.CHECKS,
                    stage -> {
                      ElementVector M = shares.plaintexts(member);
                      stage.finish(QUORUM);
                      var result = new StatedResult(setup.election, tally, member, stage);
                      result.verify(M, audit);
                      return result;
                    }))
        .ifPresent(result -> setup.summary.ofResult(tally, result));
  }

  /** Plans and runs a stage, and gives its value if all of it has passed. */
  private <T> Optional<T> step(
      Step step, String name, List<Check> checks, Function<Stage, T> work) {
    Stage stage = audit.plan(step, say(name), checks);
    return stage.attempt(ENCODING, () -> work.apply(stage)).filter(any -> stage.passed());
  }
}
