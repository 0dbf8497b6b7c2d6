package org.scrutineer.internal.format.egk;

import static org.scrutineer.internal.format.egk.EgkCheck.VOTES_LIMITS;
import static org.scrutineer.internal.format.egk.EgkCheck.VOTES_LINK;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.egk.Openings.Opening;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;

/** Verifies decrypted ballots, and ties each to its row of the last mix. */
final class DecryptedBallots {
  static final List<Check> CHECKS = Lists.join(Openings.CHECKS, List.of(VOTES_LINK, VOTES_LIMITS));

  private static final Pattern SERIAL = Pattern.compile("0|[1-9][0-9]{0,19}");

  private final Election election;
  private final Stage stage;
  private final Openings openings;

  DecryptedBallots(Election election, Stage stage) {
    this.election = election;
    this.stage = stage;
    openings = new Openings(election, stage);
  }

  /**
   * Returns one ballot for each serial number, since two files with one are about one row. It is
   * empty if they are unreadable.
   */
  List<Opening> verify(
      List<InputFile> files, Optional<Serials> serials, Optional<Ciphertexts> lastOutput) {
    stage.count(files.size());
    Optional<List<Opening>> ballots = openings.verify(files, DecryptedBallots::serialOf);
    if (ballots.isEmpty()) {
      return List.of();
    }
    ballots.get().forEach(this::verifyLimits);
    stage.finish(VOTES_LIMITS);
    if (serials.isPresent() && lastOutput.isPresent()) {
      verifyLinks(ballots.get(), serials.get(), lastOutput.get());
    }
    Set<String> seen = new HashSet<>();
    return ballots.get().stream().filter(ballot -> seen.add(ballot.id())).toList();
  }

  private static String serialOf(Json ballot) {
    Json id = ballot.get("id");
    if (!SERIAL.matcher(id.string()).matches()) {
      throw id.malformed("expected a serial number of at most 20 decimal digits");
    }
    return id.string();
  }

  /** A contest that the manifest lacks has no limits. It breaks the link. */
  private void verifyLimits(Opening ballot) {
    Map<String, Long> sums = new HashMap<>();
    for (int i = 0; i < ballot.labels().size(); i++) {
      Label label = ballot.labels().get(i);
      long count = ballot.counts().get(i);
      long sum = sums.merge(label.contest(), count, Long::sum);
      Optional<Manifest.Contest> contest = election.manifest().contest(label.contest());
      if (contest.isPresent() && count > contest.get().selectionLimit()) {
        stage.fail(VOTES_LIMITS, ballot.file(), label + ": more votes than a selection may have");
      } else if (contest.isPresent() && count > 0 && sum > contest.get().votesAllowed()) {
        stage.fail(VOTES_LIMITS, ballot.file(), label + ": more votes than the contest allows");
      }
    }
  }

  private void verifyLinks(List<Opening> ballots, Serials serials, Ciphertexts rows) {
    List<BigInteger> numbers = ballots.stream().map(ballot -> new BigInteger(ballot.id())).toList();
    Iterator<Opening> each = ballots.iterator();
    election.K()
        .pow(election.scalars().reduce(numbers))
        .forEach(
            power -> {
              Opening ballot = each.next();
              brokenLink(ballot, serials.find(power), rows)
                  .ifPresent(problem -> stage.fail(VOTES_LINK, ballot.file(), problem));
            });
    stage.finish(VOTES_LINK);
  }

  private Optional<String> brokenLink(
      Opening ballot, Optional<Serials.Entry> entry, Ciphertexts rows) {
    if (entry.isEmpty() || entry.get().row() >= rows.size()) {
      return Optional.of("no row of the last mix has been decrypted to this serial number");
    }
    int row = entry.get().row();
    Optional<List<Label>> layout =
        election
            .manifest()
            .style(entry.get().style())
            .map(Manifest.Style::layout)
            .filter(
                wanted ->
                    BallotBox.FIRST_VOTE + wanted.size() <= rows.width()
                        && Label.cover(ballot.labels(), wanted));
    if (layout.isEmpty()) {
      return Optional.of("it does not have the selections of the style claimed for row " + row);
    }
    return openings
        .firstOutside(ballot, layout.get(), m -> rows.get(row, BallotBox.FIRST_VOTE + m))
        .map(
            label ->
                label
                    + ": not column "
                    + (BallotBox.FIRST_VOTE + layout.get().indexOf(label))
                    + " of the last mix's row "
                    + row);
  }
}
