package org.scrutineer.internal.format.egk;

import static org.scrutineer.internal.format.egk.EgkCheck.DECRYPTION;
import static org.scrutineer.internal.format.egk.EgkCheck.ELECTION;
import static org.scrutineer.internal.format.egk.EgkCheck.ENCODING;
import static org.scrutineer.internal.format.egk.EgkCheck.MEMBER;
import static org.scrutineer.internal.format.egk.EgkCheck.PLAINTEXT;
import static org.scrutineer.internal.format.egk.EgkCheck.RANGE;
import static org.scrutineer.internal.format.egk.EgkCheck.VOTES_LIMITS;
import static org.scrutineer.internal.format.egk.EgkCheck.VOTES_LINK;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.algebra.Scalars;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.egk.Manifest.Contest;
import org.scrutineer.internal.format.egk.Manifest.Style;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Limits;

/** Verifies decrypted ballots, and ties each to its row of the last mix. */
final class DecryptedBallots {
  static final List<Check> CHECKS =
      List.of(ENCODING, RANGE, MEMBER, ELECTION, DECRYPTION, PLAINTEXT, VOTES_LINK, VOTES_LIMITS);

  private static final Pattern SERIAL = Pattern.compile("0|[1-9][0-9]{0,19}");

  private record Parsed(String file, BigInteger serial, Optional<Fault> foreign, Counted votes) {}

  /** A ballot whose claims start at this index. */
  private record Ballot(String file, BigInteger serial, List<Label> labels, int start) {}

  private final Election election;
  private final Stage stage;
  private final Intake intake;
  private final Decryptions claims;
  private final Scalars.Builder counts;
  private final List<Ballot> ballots = new ArrayList<>();

  /** Ballots with equal labels share one list of them. */
  private final Map<List<Label>, List<Label>> labelLists = new HashMap<>();

  /** The ballot that each claim is in, by the index of its first. */
  private final TreeMap<Integer, Ballot> owners = new TreeMap<>();

  DecryptedBallots(Election election, Stage stage) {
    this.election = election;
    this.stage = stage;
    intake = new Intake(election.group);
    claims = new Decryptions(election, intake, this::locate);
    counts = election.group.scalars().builder();
  }

  static List<InputFile> files(Folder top) {
    Folder folder = top.folder("decrypted_ballots");
    return folder.files().stream().filter(n -> n.startsWith("dballot")).map(folder::file).toList();
  }

  /** Verifies all but the links, and returns whether those can be verified. */
  boolean verify(List<InputFile> files) {
    stage.count(files.size());
    if (!Faults.parseAll(stage, election.workers(), files, this::parse, this::keep)) {
      return false;
    }
    boolean members = intake.admit(stage);
    stage.finish(ENCODING, RANGE, MEMBER, ELECTION, VOTES_LIMITS);
    if (members) {
      claims.verifyProofs(stage);
      claims.verifyCounts(stage, counts.build());
    }
    return members;
  }

  void verifyLinks(Serials serials, Ciphertexts lastOutput) {
    Iterator<Ballot> each = ballots.iterator();
    Scalars field = election.group.scalars();
    List<Scalar> numbers = ballots.stream().map(ballot -> field.reduce(ballot.serial)).toList();
    election.K.pow(ScalarVector.of(field, numbers))
        .forEach(
            power -> {
              Ballot ballot = each.next();
              brokenLink(ballot, serials.find(power), lastOutput)
                  .ifPresent(problem -> stage.fail(VOTES_LINK, new Fault(ballot.file, problem)));
            });
    stage.finish(VOTES_LINK);
  }

  /** The number of different ballots. Two files with one serial number are about one row. */
  long distinct() {
    return ballots.stream().map(Ballot::serial).distinct().count();
  }

