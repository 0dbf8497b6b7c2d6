package org.scrutineer.testvectors.swisspost;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.ModularGroup;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.format.swisspost.HashRule;
import org.scrutineer.internal.format.swisspost.Spelling;
import org.scrutineer.internal.format.swisspost.VotingOptions.Option;
import org.scrutineer.testvectors.Workbench;

/**
 * Plays the setup of an election, and has each of its boxes filled and tallied. It signs nothing.
 */
final class TallyProver {
  static final int NODES = 4;

  /** A ballot box and the cards of its voters, one more than vote. */
  record Box(String id, String cardSet, List<String> cards) {
    int votes() {
      return cards.size() - 1;
    }
  }

  final Plan plan;
  final ModularGroup group;
  final Coins coins;
  final String electionId;
  final BallotPaper paper;

  /** Absent if the context has only what the chain needs. */
  final Optional<SetupProver> setup;

  private final Path folder;

  /** The secret and public keys of steps 1 to 5. */
  private final List<ScalarVector> secrets = new ArrayList<>();

  private final List<ElementVector> keys = new ArrayList<>();

  TallyProver(Plan plan, Workbench bench, Path folder) {
    this.plan = plan;
    this.folder = folder;
    group = plan.group(bench);
    coins = new Coins(bench, group, plan.secretBits);
    electionId = newId();
    Optional<Agenda> agenda = plan.agenda();
    paper =
        agenda
            .map(whole -> new BallotPaper(group, plan.width, whole))
            .orElseGet(() -> new BallotPaper(group, plan.width));
    for (int j = 1; j <= NODES + 1; j++) {
      secrets.add(coins.scalars(plan.width + plan.spareKeys));
      keys.add(group.generator().pow(secret(j)));
    }
    setup = agenda.map(whole -> new SetupProver(this, whole));
  }

  ScalarVector secret(int j) {
    return secrets.get(j - 1);
  }

  ElementVector key(int j) {
    return keys.get(j - 1);
  }

  ElementVector keyBefore(int j) {
    return keys.subList(j - 1, keys.size()).stream().reduce(ElementVector::times).orElseThrow();
  }

  void write(List<Integer> votes) throws IOException {
    List<Box> boxes = new ArrayList<>();
    for (int count : votes) {
      boxes.add(new Box(newId(), newId(), Stream.generate(this::newId).limit(count + 1L).toList()));
    }
    if (setup.isPresent()) {
      setup.get().write(boxes, folder);
    } else {
      writeContext(boxes);
      writeKeys();
      for (Box box : boxes) {
        writeCards(box, out -> {});
      }
    }
    if (plan.tallied) {
      for (Box box : boxes) {
        new BoxProver(this, box).write();
      }
      if (setup.isPresent()) {
        new Canton(plan.agenda().orElseThrow(), boxes).writeResult(folder);
      }
    }
  }

  void writeCards(Box box, Output.Document more) throws IOException {
    payload(
        "context/verificationCardSets/" + box.cardSet() + "/setupComponentTallyDataPayload",
        out -> {
          out.put("verificationCardSetId", box.cardSet());
          out.put("verificationCardIds", box.cards());
          more.write(out);
        });
  }

  /** Writes a file that names the group and the election event. */
  void payload(String name, Output.Document members) throws IOException {
    Output.write(
        folder.resolve(name + ".json"),
        Spelling.BASE64,
        out -> {
          out.object("encryptionGroup", () -> out.group(group));
          out.put("electionEventId", electionId);
          members.write(out);
        });
  }

  private void writeContext(List<Box> boxes) throws IOException {
    Output.write(
        folder.resolve("context/electionEventContextPayload.json"),
        Spelling.BASE64,
        out -> {
          out.object("encryptionGroup", () -> out.group(group));
          out.object(
              "electionEventContext",
              () -> {
                out.put("electionEventId", electionId);
                out.objects(
                    "verificationCardSetContexts", boxes.size(), i -> writeBox(out, boxes.get(i)));
              });
        });
  }

  void writeBox(Output out, Box box) throws IOException {
    out.put("verificationCardSetId", box.cardSet());
    out.put("ballotBoxId", box.id());
    out.put(
        plan.rule == HashRule.V1_5 ? "numberOfEligibleVoters" : "numberOfVotingCards",
        box.cards().size());
    out.object(
        "primesMappingTable",
        () -> out.objects("pTable", paper.table.size(), i -> writeOption(out, paper.table.get(i))));
  }

  private static void writeOption(Output out, Option option) throws IOException {
    out.put("actualVotingOption", option.name());
    out.put("encodedVotingOption", option.prime());
    out.put("semanticInformation", option.meaning());
    out.put("correctnessInformation", option.question());
  }

  private void writeKeys() throws IOException {
    payload(
        "context/setupComponentPublicKeysPayload",
        out ->
            out.object(
                "setupComponentPublicKeys",
                () -> {
                  out.objects(
                      "combinedControlComponentPublicKeys",
                      NODES,
                      i -> {
                        out.put("nodeId", i + 1);
                        out.put("ccmjElectionPublicKey", key(i + 1));
                      });
                  out.put("electoralBoardPublicKey", key(NODES + 1));
                  out.put("electionPublicKey", keyBefore(1));
                }));
  }

  private String newId() {
    return HexFormat.of().withUpperCase().formatHex(coins.bench().bytes(16));
  }
}
