package org.scrutineer.internal.format.polyas;

import static org.scrutineer.internal.format.polyas.PolyasCheck.COPY;
import static org.scrutineer.internal.format.polyas.PolyasCheck.FILTERED;
import static org.scrutineer.internal.format.polyas.PolyasCheck.FLAG;
import static org.scrutineer.internal.format.polyas.PolyasCheck.MEMBER;
import static org.scrutineer.internal.format.polyas.PolyasCheck.VOTER;
import static org.scrutineer.internal.format.polyas.PolyasFormat.say;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.CurveGroup;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.proof.Schnorr;
import org.scrutineer.internal.read.Layout;
import org.scrutineer.report.BallotFate;

/** Judges each entry of the ballot box, and compares that with the flags. */
final class FlaggedBox {
  static final List<Check> CHECKS =
      Lists.join(BulletinBoard.CHECKS, List.of(MEMBER, COPY, VOTER, FLAG, FILTERED));

  enum Flag {
    OK,
    REVOKED,
    INCORRECT
  }

  private final OpenedElection election;
  private final Registry registry;
  private final Stage stage;
  private final List<BoxEntry> entries = new ArrayList<>();
  private final List<Flag> flags = new ArrayList<>();

  /** The entries that are correct if their proofs hold, and the points that those are about. */
  private final List<Integer> candidates = new ArrayList<>();

  private final List<Supplier<ElementVector>> proved = new ArrayList<>();

  FlaggedBox(OpenedElection election, Stage stage) {
    this.election = election;
    this.registry = election.registry();
    this.stage = stage;
  }

  /** Gives the digest that fixes the box, if it and its flags could be read and belong together. */
  Optional<String> verify() {
    Optional<BulletinBoard.Ends> ends =
        election.stream(
            BulletinBoard.BOX,
            stage,
            json ->
                new Layout()
                    .items(
                        "ballots",
                        entry -> entries.add(BoxEntry.read(entry, registry.hasPseudonyms)))
                    .read(json));
    if (ends.isEmpty()) {
      return Optional.empty();
    }
    stage.count(entries.size());
    Optional<BulletinBoard.Ends> flagged =
        election.stream(
            BulletinBoard.FLAGGED,
            stage,
            json -> new Layout().items("values", this::readFlag).read(json));
    Optional<BulletinBoard.Ends> filtered =
        election.read(BulletinBoard.FILTERED, stage, Json::string);
    Revocations revocations = Revocations.read(election, stage);
    var values = new Values(election.curve(), stage);
    collect(values);
    flagged.ifPresent(
        any ->
            stage
                .in(election.fileOf(BulletinBoard.FLAGGED))
                .require(
                    COPY,
                    flags.size() == entries.size(),
                    "it has " + flags.size() + " entries, and the box " + entries.size()));
    if (!values.settle(stage) || stage.hasFailed(COPY)) {
      return Optional.empty();
    }
    long leftOut = entries.size() - count(Flag.OK);
    int notices = filtered.orElseThrow().payloads();
    stage
        .in(election.fileOf(BulletinBoard.FILTERED))
        .require(
            FILTERED,
            notices == leftOut,
            "it has " + notices + " notices, and " + leftOut + " entries are left out");
    if (!stage.skipsProofs()) {
      compareFlags(correctEntries(), revocations);
    }
    return ends.map(BulletinBoard.Ends::end);
  }

  private void readFlag(Json value) {
    int i = flags.size();
    if (i < entries.size()
        && !BoxEntry.read(value.get("ballot"), registry.hasPseudonyms).equals(entries.get(i))) {
      stage.fail(COPY, fault(BulletinBoard.FLAGGED, i, "this is not the entry of the ballot box"));
    }
    Json status = value.get("status");
    flags.add(
        status
            .among(Flag.values(), Flag::name)
            .orElseThrow(() -> status.malformed("expected OK, REVOKED or INCORRECT")));
  }

  private void collect(Values values) {
    Set<String> owners = new HashSet<>();
    for (int i = 0; i < entries.size(); i++) {
      BoxEntry entry = entries.get(i);
      Row row = entry.row();
      Optional<Registry.Voter> voter = registry.voterOf(entry);
      Values.Place place = election.place(BulletinBoard.BOX, "entry " + i);
      Stream<Point> z = entry.credential().or(() -> voter.map(Registry.Voter::credential)).stream();
      Supplier<ElementVector> points =
          values.points(
              place,
              Stream.of(
                      IntStream.range(0, row.width()).mapToObj(row::x),
                      z,
                      IntStream.range(0, row.width()).mapToObj(row::y))
                  .flatMap(part -> part)
                  .toList());
      boolean isFirst = owners.add(entry.owner());
      if (isFirst
          && voter.filter(own -> own.label().equals(entry.label())).isPresent()
          && row.width() == registry.widthOf(entry.label())
          && entry.proofs().size() == row.width() + 1) {
        candidates.add(i);
        proved.add(() -> points.get().slice(0, row.width() + 1));
      }
    }
  }

