package org.scrutineer.internal.format.egk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.algebra.Scalars;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.egk.Manifest.Style;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.report.BallotFate;

/**
 * The ballots, in the order of their ids. A ballot's cells are its serial number and then its
 * votes, and lie together in {@code pads} and {@code data}.
 */
record BallotBox(
    Election election,
    List<Ballot> all,
    List<Ballot> cast,
    ElementVector pads,
    ElementVector data) {
  /** In a row of a mix, the serial number and the style come before the votes. */
  static final int FIRST_VOTE = 2;

  /** A ballot, its confirmation code in hex, and the index of its first cell. */
  record Ballot(
      String id, InputFile file, BallotFile.State state, String code, Style style, int start) {
    int end() {
      return start + 1 + style.layout().size();
    }

    ElementVector cellsIn(ElementVector all) {
      return all.slice(start, end());
    }
  }

  BallotBox(Election election, Collection<Ballot> read, ElementVector pads, ElementVector data) {
    this(
        election,
        sorted(read.stream()),
        sorted(read.stream().filter(b -> b.state == BallotFile.State.CAST)),
        pads,
        data);
  }

  private static List<Ballot> sorted(Stream<Ballot> ballots) {
    return ballots.sorted(Comparator.comparing(Ballot::id)).toList();
  }

  /** The number of cast ballots. */
  int size() {
    return cast.size();
  }

  BallotFate fateOf(String code) {
    return all.stream()
        .filter(ballot -> ballot.code.equals(code))
        .map(
            ballot ->
                switch (ballot.state) {
                  case CAST -> BallotFate.COUNTED;
                  case CHALLENGED -> BallotFate.CHALLENGED;
                  case UNKNOWN -> BallotFate.REJECTED;
                })
        .min(Comparator.naturalOrder())
        .orElse(BallotFate.ABSENT);
  }

  /** The width W of a row of a mix. */
  int width() {
    return FIRST_VOTE + cast.stream().mapToInt(b -> b.style.layout().size()).max().orElse(0);
  }

  /** How many cast ballots have each contest, by its id. */
  Map<String, Integer> countsByContest() {
    Map<String, Integer> counts = new HashMap<>();
    for (List<Ballot> some : byStyle(cast)) {
      for (Manifest.Contest contest : some.get(0).style.contests()) {
        counts.merge(contest.id(), some.size(), Integer::sum);
      }
    }
    return counts;
  }

  /** These ballots, apart for each style. */
  static List<List<Ballot>> byStyle(List<Ballot> ballots) {
    return List.copyOf(
        ballots.stream()
            .collect(Collectors.groupingBy(b -> b.style.index(), TreeMap::new, Collectors.toList()))
            .values());
  }

  /** Some ballots of one style, as rows of their serial number and then their votes. */
  Ciphertexts cellsOf(List<Ballot> some) {
    int width = some.get(0).end() - some.get(0).start;
    Function<ElementVector, List<ElementVector>> columns =
        cells -> transpose(width, some, ballot -> ballot.cellsIn(cells).toList());
    return new Ciphertexts(columns.apply(pads), columns.apply(data));
  }

  /** The input of the first mix, whose configuration gives the seed and the name. */
  Ciphertexts firstInput(Scalar seed, String mixName, Stage stage) {
    int W = width();
    Scalars field = election.scalars();
    Scalars.Builder plaintexts = field.builder();
    for (Ballot ballot : cast) {
      plaintexts.add(field.of(ballot.style.index()));
      IntStream.range(0, padding(ballot, W)).forEach(column -> plaintexts.add(field.of(0)));
    }
    ScalarVector r =
        election.hashes().logging(stage.log("r")).nonces(seed, mixName, plaintexts.size());
    stage.trace("r", r);

    // Enc(m, r) = (g^r, K^(m+r))
    return new Ciphertexts(
        withFreshCells(W, pads, election.group().generator().pow(r)),
        withFreshCells(W, data, election.K().pow(plaintexts.build().plus(r))));
  }

  /** The SHA-256 of the ids, styles and cells, which no choice of a mixer can change. */
  String fingerprint() {
    var digest = HashFunction.SHA_256.start();
    for (Ballot ballot : cast) {
      digest
          .addSized(ballot.id.getBytes(UTF_8))
          .add(ballot.style.index())
          .add(ballot.end() - ballot.start);
      election
          .encoding()
          .forEachRow(List.of(ballot.cellsIn(pads), ballot.cellsIn(data)), digest::addAll);
    }
    return digest.hex();
  }

  private List<ElementVector> withFreshCells(int W, ElementVector cells, ElementVector fresh) {
    var t = new AtomicInteger();
    return transpose(
        W,
        cast,
        ballot -> {
          int style = t.getAndAdd(1 + padding(ballot, W));
          List<Element> row = new ArrayList<>(ballot.cellsIn(cells).toList());
          row.add(1, fresh.get(style));
          row.addAll(fresh.slice(style + 1, t.get()).toList());
          return row;
        });
  }

  private static int padding(Ballot ballot, int W) {
    return W - FIRST_VOTE - ballot.style.layout().size();
  }

  private List<ElementVector> transpose(
      int width, List<Ballot> some, Function<Ballot, List<Element>> rowOf) {
    List<ElementVector.Builder> columns =
        Stream.generate(() -> new ElementVector.Builder(pads.group())).limit(width).toList();
    for (Ballot ballot : some) {
      List<Element> row = rowOf.apply(ballot);
      for (int j = 0; j < width; j++) {
        columns.get(j).add(row.get(j));
      }
    }
    return columns.stream().map(ElementVector.Builder::build).toList();
  }

  /** The pad and the data of a ballot's vote m. */
  List<Element> vote(Ballot ballot, int m) {
    return ElementVector.row(List.of(pads, data), ballot.start + 1 + m);
  }
}
