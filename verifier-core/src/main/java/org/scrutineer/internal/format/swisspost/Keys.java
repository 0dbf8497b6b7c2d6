package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.SwissPostCheck.KEY_NODES;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.KEY_PRODUCT;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.LENGTH;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.MEMBER;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Checks;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.format.swisspost.Decoder.Elements;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.report.Step;

/**
 * The keys of the five parties that decrypt: the four control components, then the electoral board.
 * All have one length, which is at least the width of every box.
 */
record Keys(List<ElementVector> shares) {
  static final String FILE = "context/setupComponentPublicKeysPayload.json";

  /** What still encrypts the votes before step j, from 1. For step 1 that is the election key. */
  ElementVector before(int j) {
    return shares.subList(j - 1, shares.size()).stream().reduce(ElementVector::times).orElseThrow();
  }

  /** The key that step j removes. */
  ElementVector of(int j) {
    return shares.get(j - 1);
  }

  static Stage plan(Tally tally) {
    return tally.plan(
        Step.PARAMETERS,
        "public keys",
        Payload.CHECKS,
        List.of(KEY_NODES, LENGTH, MEMBER, KEY_PRODUCT));
  }

  static Optional<Keys> read(Tally tally, Stage stage) {
    var payload = new Payload(tally, stage, FILE);
    Decoder in = payload.decoder(stage);
    Layout keys = payload.layout().object("setupComponentPublicKeys");
    Elements EL = in.elements(keys, "electionPublicKey");
    Elements EB = in.elements(keys, "electoralBoardPublicKey");
    List<BigInteger> nodes = new ArrayList<>();
    SortedMap<BigInteger, Elements> K = new TreeMap<>();
    keys.items(
        "combinedControlComponentPublicKeys",
        entry -> {
          Json key = entry.get("ccmjElectionPublicKey");
          Elements column = in.new Elements(key.path() + "[]");
          key.items().forEach(column::add);
          nodes.add(entry.get("nodeId").integer());
          K.put(entry.get("nodeId").integer(), column);
        });
    if (!payload.read()) {
      return Optional.empty();
    }
    Payload.CHECKS.forEach(stage::finish);
    Limits.require(EL.size(), Limits.WIDTH, FILE, "the length of the election key");
    in.admit();
    stage.finish(MEMBER);

    List<Elements> shares = Stream.concat(K.values().stream(), Stream.of(EB)).toList();
    int length = Math.max(EL.size(), tally.election().width());
    EL.requireSize(length);
    shares.forEach(share -> share.requireSize(length));
    stage.finish(LENGTH);
    List<BigInteger> expected =
        IntStream.rangeClosed(1, Election.NODES).mapToObj(BigInteger::valueOf).toList();
    boolean eachOnce = nodes.stream().sorted().toList().equals(expected);
    Checks checks = stage.in(FILE);
    if (!checks.require(KEY_NODES, eachOnce, "the keys are not for nodes 1 to 4, once each")
        || !in.faultless()) {
      return Optional.empty();
    }

    var found = new Keys(shares.stream().map(Elements::all).toList());
    tally.audit().identify(Audit.PUBLIC_KEY, Digests.fingerprint(EL.all()));
    Warnings.ofKey(tally.audit(), EL.all(), "The election key");
    Warnings.ofKey(tally.audit(), ElementVector.concat(found.shares), "The key of a party");
    boolean joint =
        checks.noRows(
            KEY_PRODUCT,
            EL.all().differences(found.before(1)),
            "this element of the election key is not the product of the five keys");
    return joint ? Optional.of(found) : Optional.empty();
  }
}
