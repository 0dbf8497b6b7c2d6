package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.AuditCheck.SETUP_FILES;
import static org.scrutineer.internal.format.swisspost.AuditCheck.TALLY_FILES;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.CONTEXT;
import static org.scrutineer.internal.format.swisspost.SwissPostFormat.say;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Copies;
import org.scrutineer.internal.format.Job;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Names;
import org.scrutineer.report.Step;

/** The checks that each half has all its files. */
final class Inventory {
  /** The files of a box, less their ending. */
  static final List<String> OF_BOX =
      Lists.join(
          ElectionEvent.ofNodes(j -> "controlComponentBallotBoxPayload_" + j),
          ElectionEvent.ofNodes(j -> "controlComponentShufflePayload_" + j),
          List.of("tallyComponentShufflePayload", "tallyComponentVotesPayload"));

  private static final Pattern OF_A_NODE =
      Names.pattern("controlComponent(BallotBox|Shuffle)Payload_\\d+\\.json");

  private Inventory() {}

  static void ofContext(Job job) {
    Stage stage =
        job.audit().plan(Step.PARAMETERS, say("stage.contextFiles"), List.of(SETUP_FILES));
    List<String> files =
        Lists.join(
            List.of(Configuration.FILE, ElectionEvent.FILE, Keys.FILE),
            ElectionEvent.ofNodes(NodeKeys::file));
    Set<String> cardSets = CardSet.foldersIn(job.top());
    cardSets.stream().map(CardSet::file).forEach(files::add);
    requireAll(job.top(), files.stream(), stage, SETUP_FILES);
    stage.in(CardSet.FOLDER).require(SETUP_FILES, !cardSets.isEmpty(), "there is no card set");
  }

  /** Returns the result file, if there is just one. */
  static Optional<InputFile> ofTally(Job job, List<ElectionEvent.Box> boxes) {
    Stage stage =
        job.audit().plan(Step.BALLOTS, say("stage.tallyFiles"), List.of(TALLY_FILES, CONTEXT));
    for (ElectionEvent.Box box : boxes) {
      requireAll(job.top(), OF_BOX.stream().map(box::file), stage, TALLY_FILES);
      for (InputFile file :
          job.top().folder(ElectionEvent.BOXES_FOLDER + "/" + box.id()).files(OF_A_NODE)) {
        if (OF_BOX.stream().noneMatch(name -> Names.same(name + ".json", file.ownName()))) {
          stage.fail(CONTEXT, file.name(), "there are only the control components 1 to 4");
        }
      }
    }
    stage.finish(CONTEXT);
    List<InputFile> results = Copies.without(ResultFile.in(job.top()));
    boolean one =
        stage
            .in("tally")
            .require(
                TALLY_FILES,
                results.size() == 1,
                "expected one file eCH-0222*.xml, found " + results.size());
    return one ? Optional.of(results.get(0)) : Optional.empty();
  }

  private static void requireAll(Folder top, Stream<String> files, Stage stage, Check check) {
    files
        .filter(file -> !top.has(file))
        .forEach(file -> stage.fail(check, file, "the file is missing"));
  }
}
