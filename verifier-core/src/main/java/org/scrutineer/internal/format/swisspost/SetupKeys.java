package org.scrutineer.internal.format.swisspost;

import static org.scrutineer.internal.format.swisspost.AuditCheck.KEY_CODES;
import static org.scrutineer.internal.format.swisspost.AuditCheck.KEY_PROOF;
import static org.scrutineer.internal.format.swisspost.SwissPostCheck.ENCODING;
import static org.scrutineer.internal.format.swisspost.SwissPostFormat.say;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Stage;
import org.scrutineer.internal.input.Folder;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.input.Limits;
import org.scrutineer.internal.proof.CompactProofs;
import org.scrutineer.internal.proof.Schnorr;
import org.scrutineer.internal.read.ElementColumn;
import org.scrutineer.internal.read.Layout;
import org.scrutineer.internal.read.ScalarColumn;
import org.scrutineer.report.Step;

/**
 * The return code key, and the parties' proofs that they know their secrets, as the setup component
 * lists them.
 */
final class SetupKeys {
  private static final String MEMBER_NAME = "setupComponentPublicKeys";
  private static final String NODES = "combinedControlComponentPublicKeys";
  private static final String BOARD_PROOFS = "electoralBoardSchnorrProofs";

  /** One key of one party, with a proof for each of its elements. */
  private record Proved(
      String path, ElementColumn y, ScalarColumn e, ScalarColumn z, List<String> aux) {}

  private final DataSet tally;
  private final Stage stage;
  private final Numbers in;
  private final List<NodeKeys> nodes = new ArrayList<>();
  private final List<Proved> codeKeys = new ArrayList<>();
  private final List<Proved> mixingKeys = new ArrayList<>();

  /** Plans the stage. */
  SetupKeys(DataSet tally) {
    this.tally = tally;
    stage =
        tally
            .audit()
            .plan(
                Step.PARAMETERS,
                say("stage.keyProofs"),
                List.of(ENCODING),
                Numbers.CHECKS,
                List.of(KEY_CODES, KEY_PROOF));
    in = new Numbers(stage, Keys.FILE, tally.group(), Spelling.BASE64);
  }

  /** Whether the file has any such proof. This is only a look. */
  static boolean haveProofs(Folder top) {
    var payload = new Layout();
    List<Json> proofs = new ArrayList<>();
    Consumer<Json> noteFirst =
        list -> list.items().stream().limit(proofs.isEmpty() ? 1 : 0).forEach(proofs::add);
    payload
        .object(MEMBER_NAME)
        .optional(BOARD_PROOFS)
        .value(BOARD_PROOFS, noteFirst)
        .items(
            NODES,
            node ->
                Stream.of(NodeKeys.CODE_PROOFS, NodeKeys.MIXING_PROOFS)
                    .forEach(key -> node.find(key).ifPresent(noteFirst)));
    Release.look(payload, top.file(Keys.FILE));
    return !proofs.isEmpty();
  }

  /** What the file lists, once it has been verified. */
  List<NodeKeys> nodes() {
    return nodes;
  }

  /** Returns the return code key, if it is well formed. */
  Optional<ElementVector> verify(EventTerms terms) {
    var payload = new Layout();
    Layout keys = payload.object(MEMBER_NAME);
    ElementColumn R = in.elements(keys, "choiceReturnCodesEncryptionPublicKey");
    Supplier<Json> board = keys.value("electoralBoardPublicKey");
    Supplier<Json> boardProofs = keys.value(BOARD_PROOFS);
    Supplier<Json> listed = keys.value(NODES);
    Runnable reader =
        () -> {
          payload.read(tally.top().file(Keys.FILE));
          listed.get().items().forEach(node -> addNode(node, terms));
          List<String> aux = List.of(terms.digest(), "SetupTallyEB", "1");
          mixingKeys.add(proved(board.get(), boardProofs.get(), terms.mostWidth(), aux));
          in.limitShort(0);
          Limits.require(R.size(), Limits.WIDTH, Keys.FILE, "the length of the return code key");
        };
    if (!tally.top().has(Keys.FILE) || !in.columns.completes(reader)) {
      return Optional.empty();
    }
    R.requireSize(terms.mostSelections());
    // Another number of nodes fails another check.
    if (!in.columns.settle() || nodes.size() != ElectionEvent.NODES) {
      return Optional.empty();
    }

    ElementVector product =
        codeKeys.stream().map(key -> key.y.all()).reduce(ElementVector::times).orElseThrow();
    stage
        .in(Keys.FILE)
        .noRows(
            KEY_CODES,
            R.all().differences(product),
            "this element of the return code key is not the product of the four keys");
    if (!stage.skipsProofs()) {
      Stream.concat(codeKeys.stream(), mixingKeys.stream()).forEach(this::verifyProofs);
      stage.finish(KEY_PROOF);
    }
    return Optional.of(R.all());
  }

  private void addNode(Json node, EventTerms terms) {
    NodeKeys stated = NodeKeys.read(node);
    String j = stated.node().toString();
    nodes.add(stated);
    codeKeys.add(
        proved(
            node.get(NodeKeys.CODE_KEY),
            node.get(NodeKeys.CODE_PROOFS),
            terms.mostSelections(),
            List.of(tally.election().id(), "GenKeysCCR", j)));
    mixingKeys.add(
        proved(
            node.get(NodeKeys.MIXING_KEY),
            node.get(NodeKeys.MIXING_PROOFS),
            terms.mostWidth(),
            List.of(terms.digest(), "SetupTallyCCM", j)));
  }

  private Proved proved(Json key, Json proofs, int length, List<String> aux) {
    var proved =
        new Proved(
            proofs.path(),
            in.elementsAt(key.path() + "[#]"),
            in.scalarsAt(proofs.path() + "[#]._e"),
            in.scalarsAt(proofs.path() + "[#]._z"),
            aux);
    key.items().forEach(number -> in.addElement(proved.y, number));
    for (Json proof : proofs.items()) {
      in.addScalar(proved.e, proof.only("_e", "_z").get("_e"));
      in.addScalar(proved.z, proof.get("_z"));
    }
    proved.y.requireSize(length);
    proved.e.requireSize(length);
    return proved;
  }

  private void verifyProofs(Proved key) {
    ElementVector y = key.y.all();
    // The reply is z = k + e·x, so it answers e for the inverse, whose logarithm is -x.
    BitSet failing =
        Schnorr.failingRows(
            tally.group().generator(),
            y.inverse(),
            new CompactProofs(key.e.all(), key.z.all()),
            c -> ProofHashes.with(tally.group(), key.aux).schnorr(y, c));
    stage.fail(
        KEY_PROOF,
        failing,
        row -> new Fault(Keys.FILE, row, key.path + "[" + row + "]: the proof is false"));
  }
}
