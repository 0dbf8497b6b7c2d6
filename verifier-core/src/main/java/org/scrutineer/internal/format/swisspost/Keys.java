package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.SwissPostCheck.ENCODING;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.KEY_NODES;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.KEY_PRODUCT;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.LENGTH;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.MEMBER;
import static org.scrutineer.internal.format.swisspost.SwissPostFormat.say;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.check.Audit;
import org.scrutineer.internal.check.Checks;
import org.scrutineer.internal.check.Sentence;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.read.ElementColumn;
import org.scrutineer.internal.read.Layout;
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

  static Stage plan(DataSet tally) {
    return tally
        .audit()
        .plan(
            Step.PARAMETERS,
            say("stage.keys"),
            List.of(ENCODING),
            Payload.placesInContext(tally),
            List.of(KEY_NODES, LENGTH, MEMBER, KEY_PRODUCT));
  }

  static Optional<Keys> read(DataSet tally, Stage stage) {
    var payload = Payload.ofContext(tally, stage, FILE);
    Numbers in = payload.numbers(stage);
    Layout keys = payload.layout().object("setupComponentPublicKeys");
    ElementColumn EL = in.elements(keys, "electionPublicKey");
    ElementColumn EB = in.elements(keys, "electoralBoardPublicKey");
    List<BigInteger> nodes = new ArrayList<>();
    SortedMap<BigInteger, ElementColumn> K = new TreeMap<>();
    keys.items(
        "combinedControlComponentPublicKeys",
        entry -> {
          Json key = entry.get("ccmjElectionPublicKey");
          ElementColumn column = in.elementsAt(key.path() + "[#]");
          key.items().forEach(number -> in.addElement(column, number));
          nodes.add(entry.get("nodeId").integer());
          K.put(entry.get("nodeId").integer(), column);
        });
    if (!payload.read(
        () -> {
          in.limitShort(0);
          Limits.require(EL.size(), Limits.WIDTH, FILE, "the length of the election key");
        })) {
      return Optional.empty();
    }
    Payload.placesInContext(tally).forEach(stage::finish);

    List<ElementColumn> shares = Stream.concat(K.values().stream(), Stream.of(EB)).toList();
    int length = Math.max(EL.size(), tally.election().width());
    EL.requireSize(length);
    shares.forEach(share -> share.requireSize(length));
    boolean sound = in.columns.settle();
    List<BigInteger> expected = ElectionEvent.ofNodes(BigInteger::valueOf);
    boolean eachOnce = nodes.stream().sorted().toList().equals(expected);
    Checks checks = stage.in(FILE);
    if (!checks.require(KEY_NODES, eachOnce, "the keys are not for nodes 1 to 4, once each")
        || !sound) {
      return Optional.empty();
    }

    var found = new Keys(shares.stream().map(ElementColumn::all).toList());
    tally.audit().identify(Audit.PUBLIC_KEY, ListHashes.fingerprint(EL.all()));
    Keys.warnOfOnes(tally.audit(), EL.all(), say("key.election"));
    Keys.warnOfOnes(tally.audit(), ElementVector.concat(found.shares), say("key.party"));
    boolean joint =
        checks.noRows(
            KEY_PRODUCT,
            EL.all().differences(found.before(1)),
            "this element of the election key is not the product of the five keys");
    return joint ? Optional.of(found) : Optional.empty();
  }

  /** Such a key harms the secrecy of votes, and leaves the proofs sound. */
  static void warnOfOnes(Audit audit, ElementVector key, Sentence name) {
    if (key.identities() > 0) {
      audit.account().warn(say("warn.one", name));
    }
  }
}