  void offerTo(Consumer<Map<String, Object>> user) {
    ScalarVector all = counts.build();
    Set<BigInteger> offered = new HashSet<>();
    for (Ballot ballot : ballots) {
      if (offered.add(ballot.serial)) {
        List<Scalar> own = all.slice(ballot.start, ballot.start + ballot.labels.size()).toList();
        Map<String, Object> vote = new LinkedHashMap<>();
        vote.put("serial", ballot.serial.toString());
        vote.put("selections", Counted.describe(ballot.labels, own));
        user.accept(vote);
      }
    }
  }

  private Parsed parse(InputFile file) {
    Json json = JsonReader.whole(file);
    Json id = json.get("id");
    if (!SERIAL.matcher(id.string()).matches()) {
      throw id.malformed("expected a serial number of at most 20 decimal digits");
    }
    return new Parsed(
        file.name(),
        new BigInteger(id.string()),
        election.foreign(json),
        Counted.read(election.group, json));
  }

  private void keep(Parsed parsed) {
    parsed.foreign.ifPresent(fault -> stage.fail(ELECTION, fault));
    Limits.require(claims.size(), Limits.ROWS, parsed.file, "the number of decrypted selections");
    List<Label> labels = labelLists.computeIfAbsent(parsed.votes.labels(), list -> list);
    var ballot = new Ballot(parsed.file, parsed.serial, labels, claims.size());
    ballots.add(ballot);
    owners.put(ballot.start, ballot);
    parsed.votes.claims().forEach(claims::add);
    parsed.votes.counts().forEach(count -> counts.add(election.group.scalars().of(count)));
    verifyLimits(parsed.file, parsed.votes);
  }

  /** A contest that the manifest lacks has no limits. It breaks the link. */
  private void verifyLimits(String file, Counted votes) {
    Map<String, Long> sums = new HashMap<>();
    for (int i = 0; i < votes.labels().size(); i++) {
      Label label = votes.labels().get(i);
      long count = votes.counts().get(i);
      long sum = sums.merge(label.contest(), count, Long::sum);
      Optional<Contest> contest = election.manifest.contest(label.contest());
      if (contest.isPresent() && count > contest.get().selectionLimit()) {
        stage.fail(VOTES_LIMITS, new Fault(file, label + ": more votes than a selection may have"));
      } else if (contest.isPresent() && count > 0 && sum > contest.get().votesAllowed()) {
        stage.fail(VOTES_LIMITS, new Fault(file, label + ": more votes than the contest allows"));
      }
    }
  }

  private Optional<String> brokenLink(
      Ballot ballot, Optional<Serials.Entry> entry, Ciphertexts rows) {
    if (entry.isEmpty() || entry.get().row() >= rows.size()) {
      return Optional.of("no row of the last mix has been decrypted to this serial number");
    }
    int row = entry.get().row();
    Optional<List<Label>> layout =
        election
            .manifest
            .style(entry.get().style())
            .map(Style::layout)
            .filter(wanted -> BallotBox.FIRST_VOTE + wanted.size() <= rows.width())
            .filter(wanted -> Label.cover(ballot.labels, wanted));
    if (layout.isEmpty()) {
      return Optional.of("it does not have the selections of the style claimed for row " + row);
    }
    Map<Label, Integer> columns = new HashMap<>();
    layout.get().forEach(label -> columns.put(label, BallotBox.FIRST_VOTE + columns.size()));
    for (int i = 0; i < ballot.labels.size(); i++) {
      Label label = ballot.labels.get(i);
      int column = Objects.requireNonNull(columns.get(label));
      if (!claims.isAbout(ballot.start + i, rows, row, column)) {
        return Optional.of(label + ": not column " + column + " of the last mix's row " + row);
      }
    }
    return Optional.empty();
  }

  private Fault locate(int claim, String problem) {
    Ballot ballot = owners.floorEntry(claim).getValue();
    return new Fault(ballot.file, ballot.labels.get(claim - ballot.start) + ": " + problem);
  }
}
