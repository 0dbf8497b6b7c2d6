package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.AuditCheck.SIGNED_CARDS;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SIGNED_CONFIGURATION;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SIGNED_EVENT;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SIGNED_NODE_KEYS;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SIGNED_RESULT;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SIGNED_SETUP_KEYS;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SIGNED_SHUFFLE;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SIGNED_TALLY;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SIGNED_VIEW;
import static org.scrutineer.internal.format.swisspost.AuditCheck.SIGNED_VOTES;
import static org.scrutineer.internal.format.swisspost.SwissPostFormat.say;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Xml;
import org.scrutineer.internal.read.Parallel;
import org.scrutineer.report.Step;

/**
 * Checks the signatures of one half of a data set. A file that is missing leaves its check not run.
 */
record PayloadSignatures(Job job, Certificates trusted, Stage stage) {

  /** Plans the stage. */
  static PayloadSignatures ofContext(Job job, Certificates trusted) {
    return new PayloadSignatures(
        job,
        trusted,
        job.audit()
            .plan(
                Step.PARAMETERS,
                say("stage.contextSignatures"),
                List.of(
                    SIGNED_CONFIGURATION,
                    SIGNED_SETUP_KEYS,
                    SIGNED_NODE_KEYS,
                    SIGNED_CARDS,
                    SIGNED_EVENT)));
  }

  /** Plans the stage. */
  static PayloadSignatures ofTally(Job job, Certificates trusted) {
    return new PayloadSignatures(
        job,
        trusted,
        job.audit()
            .plan(
                Step.BALLOTS,
                say("stage.tallySignatures"),
                List.of(SIGNED_VIEW, SIGNED_SHUFFLE, SIGNED_TALLY, SIGNED_VOTES, SIGNED_RESULT)));
  }

  void verifyContext() {
    verify(SIGNED_SETUP_KEYS, SignedPayload.SETUP_KEYS, Stream.of(Keys.FILE));
    verify(
        SIGNED_NODE_KEYS, SignedPayload.NODE_KEYS, ElectionEvent.ofNodes(NodeKeys::file).stream());
    verify(
        SIGNED_CARDS,
        SignedPayload.CARD_SET,
        CardSet.foldersIn(job.top()).stream().map(CardSet::file));
    verify(SIGNED_EVENT, SignedPayload.EVENT, Stream.of(ElectionEvent.FILE));
  }

  void verifyConfiguration(Xml root) {
    verify(SIGNED_CONFIGURATION, root, () -> root, Certificates.CANTON);
  }

  void verifyBoxes(List<ElectionEvent.Box> boxes) {
    Function<String, Stream<String>> named =
        start ->
            boxes.stream()
                .flatMap(
                    box ->
                        Inventory.OF_BOX.stream()
                            .filter(name -> name.startsWith(start))
                            .map(box::file));
    verify(SIGNED_VIEW, SignedPayload.VIEW, named.apply("controlComponentBallotBox"));
    verify(SIGNED_SHUFFLE, SignedPayload.SHUFFLE, named.apply("controlComponentShuffle"));
    verify(SIGNED_TALLY, SignedPayload.TALLY_SHUFFLE, named.apply("tallyComponentShuffle"));
    verify(SIGNED_VOTES, SignedPayload.VOTES, named.apply("tallyComponentVotes"));
  }

  void verifyResult(Xml root) {
    verify(
        SIGNED_RESULT,
        root,
        () -> root.get("rawDataDelivery").get("extension"),
        Certificates.TALLY);
  }

  private void verify(Check check, Xml root, Supplier<Xml> holder, String signer) {
    if (stage.completes(check, () -> XmlSignature.require(root, holder.get(), trusted, signer))) {
      stage.finish(check);
    }
  }

  private void verify(Check check, SignedPayload kind, Stream<String> names) {

    List<InputFile> all = names.map(job.top()::file).toList();
    List<InputFile> present = all.stream().filter(InputFile::exists).toList();
    boolean read =
        Parallel.fold(
            stage,
            check,
            job.workers(),
            present,
            file -> trusted.flaw(kind.read(file)).map(flaw -> new Fault(file.name(), flaw)),
            fault -> fault.ifPresent(found -> stage.fail(check, found)));
    if (read && !all.isEmpty() && present.size() == all.size()) {
      stage.finish(check);
    }
  }
}
