package org.scrutineer.internal.format.belenios;

import static org.scrutineer.internal.format.belenios.BeleniosCheck.CERT;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.KEY;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.POK;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.THRESHOLD;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Checks;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Limits;

/** Who holds the secret of the election key. */
final class Trustees {
  /** Each member of a set signs the certificates of all. */
  static final int MOST = 200;

  /**
   * @param text its key X as text
   * @param certificate the message of its certificate, if it is in a set
   */
  record Trustee(
      int number, Element X, String text, Optional<String> certificate, Optional<String> name) {}

  /** So many of these must decrypt. A single trustee is one of one. */
  record Quorum(int threshold, List<Trustee> members) {}

  private final Definition election;
  private final Stage stage;
  private final StageValues values;

  /** The keys in the order of the file, and for each of its entries the set that it is, if any. */
  private final List<Json> keys = new ArrayList<>();

  private final List<Optional<ThresholdSet>> entries = new ArrayList<>();

  private final List<Trustee> all = new ArrayList<>();
  private final List<Quorum> quorums = new ArrayList<>();

  /** Reads and verifies them. */
  Trustees(Member member, Definition election, Stage stage) {
    this.election = election;
    this.stage = stage;
    values = new StageValues(election.notation(), stage);
    member.json().items().forEach(this::read);

    List<Check> ofSets = sets().isEmpty() ? List.of() : List.of(CERT, THRESHOLD);
    stage.alsoPlan(Lists.join(List.of(POK), ofSets, List.of(KEY)));

    Supplier<ElementVector> X =
        StageValues.of(keys.stream().map(key -> key.get("public_key")).toList(), values::elements);
    List<Runnable> proofs = collectProofs();
    values.columns.settleOrStop();
    proofs.forEach(Runnable::run);
    number(X.get());
    stage.finish(POK);
    verifyKey(member);
    ofSets.forEach(stage::finish);
  }

  private void read(Json entry) {
    List<Json> pair = Forms.list(entry, 2);
    Optional<ThresholdSet> set =
        switch (pair.get(0).string()) {
          case "Single" -> Optional.empty();
          case "Pedersen" -> Optional.of(new ThresholdSet(pair.get(1), values));
          default -> throw pair.get(0).malformed("expected Single or Pedersen");
        };
    entries.add(set);
    keys.addAll(set.map(ThresholdSet::keys).orElse(List.of(pair.get(1))));
    Limits.require(
        Math.max(keys.size(), entries.size()), MOST, entry.file(), "the number of trustees");
  }

  private List<Runnable> collectProofs() {
    String group = election.notation().name();
    var poks = new Knowledge(POK, "pok");
    keys.forEach(
        key ->
            poks.add(
                key.get("public_key"),
                key.get("pok"),
                group + "|" + key.get("public_key").string()));
    var signatures = new Knowledge(CERT, "sigmsg");
    sets().forEach(set -> set.collect(signatures, group, stage));
    var hashes = new HashInputs(election.notation(), stage);
    return List.of(poks.collect(values, hashes), signatures.collect(values, hashes));
  }

  private void number(ElementVector X) {
    for (Optional<ThresholdSet> set : entries) {
      int first = all.size();
      for (int i = 0; i < set.map(own -> own.keys().size()).orElse(1); i++) {
        int place = i;
        Json key = keys.get(all.size());
        all.add(
            new Trustee(
                all.size() + 1,
                X.get(all.size()),
                key.get("public_key").string(),
                set.map(own -> own.certificate(place)),
                key.label("name")));
      }
      quorums.add(
          new Quorum(
              set.map(ThresholdSet::threshold).orElse(1),
              List.copyOf(all.subList(first, all.size()))));
    }
  }

  private void verifyKey(Member member) {
    List<Optional<Element>> parts =
        Lists.of(
            entries.size(),
            i ->
                entries
                    .get(i)
                    .map(set -> set.verify(stage))
                    .orElseGet(() -> Optional.of(quorums.get(i).members().get(0).X())));
    if (parts.stream().allMatch(Optional::isPresent)) {
      Element product =
          parts.stream()
              .flatMap(Optional::stream)
              .reduce(election.group().identity(), Element::times);
      Checks checks = stage.in(member.file());
      checks.require(
          KEY, !election.y().isIdentity(), "the election key is neutral, so nothing is encrypted");
      checks.require(
          KEY, election.y().equals(product), "the election key is not the product of these keys");
    }
  }

  List<Trustee> all() {
    return all;
  }

  List<Quorum> quorums() {
    return quorums;
  }

  List<ThresholdSet> sets() {
    return entries.stream().flatMap(Optional::stream).toList();
  }

  /** The trustee whom a shuffle or a share names. */
  Optional<Trustee> ownerOf(Event event) {
    BigInteger owner = event.payload().get("owner").integer();
    return all.stream()
        .filter(trustee -> owner.equals(BigInteger.valueOf(trustee.number())))
        .findFirst();
  }
}