  private BitSet correctEntries() {
    var correct = new BitSet();
    if (candidates.isEmpty()) {
      return correct;
    }
    CurveGroup curve = election.curve();
    List<Proof> proofs =
        candidates.stream().flatMap(i -> entries.get(i).proofs().stream()).toList();
    ElementVector X = ElementVector.concat(proved.stream().map(Supplier::get).toList());
    Iterator<Point> commitments =
        Point.allOf(
                curve,
                Schnorr.commitments(curve.generator(), X, Proof.negated(curve.scalars(), proofs)))
            .iterator();
    List<List<Point>> byEntry =
        candidates.stream()
            .map(i -> entries.get(i).proofs().stream().map(any -> commitments.next()).toList())
            .toList();
    Oracle oracle = election.oracle();
    List<Boolean> hold =
        election
            .workers()
            .map(
                candidates.size(),
                k -> proofsHold(oracle, entries.get(candidates.get(k)), byEntry.get(k)));
    IntStream.range(0, hold.size()).filter(hold::get).forEach(k -> correct.set(candidates.get(k)));
    if (correct.stream()
        .mapToObj(entries::get)
        .flatMap(entry -> entry.proofs().stream())
        .anyMatch(proof -> curve.scalars().decode(proof.f()).isEmpty())) {
      election.audit().account().warn(say("warn.unreduced"));
    }
    return correct;
  }

  private static boolean proofsHold(Oracle oracle, BoxEntry entry, List<Point> commitments) {
    Oracle P = oracle.with(entry.statement());
    return IntStream.range(0, commitments.size())
        .allMatch(j -> entry.proofs().get(j).c().equals(P.U(List.of(commitments.get(j).bytes()))));
  }

  private void compareFlags(BitSet correct, Revocations revocations) {
    int doubtful = 0;
    for (int i = 0; i < entries.size(); i++) {
      BoxEntry entry = entries.get(i);
      Flag due =
          !correct.get(i)
              ? Flag.INCORRECT
              : revocations.certain().contains(entry.voter()) ? Flag.REVOKED : Flag.OK;
      if (correct.get(i) && !registry.voterOf(entry).orElseThrow().id().equals(entry.voter())) {
        stage.fail(VOTER, fault(BulletinBoard.BOX, i, "its voterID is not that of its credential"));
      }
      if (correct.get(i)
          && revocations.inDoubt().contains(entry.voter())
          && flags.get(i) != Flag.INCORRECT) {
        doubtful++;
      } else if (flags.get(i) != due) {
        stage.fail(
            FLAG,
            fault(BulletinBoard.FLAGGED, i, "it is flagged " + flags.get(i) + ", and is " + due));
      }
    }
    stage.finish(VOTER, FLAG);
    if (doubtful > 0) {
      election.audit().doubt(say("doubt.signatures", doubtful));
    }
  }

  private Fault fault(BulletinBoard board, int entry, String problem) {
    return new Fault(election.fileOf(board), entry, problem);
  }

  int size() {
    return entries.size();
  }

  long count(Flag flag) {
    return flags.stream().filter(flag::equals).count();
  }

  /** The rows that are flagged as good, by label and in order. */
  Map<String, List<Row>> goodRows() {
    return IntStream.range(0, size())
        .filter(i -> flags.get(i) == Flag.OK)
        .mapToObj(entries::get)
        .collect(
            Collectors.groupingBy(
                BoxEntry::label,
                LinkedHashMap::new,
                Collectors.mapping(BoxEntry::row, Collectors.toList())));
  }

  /** A good entry counts before any repeat of it. */
  BallotFate fateOf(String code) {
    return IntStream.range(0, size())
        .filter(i -> entries.get(i).fingerprint().equals(code))
        .mapToObj(i -> flags.get(i) == Flag.OK ? BallotFate.COUNTED : BallotFate.REJECTED)
        .min(Comparator.naturalOrder())
        .orElse(BallotFate.ABSENT);
  }
}
