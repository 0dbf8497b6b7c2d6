package org.scrutineer.testvectors.swisspost;

import static org.scrutineer.testvectors.swisspost.TallyProver.NODES;

import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.MultiCiphertexts;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.format.swisspost.Dialect;
import org.scrutineer.internal.format.swisspost.HashRule;
import org.scrutineer.internal.format.swisspost.PartialDecryptions;
import org.scrutineer.internal.format.swisspost.VotingOptions.Vote;
import org.scrutineer.internal.proof.ChaumPedersen;
import org.scrutineer.internal.proof.bayergroth.CommitmentKey;

/** Plays the voters of one box and the five parties that mix and decrypt it. */
final class BoxProver {
  private static final int LAST = NODES + 1;

  private final TallyProver tally;
  private final TallyProver.Box box;
  private final Plan plan;
  private final Coins coins;

  // The list as it stands between two steps.
  private Openings openings;
  private MultiCiphertexts list;

  /** Casts the votes, in order of card, and pads them. */
  BoxProver(TallyProver tally, TallyProver.Box box) {
    this.tally = tally;
    this.box = box;
    this.plan = tally.plan;
    this.coins = tally.coins;
    boolean copies = plan.cheat == Cheat.COPY;
    int padding = box.votes() < 2 ? 2 : 0;
    int[] choice =
        IntStream.range(0, box.votes() + padding)
            .map(i -> i < box.votes() ? i % (copies ? 1 : 2) : BallotPaper.ONES)
            .toArray();
    choice[0] =
        switch (plan.cheat) {
          case OVERVOTE -> BallotPaper.OVERVOTE;
          case ABSTAIN -> BallotPaper.ONES;
          case CHANGE_GAMMA -> BallotPaper.JUNK;
          default -> choice[0];
        };
    int plaintexts = Math.max(BallotPaper.NO, IntStream.of(choice).max().orElseThrow()) + 1;
    ScalarVector r = copies ? coins.scalar().repeat(box.votes()) : coins.brief(box.votes());
    openings =
        new Openings(
            ScalarVector.concat(List.of(r, coins.of(1).repeat(padding))),
            choice,
            tally.paper.palette(plaintexts, tally.key(LAST)));
    list = openings.under(tally.keyBefore(1), openings.gamma());
  }

  void write() throws IOException {
    List<String> voters = box.cards().subList(0, box.votes()).stream().sorted().toList();
    Optional<VotingClient> client =
        tally
            .setup
            .filter(any -> !voters.isEmpty())
            .map(setup -> new VotingClient(tally, setup, box, voters, list, openings));
    for (int j = 1; j <= NODES; j++) {
      int node = j;
      int[] order = coins.bench().permutation(box.votes());
      payload(
          "controlComponentBallotBoxPayload_" + j,
          out -> {
            out.put("nodeId", node);
            out.objects(
                "confirmedEncryptedVotes",
                order.length,
                i -> writeConfirmed(out, voters.get(order[i]), order[i], client));
          });
    }
    for (int j = 1; j <= LAST; j++) {
      int step = j;
      payload(
          j == LAST ? "tallyComponentShufflePayload" : "controlComponentShufflePayload_" + j,
          out -> {
            if (step < LAST) {
              out.put("nodeId", step);
            }
            out.object("verifiableShuffle", () -> shuffle(out, step));
            out.object(
                step == LAST ? "verifiablePlaintextDecryption" : "verifiableDecryptions",
                () -> decrypt(out, step));
          });
    }
    payload("tallyComponentVotesPayload", this::writeVotes);
  }

  /**
   * Without a setup the voting client's proofs are placeholders, since they are then only compared.
   */
  private void writeConfirmed(Output out, String card, int row, Optional<VotingClient> client)
      throws IOException {
    out.object(
        "contextIds",
        () -> {
          out.put("electionEventId", tally.electionId);
          out.put("verificationCardSetId", box.cardSet());
          out.put("verificationCardId", card);
        });
    out.object("encryptedVote", () -> out.ciphertext(list, row));
    if (client.isPresent()) {
      client.get().write(out, row);
      return;
    }
    BigInteger one = BigInteger.ONE;
    placeholder(out, "exponentiatedEncryptedVote", "gamma", "phis", List.of(one));
    placeholder(out, "encryptedPartialChoiceReturnCodes", "gamma", "phis", List.of(one));
    placeholder(out, "exponentiationProof", "e", "z", one);
    placeholder(out, "plaintextEqualityProof", "e", "z", List.of(one, one));
  }

