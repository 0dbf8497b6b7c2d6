package org.scrutineer.internal.format.egk;

import static org.scrutineer.internal.format.egk.EgkCheck.CHALLENGED;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.egk.BallotBox.Ballot;
import org.scrutineer.internal.format.egk.Openings.Opening;
import org.scrutineer.internal.input.InputFile;

/**
 * Verifies the openings of challenged ballots, a voter's only evidence that the device encrypts
 * what was chosen.
 */
record ChallengedBallots(Election election, Stage stage) {
  static final List<Check> CHECKS = Lists.join(Openings.CHECKS, List.of(CHALLENGED));

  /** Returns the number of ballots that are opened. */
  long verify(List<InputFile> files, BallotBox box) {
    stage.count(files.size());
    var openings = new Openings(election, stage);
    Optional<List<Opening>> all = openings.verify(files, json -> json.get("id").string());
    if (all.isEmpty()) {
      return 0;
    }
    Map<String, Ballot> challenged =
        box.all().stream()
            .filter(b -> b.state() == BallotFile.State.CHALLENGED)
            .collect(Collectors.toMap(Ballot::id, ballot -> ballot));
    for (Opening opening : all.get()) {
      Ballot ballot = challenged.get(opening.id());
      if (ballot == null || !Label.cover(opening.labels(), ballot.style().layout())) {
        stage.fail(
            CHALLENGED, opening.file(), "no challenged ballot has this id and these selections");
      } else {
        String problem = ": not the ciphertext in " + ballot.file().name();
        openings
            .firstOutside(opening, ballot.style().layout(), m -> box.vote(ballot, m))
            .ifPresent(label -> stage.fail(CHALLENGED, opening.file(), label + problem));
      }
    }
    stage.finish(CHALLENGED);
    return all.get().stream().map(Opening::id).distinct().count();
  }
}
