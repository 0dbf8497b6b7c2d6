package org.scrutineer.internal.format.egk;

import static java.util.Objects.requireNonNull;
import static org.scrutineer.internal.format.egk.EgkCheck.DECRYPTION;
import static org.scrutineer.internal.format.egk.EgkCheck.ELECTION;
import static org.scrutineer.internal.format.egk.EgkCheck.ENCODING;
import static org.scrutineer.internal.format.egk.EgkCheck.MEMBER;
import static org.scrutineer.internal.format.egk.EgkCheck.PLAINTEXT;
import static org.scrutineer.internal.format.egk.EgkCheck.RANGE;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.base.Named;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.Copies;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.InputFile;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.JsonReader;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.input.Names;
import org.scrutineer.internal.read.Columns;
import org.scrutineer.internal.read.Origin;

/**
 * Files in which the guardians state a count for each selection: decrypted ballots, openings of
 * challenged ones, and tallies.
 */
final class Openings {
  static final List<Check> CHECKS =
      List.of(ENCODING, RANGE, MEMBER, ELECTION, DECRYPTION, PLAINTEXT);

  /**
   * One file, whose claims start at this index.
   *
   * @param ballotCounts by the id of the contest, where it is stated
   */
  record Opening(
      String file,
      String id,
      List<Label> labels,
      List<Integer> counts,
      Map<String, Integer> ballotCounts,
      int start) {
    static Map<Label, Long> sum(List<Opening> all) {
      Map<Label, Long> sums = new HashMap<>();
      for (Opening one : all) {
        for (int i = 0; i < one.labels.size(); i++) {
          sums.merge(one.labels.get(i), (long) one.counts.get(i), Long::sum);
        }
      }
      return sums;
    }

    /** The counts as they are offered to the user. */
    List<Map<String, Object>> describe() {
      return Lists.of(
          labels.size(),
          i ->
              Named.of(
                  "contest",
                  labels.get(i).contest(),
                  "selection",
                  labels.get(i).selection(),
                  "votes",
                  counts.get(i)));
    }
  }

  private record Parsed(
      Opening opening, Optional<Fault> foreign, List<DecryptionClaims.Claim> claims) {}

  final DecryptionClaims claims;
  private final Election election;
  private final Stage stage;
  private final Columns columns;
  private final List<Opening> all = new ArrayList<>();

  /** Files with equal labels share one list of them. */
  private final Map<List<Label>, List<Label>> labelLists = new HashMap<>();

  Openings(Election election, Stage stage) {
    this.election = election;
    this.stage = stage;
    columns = new Columns(stage, Codec.RULES);
    claims = new DecryptionClaims(election, columns, Origin.byRow(this::locate));
  }

  static List<InputFile> filesIn(Folder folder) {
    return Copies.without(folder.filesBelow(Names.pattern("dballot.*")));
  }

  /** Verifies the proofs and the counts. It returns the files, unless one of them is unreadable. */
  Optional<List<Opening>> verify(List<InputFile> files, Function<Json, String> idOf) {
    columns.readAll(election.workers(), files, file -> parse(file, idOf), this::keep);
    boolean sound = columns.settle();
    stage.finishIfAllSeen(List.of(ELECTION));
    if (!sound) {
      return Optional.empty();
    }
    claims.verifyProofs(stage);
    Iterator<Integer> counts = all.stream().flatMap(opening -> opening.counts.stream()).iterator();
    claims.verifyCounts(
        stage, election.scalars().reduce(claims.size(), () -> BigInteger.valueOf(counts.next())));
    return Optional.of(all);
  }

  /** The ballot_count of each contest that states one. */
  static Map<String, Integer> ballotCounts(Json contests) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    for (Json contest : contests.items()) {
      contest
          .find("ballot_count")
          .ifPresent(
              count ->
                  counts.merge(
                      contest.get("contest_id").string(),
                      count.natural(),
                      (one, other) -> one.equals(other) ? one : Integer.valueOf(-1)));
    }
    return counts;
  }

  private Parsed parse(InputFile file, Function<Json, String> idOf) {
    Json json = JsonReader.whole(file);
    String id = idOf.apply(json);
    Optional<Fault> foreign = election.foreign(json.get("election_id"));
    List<Map.Entry<Label, Json>> selections = Label.selectionsOf(json.get("contests"));
    List<DecryptionClaims.Claim> own =
        selections.stream()
            .map(
                s ->
                    DecryptionClaims.Claim.read(
                        election.codec(), s.getValue(), "encrypted_vote", "b_over_m"))
            .toList();
    List<Integer> counts =
        selections.stream().map(s -> s.getValue().get("tally").natural()).toList();
    List<Label> labels = selections.stream().map(Map.Entry::getKey).toList();
    return new Parsed(
        new Opening(file.name(), id, labels, counts, ballotCounts(json.get("contests")), 0),
        foreign,
        own);
  }

  private void keep(Parsed parsed) {
    Opening read = parsed.opening;
    parsed.foreign.ifPresent(fault -> stage.fail(ELECTION, fault));
    Limits.require(claims.size(), Limits.ROWS, read.file, "the number of decrypted selections");
    all.add(
        new Opening(
            read.file,
            read.id,
            labelLists.computeIfAbsent(read.labels, list -> list),
            read.counts,
            read.ballotCounts,
            claims.size()));
    parsed.claims.forEach(claims::add);
  }

  /**
   * Of a file that covers a layout, the first selection whose ciphertext is not the one at its
   * place.
   */
  Optional<Label> firstOutside(
      Opening opening, List<Label> layout, IntFunction<List<Element>> ciphertextAt) {
    Map<Label, Integer> places = new HashMap<>();
    layout.forEach(label -> places.put(label, places.size()));
    return IntStream.range(0, layout.size())
        .filter(
            i ->
                !claims
                    .ciphertext(opening.start + i)
                    .equals(ciphertextAt.apply(requireNonNull(places.get(opening.labels.get(i))))))
        .mapToObj(opening.labels::get)
        .findFirst();
  }

  private Fault locate(int claim, String problem) {
    Opening owner =
        all.stream()
            .filter(opening -> claim < opening.start + opening.labels.size())
            .findFirst()
            .orElseThrow();
    return new Fault(owner.file, owner.labels.get(claim - owner.start) + ": " + problem);
  }
}
