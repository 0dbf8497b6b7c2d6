package org.scrutineer.internal.format.egk;

import static org.scrutineer.internal.format.egk.EgkCheck.BALLOT_PROOF;
import static org.scrutineer.internal.format.egk.EgkCheck.ENCODING;
import static org.scrutineer.internal.format.egk.EgkCheck.RANGE;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.algebra.Scalars;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.base.Range;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Rejection;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.egk.BallotBox.Ballot;
import org.scrutineer.internal.format.egk.Manifest.Contest;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Quote;
import org.scrutineer.internal.proof.CompactProofs;
import org.scrutineer.internal.proof.DisjunctiveRange;
import org.scrutineer.internal.read.Parallel;

/** Verifies the range proofs of the ballots, a batch of one style at a time. */
record BallotProofs(Election election, BallotBox box, Stage stage) {
  static final List<Check> CHECKS = List.of(ENCODING, RANGE, BALLOT_PROOF);

  /** About so many selections have their proofs in memory together. */
  private static final int SELECTIONS_AT_ONCE = 1 << 16;

  /** The claim that the votes at these places of the layout add up to at most L. */
  private record Claim(String subject, Range votes, int L) {}

  /** The L + 1 challenges and replies of one ballot for one claim. */
  private record Proof(List<Scalar> c, List<Scalar> r) {}

  void verify() {
    stage.count(box.all().size());
    for (List<Ballot> ballots : BallotBox.byStyle(box.all())) {
      int width = ballots.get(0).style().layout().size() + 1;
      Range.chunks(ballots.size(), SELECTIONS_AT_ONCE / width)
          .forEach(rows -> verifyBatch(ballots.subList(rows.from(), rows.to())));
    }
    stage.finishIfAllSeen(CHECKS);
  }

  private void verifyBatch(List<Ballot> ballots) {
    List<Claim> claims = claims(ballots.get(0).style().contests());
    List<List<Proof>> proofs = new ArrayList<>();
    List<InputFile> files = ballots.stream().map(Ballot::file).toList();
    if (!Parallel.fold(
        stage, ENCODING, election.workers(), files, f -> parse(f, claims), proofs::add)) {
      return;
    }
    Ciphertexts cells = box.cellsOf(ballots);
    // Claims with one limit are verified as one long list, which shares the tables of g and K.
    Map<Integer, List<Integer>> byLimit =
        IntStream.range(0, claims.size())
            .boxed()
            .collect(Collectors.groupingBy(i -> claims.get(i).L));
    BitSet[] failing = new BitSet[claims.size()];
    for (List<Integer> places : byLimit.values()) {
      BitSet rows =
          failingRows(
              places.stream().map(claims::get).toList(),
              cells,
              places.stream().flatMap(i -> proofs.stream().map(own -> own.get(i))).toList());
      for (int k = 0; k < places.size(); k++) {
        failing[places.get(k)] = rows.get(k * files.size(), (k + 1) * files.size());
      }
    }
    for (int i = 0; i < claims.size(); i++) {
      Claim claim = claims.get(i);
      String problem = claim.subject + ": the proof of a vote from 0 to " + claim.L + " is false";
      failing[i].stream().forEach(row -> stage.fail(BALLOT_PROOF, files.get(row).name(), problem));
    }
  }

  /** For each contest, its selections and then itself. */
  private static List<Claim> claims(List<Contest> contests) {
    List<Claim> claims = new ArrayList<>();
    int m = 0;
    for (Contest contest : contests) {
      int first = m;
      for (Label label : contest.selections()) {
        claims.add(new Claim(label.toString(), new Range(m, m + 1), contest.selectionLimit()));
        m++;
      }
      String subject = "contest " + Quote.of(contest.id());
      claims.add(new Claim(subject, new Range(first, m), contest.votesAllowed()));
    }
    return claims;
  }

  /** The second reading of a file, which must see the same bytes as the first. */
  private List<Proof> parse(InputFile file, List<Claim> claims) {

    List<Json> owners = new ArrayList<>();
    for (Json contest : JsonReader.whole(file).get("contests").items()) {
      owners.addAll(contest.get("selections").items());
      owners.add(contest);
    }

    return Lists.of(
        claims.size(), i -> proof(owners.get(i).get("proof").get("proofs"), claims.get(i).L));
  }

  private Proof proof(Json list, int L) {
    List<Json> branches = list.items();
    Rejection.unless(
        branches.size() - 1 == L, BALLOT_PROOF, list, "expected one for each of 0 to " + L);
    Function<String, List<Scalar>> scalars =
        key -> branches.stream().map(b -> election.codec().scalar(b.get(key))).toList();
    return new Proof(scalars.apply("challenge"), scalars.apply("response"));
  }

  /** The rows are all the ballots for one claim, and then for the next. */
  private BitSet failingRows(List<Claim> claims, Ciphertexts cells, List<Proof> proofs) {
    int L = claims.get(0).L;
    var statement =
        new DisjunctiveRange.Statement(
            election.K(), sums(cells.a(), claims), sums(cells.b(), claims), L);
    Scalars field = election.scalars();
    List<CompactProofs> branches =
        IntStream.rangeClosed(0, L)
            .mapToObj(
                j ->
                    new CompactProofs(
                        ScalarVector.of(field, proofs.stream().map(p -> p.c.get(j)).toList()),
                        ScalarVector.of(field, proofs.stream().map(p -> p.r.get(j)).toList())))
            .toList();
    return DisjunctiveRange.failingRows(
        statement,
        branches,
        all -> election.hashes().rangeChallenges(election.He(), statement, all));
  }

  private ElementVector sums(List<ElementVector> columns, List<Claim> claims) {
    return ElementVector.concat(claims.stream().map(claim -> sum(columns, claim.votes)).toList());
  }

  /** The first of the columns holds the serial numbers. */
  private ElementVector sum(List<ElementVector> columns, Range votes) {
    return columns.subList(1 + votes.from(), 1 + votes.to()).stream()
        .reduce(ElementVector::times)
        .orElseGet(() -> election.group().identity().repeat(columns.get(0).size()));
  }
}
