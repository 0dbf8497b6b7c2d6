package org.scrutineer.testvectors.swisspost;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.MultiCiphertexts;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.format.swisspost.ProofHashes;
import org.scrutineer.internal.format.swisspost.VoteContext;
import org.scrutineer.internal.format.swisspost.VotingOptions;

/**
 * Makes what the voting client sends beside each vote of a box. Only the product of the partial
 * return codes is right, as no more can be verified.
 */
final class VotingClient {
  private final MultiCiphertexts raised;
  private final MultiCiphertexts codes;

  // Each is e, and then the replies.
  private final List<ScalarVector> exponentiation;
  private final List<ScalarVector> equality;

  /** The voters are the cards of the votes, in order. The openings may go on with padding. */
  VotingClient(
      TallyProver tally,
      SetupProver setup,
      TallyProver.Box box,
      List<String> voters,
      MultiCiphertexts padded,
      Openings openings) {
    int count = voters.size();
    Coins coins = tally.coins;
    Element g = tally.group.generator();
    MultiCiphertexts votes = padded.map(column -> column.slice(0, count));
    Map<String, Integer> places =
        IntStream.range(0, count).boxed().collect(Collectors.toMap(box.cards()::get, i -> i));
    ScalarVector own =
        coins.vector(voters.stream().map(places::get).map(setup.cardSecrets(box)::get).toList());
    ScalarVector k = tally.plan.cheat == Cheat.FOREIGN_CARD ? own.plus(coins.of(1)) : own;
    var context =
        new VoteContext(
            tally.electionId,
            box.cardSet(),
            new VotingOptions(tally.paper.table),
            tally.keyBefore(1),
            setup.codeKey());
    Element h = context.EL().get(0);
    Element W = context.R().product();

    ScalarVector r_0 = openings.rho().slice(0, count).times(k).stored();
    ScalarVector r_1 = coins.scalars(count);
    ElementVector plain = openings.plaintexts().get(0).slice(0, count).pow(k);
    raised = new MultiCiphertexts(g.pow(r_0), List.of(h.pow(r_0).times(plain)));
    List<ElementVector> parts =
        new ArrayList<>(
            Stream.generate(() -> W.pow(coins.brief(count)))
                .limit(setup.selections() - 1L)
                .toList());
    ElementVector asked =
        tally.plan.cheat == Cheat.OTHER_CODES ? plain.times(g.repeat(count)) : plain;
    parts.add(parts.stream().reduce(W.pow(r_1).times(asked), ElementVector::over));
    codes = new MultiCiphertexts(g.pow(r_1), parts);
    ProofHashes hashes = context.hashes(voters, votes, codes);

    ScalarVector n = coins.brief(count);
    ScalarVector e =
        hashes.exponentiation(
            context.exponentiation(g.pow(own), votes, raised),
            List.of(g.pow(n), votes.gamma().pow(n), votes.phis().get(0).pow(n)));
    exponentiation = List.of(e, n.plus(e.times(k)));

    ScalarVector n_0 = coins.brief(count);
    ScalarVector n_1 = coins.brief(count);
    e =
        hashes.equality(
            context.equality(raised, codes),
            List.of(g.pow(n_0), g.pow(n_1), h.pow(n_0).over(W.pow(n_1))));
    equality = List.of(e, n_0.plus(e.times(r_0)), n_1.plus(e.times(r_1)));
  }

  void write(Output out, int row) throws IOException {
    out.object("exponentiatedEncryptedVote", () -> out.ciphertext(raised, row));
    out.object("encryptedPartialChoiceReturnCodes", () -> out.ciphertext(codes, row));
    out.object(
        "exponentiationProof",
        () -> {
          out.put("e", exponentiation.get(0).get(row));
          out.put("z", exponentiation.get(1).get(row));
        });
    out.object(
        "plaintextEqualityProof",
        () -> {
          out.put("e", equality.get(0).get(row));
          out.put("z", List.of(equality.get(1).get(row), equality.get(2).get(row)));
        });
  }
}
