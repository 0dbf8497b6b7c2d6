package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.AuditCheck.RESULT;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.BOXES;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.CONTEXT;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.ENCODING;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.GROUP;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.TABLE;
import static org.scrutineer.internal.format.swisspost.SwissPostFormat.say;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.format.Repeats;
import org.scrutineer.internal.format.swisspost.BoxVerifier.Contents;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Xml;
import org.scrutineer.report.Need;
import org.scrutineer.report.Step;

/**
 * Verifies a data set as far as its scope goes: the setup, all ballot boxes side by side, and the
 * result file.
 */
final class DataSetVerifier {
  private final Job job;
  private final Audit audit;
  private final AuditScope scope;
  private final OfficialNumbers numbers;
  private final Optional<Certificates> trusted;

  private DataSetVerifier(Job job) {
    this.job = job;
    audit = job.audit();
    scope = AuditScope.of(job);
    numbers = new OfficialNumbers(scope.hasTally());
    trusted =
        job.settings()
            .get(SwissPostFormat.TRUST)
            .flatMap(path -> Certificates.load(path, scope.hasTally(), audit));
  }

  static void verify(Job job) {
    Release.requireSupported(job.top());
    new DataSetVerifier(job).verifyAll();
  }

  private void verifyAll() {
    Description.ofScope(job, scope, trusted.isPresent());
    if (scope.whole()) {
      job.account().numberBy(numbers);
      if (trusted.isEmpty()
          && JsonReader.topMembers(job.top().file(ElectionEvent.FILE)).contains("signature")) {
        job.account().ask(Need.CERTIFICATES);
      }
      Inventory.ofContext(job);
    }
    Optional<PayloadSignatures> signatures =
        trusted.map(certificates -> PayloadSignatures.ofContext(job, certificates));
    signatures.ifPresent(PayloadSignatures::verifyContext);

    Stage context =
        audit.plan(
            Step.PARAMETERS, say("stage.context"), List.of(ENCODING, CONTEXT, GROUP, TABLE, BOXES));
    Optional<ElectionEvent> election = ElectionEvent.read(job.top(), context);
    if (election.isEmpty()) {
      return;
    }
    identify(election.get());
    List<ElectionEvent.Box> boxes = election.get().boxesIn(job.top(), scope.hasTally(), context);
    Optional<ModularGroup> group =
        election.get().parameters().verify(job, context, ElectionEvent.FILE);
    if (group.isEmpty()) {
      return;
    }

    var tally = new DataSet(job.top(), audit, election.get(), group.get(), scope);
    VerifiedSetup setup = VerifiedSetup.verify(tally, signatures);
    numbers.setupIsPlanned();
    var description = new Description(tally, setup, trusted.isPresent());
    if (scope.whole()) {
      description.ofSetup();
    }
    if (scope.hasTally()) {
      verifyTally(tally, boxes, setup).ifPresent(description::ofTally);
    } else {
      description.ofSetupAlone();
    }
    OtherPayloads.search(job);
  }

  private void identify(ElectionEvent election) {
    String file = job.nameOf(ElectionEvent.FILE);
    audit.from(file).settles(Audit.GROUP).identify(Audit.ELECTION_ID, election.id());
    job.account().title(Sentence.verbatim(election.title()));
    audit.from(job.nameOf(Keys.FILE)).settles(Audit.PUBLIC_KEY);
    if (trusted.isEmpty() && scope.hasTally()) {
      job.account().namesFrom(List.of(scope.whole() ? job.nameOf(Configuration.FILE) : file));
    }
  }

  /** Returns what the boxes hold, if that is known of all. */
  private Optional<List<Contents>> verifyTally(
      DataSet tally, List<ElectionEvent.Box> boxes, VerifiedSetup setup) {
    Optional<InputFile> result = scope.whole() ? Inventory.ofTally(job, boxes) : Optional.empty();
    Optional<PayloadSignatures> signatures =
        trusted.map(certificates -> PayloadSignatures.ofTally(job, certificates));
    List<Contents> contents = verifyBoxes(tally, boxes, setup);
    signatures.ifPresent(signed -> signed.verifyBoxes(boxes));
    if (!contents.isEmpty()) {
      weighCopies(contents);
    }
    Optional<List<Contents>> all =
        Optional.of(contents).filter(found -> found.size() == tally.election().boxes().size());
    if (scope.whole()) {
      Stage stage = audit.plan(Step.TALLY, say("stage.result"), List.of(ENCODING, RESULT));
      if (boxes.size() == tally.election().boxes().size()) {
        numbers.tallyIsPlanned();
      }
      result
          .flatMap(file -> readResult(file, stage))
          .ifPresent(
              root -> {
                signatures.ifPresent(signed -> signed.verifyResult(root));
                all.ifPresent(found -> compareResult(root, found, setup, stage));
              });
    }
    return all;
  }

  private List<Contents> verifyBoxes(
      DataSet tally, List<ElectionEvent.Box> boxes, VerifiedSetup setup) {
    // Each is let go when it is done, and with it all that it has read.
    Map<Integer, BoxVerifier> waiting = new ConcurrentHashMap<>();
    boxes.forEach(box -> waiting.put(waiting.size(), new BoxVerifier(tally, box)));
    return audit
        .sideBySide(
            job.workers(),
            boxes.size(),
            i -> Objects.requireNonNull(waiting.remove(i)).verify(setup))
        .stream()
        .flatMap(Optional::stream)
        .sorted(Comparator.comparing(found -> found.box().id()))
        .toList();
  }

  /**
   * All boxes share one key, so a vote can be copied from any of them to any other, but not with
   * its proofs.
   */
  private void weighCopies(List<Contents> boxes) {
    long repeats =
        Repeats.among(
            List.of(ElementVector.concat(boxes.stream().map(box -> box.votes().gamma()).toList())));
    if (repeats > 0 && scope.proofs()) {
      job.account().warn(say("warn.copies", repeats));
    } else if (repeats > 0) {
      audit.doubt(say("doubt.copies", repeats));
    }
  }

  private Optional<Xml> readResult(InputFile file, Stage stage) {
    Optional<Xml> root = stage.attemptAlone(ENCODING, () -> Xml.read(file));
    if (root.isPresent()) {
      stage.finish(ENCODING);
      audit.from(file.name()).identify("resultFile", file.sha256());
    }
    return root;
  }

  /** It needs every box to decode, under the configuration's table. */
  private void compareResult(Xml root, List<Contents> boxes, VerifiedSetup setup, Stage stage) {
    if (setup.configuration().isEmpty()
        || !boxes.stream()
            .allMatch(
                found -> found.decodes() && setup.authorizations().containsKey(found.box().id()))) {
      return;
    }
    var expected = new ResultFile(setup.configuration().get());
    for (Contents found : boxes) {
      BiConsumer<List<String>, List<String>> box =
          expected.addBox(Objects.requireNonNull(setup.authorizations().get(found.box().id())));
      found.forEachVote(vote -> box.accept(vote.options(), vote.writeIns()));
    }
    Consumer<String> differences = difference -> stage.fail(RESULT, root.file(), difference);
    boolean compared = stage.completes(RESULT, () -> expected.compare(root, differences));
    expected.doubts().forEach(audit::doubt);
    if (compared && expected.doubts().isEmpty()) {
      stage.finish(RESULT);
    }
  }
}
