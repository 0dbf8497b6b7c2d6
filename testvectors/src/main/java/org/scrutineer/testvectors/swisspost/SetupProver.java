package org.scrutineer.testvectors.swisspost;

import static org.scrutineer.testvectors.swisspost.TallyProver.NODES;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.format.swisspost.ProofHashes;
import org.scrutineer.internal.format.swisspost.SignedPayload;
import org.scrutineer.internal.format.swisspost.SmallPrimes;
import org.scrutineer.internal.format.swisspost.Spelling;
import org.scrutineer.internal.input.Folder;

/**
 * Plays the whole setup of an election: the event, the return code keys, the proofs of all keys,
 * and the cards.
 */
final class SetupProver {
  /** The proofs for one key, an e and a z for each element. */
  private record Proofs(ScalarVector e, ScalarVector z) {}

  private final TallyProver tally;
  private final Agenda agenda;
  private final Element g;
  private final List<ScalarVector> codeSecrets = new ArrayList<>();
  private final Map<String, ScalarVector> cardSecrets = new HashMap<>();

  SetupProver(TallyProver tally, Agenda agenda) {
    this.tally = tally;
    this.agenda = agenda;
    g = tally.group.generator();
    for (int j = 1; j <= NODES; j++) {
      codeSecrets.add(tally.coins.scalars(selections()));
    }
  }

  int selections() {
    return tally.paper.listed(BallotPaper.YES).primes().size();
  }

  ElementVector codeKey() {
    return g.pow(codeSecrets.stream().reduce(ScalarVector::plus).orElseThrow());
  }

  /** In the order of the box's cards. */
  ScalarVector cardSecrets(TallyProver.Box box) {
    return Objects.requireNonNull(cardSecrets.get(box.id()));
  }

  void write(List<TallyProver.Box> boxes, Path folder) throws IOException {
    new Canton(agenda, boxes).writeConfiguration(folder);
    Path event = folder.resolve("context/electionEventContextPayload.json");
    Output.write(
        event,
        Spelling.BASE64,
        out -> {
          out.object("encryptionGroup", () -> out.group(tally.group));
          out.put("seed", Plan.SEED);
          out.put("smallPrimes", SmallPrimes.of(tally.group.p()));
          out.object("electionEventContext", () -> writeEvent(out, boxes));
          out.put("tenantId", "zz");
        });
    tally.plan.beforeKeys.write(folder, tally.coins.bench());
    writeKeys(
        SignedPayload.eventDigest(Folder.around(event).file("electionEventContextPayload.json")));
    for (TallyProver.Box box : boxes) {
      ScalarVector secrets = tally.coins.scalars(box.cards().size());
      cardSecrets.put(box.id(), secrets);
      tally.writeCards(
          box,
          out -> {
            out.put("ballotBoxDefaultTitle", "Urne");
            out.put(
                "verificationCardPublicKeys",
                g.pow(secrets).toList().stream().map(List::of).toList());
          });
    }
  }

  private void writeEvent(Output out, List<TallyProver.Box> boxes) throws IOException {
    out.put("electionEventId", tally.electionId);
    out.put("electionEventAlias", "event");
    out.put("electionEventDescription", "Urnengang");
    out.objects(
        "verificationCardSetContexts",
        boxes.size(),
        i -> {
          tally.writeBox(out, boxes.get(i));
          out.put("verificationCardSetAlias", "vcs_box" + i);
          out.put("verificationCardSetDescription", "Urne");
          out.put("ballotBoxStartTime", "2029-12-06T12:00:00");
          out.put("ballotBoxFinishTime", "2030-01-05T12:00:00");
          out.put("testBallotBox", false);
          out.put("gracePeriod", 900);
          out.put("domainsOfInfluence", Canton.domains(agenda));
        });
    out.put("startTime", "2029-12-06T12:00:00");
    out.put("finishTime", "2030-01-05T12:00:00");
    out.put("maximumNumberOfVotingOptions", tally.paper.table.size());
    out.put("maximumNumberOfSelections", selections());
    out.put("maximumNumberOfWriteInsPlusOne", tally.plan.width);
  }

  private void writeKeys(String h) throws IOException {
    List<Output.Document> nodes = new ArrayList<>();
    for (int j = 1; j <= NODES; j++) {
      Output.Document node = node(j, h);
      nodes.add(node);
      tally.payload(
          "context/controlComponentPublicKeysPayload." + j,
          out -> out.object("controlComponentPublicKeys", () -> node.write(out)));
    }
    Proofs board =
        prove(
            tally.secret(NODES + 1),
            h,
            tally.plan.cheat == Cheat.BOARD_AS_NODE ? "SetupTallyCCM" : "SetupTallyEB",
            "1");
    tally.payload(
        "context/setupComponentPublicKeysPayload",
        out ->
            out.object(
                "setupComponentPublicKeys",
                () -> {
                  out.objects(
                      "combinedControlComponentPublicKeys", NODES, i -> nodes.get(i).write(out));
                  out.put("electoralBoardPublicKey", tally.key(NODES + 1));
                  write(out, "electoralBoardSchnorrProofs", board);
                  out.put("electionPublicKey", tally.keyBefore(1));
                  out.put("choiceReturnCodesEncryptionPublicKey", codeKey());
                }));
  }

  private Output.Document node(int j, String h) {
    Proofs codes =
        prove(codeSecrets.get(j - 1), tally.electionId, "GenKeysCCR", Integer.toString(j));
    Proofs mixing = prove(tally.secret(j), h, "SetupTallyCCM", Integer.toString(j));
    return out -> {
      out.put("nodeId", j);
      out.put("ccrjChoiceReturnCodesEncryptionPublicKey", g.pow(codeSecrets.get(j - 1)));
      write(out, "ccrjSchnorrProofs", codes);
      out.put("ccmjElectionPublicKey", tally.key(j));
      write(out, "ccmjSchnorrProofs", mixing);
    };
  }

  private Proofs prove(ScalarVector secret, String... aux) {
    ScalarVector nonces = tally.coins.brief(secret.size());
    ScalarVector e =
        ProofHashes.with(tally.group, List.of(aux)).schnorr(g.pow(secret), g.pow(nonces));
    return new Proofs(e, nonces.plus(e.times(secret)));
  }

  private static void write(Output out, String key, Proofs proofs) throws IOException {
    out.objects(
        key,
        proofs.e.size(),
        i -> {
          out.put("_e", proofs.e.get(i));
          out.put("_z", proofs.z.get(i));
        });
  }
}