  private static void placeholder(Output out, String key, String head, String tail, Object rest)
      throws IOException {
    out.object(
        key,
        () -> {
          out.put(head, BigInteger.ONE);
          out.put(tail, rest);
        });
  }

  /** The second control component is the one that cheats in a shuffle. */
  private void shuffle(Output out, int j) throws IOException {
    ElementVector pk = j == LAST ? tally.key(j).slice(0, plan.width) : tally.keyBefore(j);
    CommitmentKey ck = plan.rule.commitmentKey(tally.group, plan.n(list.size()));
    ShuffleProver.Result result =
        new ShuffleProver(coins, pk, ck, plan.rule, j == 2 ? plan.cheat : Cheat.NONE)
            .shuffle(list, openings);
    openings = result.outputs();
    list = result.shuffle().statement().Cp();
    out.ciphertexts("shuffledCiphertexts", list);
    out.object(
        "shuffleArgument",
        () -> new ArgumentWriter(out, Dialect.TALLY).write(result.shuffle().argument()));
  }

  private void decrypt(Output out, int j) throws IOException {
    int N = list.size();
    List<ElementVector> M =
        j == LAST
            ? openings.plaintexts()
            : openings.under(tally.keyBefore(j + 1), list.gamma()).phis();
    writeProofs(out, j, new PartialDecryptions(tally.key(j), list, M, aux(j)));
    if (j == LAST) {
      out.objects(
          "decryptedVotes",
          N,
          row -> out.put("message", M.stream().map(column -> column.get(row)).toList()));
      return;
    }
    list = new MultiCiphertexts(list.gamma(), M);
    if (j == NODES && plan.cheat == Cheat.CHANGE_GAMMA) {
      // The junk is a vote times the last key, so with γ times g the same φ holds the vote.
      int row = IntStream.range(0, N).filter(i -> openings.choice(i) == BallotPaper.JUNK).sum();
      openings = openings.replacing(row, BallotPaper.YES, 1);
      list = new MultiCiphertexts(openings.gamma(), M);
    }
    out.ciphertexts("ciphertexts", list);
  }

  private void writeProofs(Output out, int j, PartialDecryptions claim) throws IOException {
    Element g = tally.group.generator();
    List<ScalarVector> nonces =
        Stream.generate(() -> coins.brief(list.size())).limit(plan.width).toList();
    ScalarVector e =
        claim.challenges(
            plan.rule,
            nonces.stream()
                .map(k -> new ChaumPedersen.Commitments(g.pow(k), g.pow(k.times(openings.rho()))))
                .toList());
    List<ScalarVector> z =
        IntStream.range(0, plan.width)
            .mapToObj(c -> nonces.get(c).plus(e.times(tally.secret(j).get(c))))
            .toList();
    out.objects(
        "decryptionProofs",
        e.size(),
        row -> {
          out.put("e", e.get(row));
          out.put("z", z.stream().map(column -> column.get(row)).toList());
        });
  }

  private List<String> aux(int j) {
    int place = j == 3 && plan.cheat == Cheat.WRONG_PLACE ? 2 : j;
    return j == LAST
        ? List.of(tally.electionId, box.id(), "MixDecOffline")
        : List.of(tally.electionId, box.id(), "MixDecOnline", Integer.toString(place));
  }

  private void writeVotes(Output out) throws IOException {
    List<Vote> votes =
        IntStream.range(0, openings.size())
            .map(openings::choice)
            .filter(plaintext -> plaintext != BallotPaper.ONES)
            .mapToObj(tally.paper::listed)
            .toList();
    boolean current = plan.rule == HashRule.V1_5;
    out.put(current ? "decryptedVotes" : "votes", votes.stream().map(Vote::primes).toList());
    out.put(
        current ? "decodedVotes" : "actualSelectedVotingOptions",
        votes.stream().map(Vote::options).toList());
    out.put(
        current ? "decodedWriteIns" : "decodedWriteInVotes",
        votes.stream().map(Vote::writeIns).toList());
  }

  private void payload(String name, Output.Document members) throws IOException {
    tally.payload(
        "tally/ballotBoxes/" + box.id() + "/" + name,
        out -> {
          out.put("ballotBoxId", box.id());
          members.write(out);
        });
  }
}
