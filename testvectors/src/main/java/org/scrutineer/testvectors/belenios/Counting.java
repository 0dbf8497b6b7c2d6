package org.scrutineer.testvectors.belenios;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.PublicKey;
import org.scrutineer.internal.algebra.Scalar;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.proof.TereliusWikstrom;
import org.scrutineer.testvectors.Workbench;
import org.scrutineer.testvectors.belenios.Election.Part;
import org.scrutineer.testvectors.proof.Matrix;
import org.scrutineer.testvectors.proof.Mix;
import org.scrutineer.testvectors.proof.Permutation;
import org.scrutineer.testvectors.proof.PermutationCommitment;
import org.scrutineer.testvectors.proof.TereliusWikstromProver;

/** The trustees' work: the shuffles, the shares and the result. */
record Counting(Election plan, Desk desk, Keys keys, String fingerprint, Draft draft) {
  /** What the tally has for one question, and what each of its ciphertexts holds. */
  record Entry(Poll poll, Ciphertexts cells, List<JsonNode> plaintexts) {}

  void run(List<Entry> stated) {
    List<Entry> tally = new ArrayList<>(stated);
    if (tally.stream().anyMatch(entry -> entry.poll.kind() == Poll.Kind.MIXED)) {
      for (int i = 0; i < plan.shuffles; i++) {
        ObjectNode json = Draft.object();
        boolean isFirst = i == 0;
        tally.replaceAll(
            entry -> entry.poll.kind() == Poll.Kind.MIXED ? shuffle(entry, json, isFirst) : entry);
        draft.addOwned(
            "Shuffle",
            i % keys.secrets.size() + 1,
            isFirst ? plan.edited(Part.SHUFFLE, json) : json);
      }
      draft.add("EndShuffles");
    }
    // The last trustee comes first, so that the first share is of a member of the set if there is
    // one.
    for (int owner = keys.secrets.size(); owner > 0; owner--) {
      ObjectNode share = share(tally, keys.secrets.get(owner - 1));
      draft.addOwned(
          "PartialDecryption",
          owner,
          owner == keys.secrets.size() ? plan.edited(Part.SHARE, share) : share);
    }
    draft.add(
        "Result",
        plan.edited(
            Part.RESULT,
            Draft.object()
                .<ObjectNode>set(
                    "result",
                    Draft.array(
                        tally.stream().map(entry -> entry.poll.nest(entry.plaintexts)).toList()))));
  }

  private Entry shuffle(Entry entry, ObjectNode json, boolean isFirst) {
    Workbench bench = desk.bench();
    int N = entry.cells.size();
    ElementVector h = desk.hashes().generators(N);
    Permutation order = Permutation.random(desk.group(), N, bench);
    Matrix matrix = isFirst ? plan.blend.apply(order, desk.group().scalars()) : order;
    Mix mix = Mix.of(new PublicKey(keys.y.asVector()), entry.cells, matrix, bench);
    var c = PermutationCommitment.of(h.slice(1, N + 1), matrix, bench);
    TereliusWikstrom.Proof proof =
        new TereliusWikstromProver(desk.group(), bench)
            .startingAt(h.get(0))
            .proveShuffle(
                mix,
                c,
                desk.hashes().u(fingerprint, mix.shuffle(), c.u()),
                (t, Fp) -> desk.hashes().v(fingerprint, mix.shuffle(), c.u(), t, Fp));

    TereliusWikstrom.Commitment t = proof.commitment();
    TereliusWikstrom.Reply s = proof.reply();
    json.withArray("ciphertexts").add(Draft.array(desk.json(mix.shuffle().outputs())));
    json.withArray("proofs")
        .addArray()
        .add(
            desk.json(ElementVector.of(desk.group(), List.of(t.Cp(), t.Dp(), t.Ap())))
                .add(desk.json(proof.Fp().gather(2, i -> 1 - i)))
                .add(desk.json(t.Bp())))
        .add(
            desk.json(
                    ScalarVector.of(
                        desk.group().scalars(),
                        List.of(s.k_C(), s.k_D(), s.k_A(), proof.k_F().get(0))))
                .add(desk.json(s.k_B()))
                .add(desk.json(s.k_E())))
        .add(desk.json(c.u()))
        .add(desk.json(t.B()));
    return new Entry(
        entry.poll,
        mix.shuffle().outputs(),
        IntStream.range(0, N).mapToObj(i -> entry.plaintexts.get(order.source(i))).toList());
  }

  private ObjectNode share(List<Entry> tally, Scalar x) {
    ObjectNode share = Draft.object();
    String start = fingerprint + "|" + desk.keys(x.repeat(1)).get(0) + "|";
    for (Entry entry : tally) {
      ElementVector alpha = entry.cells.a().get(0);
      ScalarVector k = desk.secrets(alpha.size());
      ScalarVector c =
          desk.hashes().H("decrypt", row -> start, List.of(desk.g().pow(k), alpha.pow(k)));
      share
          .withArray("decryption_factors")
          .add(entry.poll.nest(desk.json(alpha.pow(x)).valueStream().toList()));
      share
          .withArray("decryption_proofs")
          .add(entry.poll.nest(desk.proofs(c, k.minus(c.times(x)))));
    }
    return share;
  }
}
