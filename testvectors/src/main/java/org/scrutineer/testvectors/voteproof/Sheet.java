package org.scrutineer.testvectors.voteproof;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.format.voteproof.Ballot;
import org.scrutineer.internal.format.voteproof.Ballot.Numeral;
import org.scrutineer.internal.format.voteproof.Ballot.Written;
import org.scrutineer.internal.format.voteproof.BallotChallenges;
import org.scrutineer.internal.format.voteproof.Edition;
import org.scrutineer.internal.format.voteproof.RangeProof;
import org.scrutineer.internal.format.voteproof.Setting;
import org.scrutineer.internal.format.voteproof.SoundChallenges;
import org.scrutineer.internal.hash.HashLog;

/** The values of a ballot so far, under their names in the specification. */
final class Sheet {
  static final List<String> RESIDUES = List.of("u", "v", "W", "K");

  private final Map<String, byte[]> elements = new HashMap<>();
  private final Map<String, BigInteger> numbers = new HashMap<>();

  /** The names of the two commitments. */
  static List<String> commitments(Edition edition) {
    return edition == Edition.ONE
        ? List.of("lower.V", "upper.V")
        : List.of("range.V[0]", "range.V[1]");
  }

  void put(String name, byte[] element) {
    elements.put(name, element);
  }

  void put(String name, BigInteger number) {
    numbers.put(name, number);
  }

  byte[] element(String name) {
    return Objects.requireNonNull(elements.get(name), name);
  }

  BigInteger number(String name) {
    return Objects.requireNonNull(numbers.get(name), name);
  }

  Written written(String name) {
    return new Written(name, element(name));
  }

  /** The prototype hashes no reply, so its known answers have none. */
  Numeral numeral(String name) {
    return new Numeral(name, numbers.getOrDefault(name, BigInteger.ZERO));
  }

  List<Written> list(String name) {
    return IntStream.iterate(0, i -> i + 1)
        .mapToObj(i -> name + "[" + i + "]")
        .takeWhile(elements::containsKey)
        .map(this::written)
        .toList();
  }

  RangeProof.Opening opening(String range) {
    return new RangeProof.Opening(
        numeral(range + ".tau"),
        numeral(range + ".mu"),
        numeral(range + ".tHat"),
        Optional.of(range + ".P")
            .filter(elements::containsKey)
            .map(
                P ->
                    new RangeProof.Copies(
                        written(P), numeral(range + ".Cc"), list(range + ".h'"))));
  }

  SoundChallenges oracle(Edition edition, Setting setting, byte[] context, String voter) {
    return new SoundChallenges(
        setting,
        context,
        voter,
        Stream.concat(Stream.of("u", "v"), commitments(edition).stream())
            .map(this::written)
            .toList(),
        "",
        HashLog.Source.NONE);
  }

  /** Every challenge of the complete ballot, by name. */
  Map<String, BigInteger> challenges(Edition edition, BallotChallenges oracle) {
    List<RangeProof> ranges =
        edition.ranges.stream()
            .map(
                range ->
                    new RangeProof(
                        range,
                        List.of(),
                        written(range + ".A"),
                        written(range + ".S"),
                        written(range + ".T1"),
                        written(range + ".T2"),
                        opening(range),
                        list(range + ".L"),
                        list(range + ".R"),
                        numeral(range + ".aEnd"),
                        numeral(range + ".bEnd")))
            .toList();
    BallotChallenges.Drawn drawn =
        oracle.of(
            new Ballot(
                written("u"),
                written("v"),
                ranges,
                new Ballot.Link(
                    written("W"),
                    written("K"),
                    written("Ka"),
                    written("Kb"),
                    BigInteger.ZERO,
                    numeral("s"),
                    numeral("sa"),
                    numeral("sb"))));
    Map<String, BigInteger> all = new LinkedHashMap<>();
    drawn.ofRanges().forEach(challenge -> all.put(challenge.name(), challenge.value()));
    all.put("c", drawn.c());
    return all;
  }
}
