package org.scrutineer.testvectors.belenios;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.format.belenios.HashInputs;
import org.scrutineer.internal.hash.HashFunction;
import org.scrutineer.testvectors.belenios.Election.Part;

/** Runs an election from the setup to the encrypted tally. */
final class ElectionProver {
  private static final String UUID = "ExampLeUuid123";

  private final Election plan;
  private final Desk desk;
  private final Draft draft = new Draft();
  private final Keys keys;
  private final int voters;
  private final ScalarVector secrets;
  private final List<String> credentials;
  private final ObjectNode election;
  private final String fingerprint;

  ElectionProver(Election plan, Desk desk) {
    this.plan = plan;
    this.desk = desk;
    keys = new Keys(desk, plan.singles, plan.setSize, plan.threshold, plan.isOld);
    voters = plan.ballots - plan.revotes;
    secrets = desk.secrets(voters + 1); // One voter abstains.
    credentials = desk.keys(secrets);
    election =
        Draft.object()
            .put("version", 1)
            .put("description", "A test vector.")
            .put("name", "Example election")
            .put("group", plan.group)
            .put("public_key", desk.notation().text(keys.y));
    election.set(
        "questions",
        Draft.array(
            IntStream.range(0, plan.polls.size())
                .mapToObj(i -> plan.polls.get(i).json(i + 1))
                .toList()));
    fingerprint = base64(plan.edited(Part.ELECTION, election.put("uuid", UUID)));
  }

  Draft run() {
    setUp();
    List<List<int[]>> votes =
        IntStream.range(0, plan.polls.size())
            .mapToObj(
                q ->
                    IntStream.range(0, plan.ballots)
                        .mapToObj(
                            i ->
                                plan.firstVote
                                    .filter(any -> q + i == 0)
                                    .orElse(plan.polls.get(q).vote(i)))
                        .toList())
            .toList();
    List<String> S0 =
        IntStream.range(0, plan.ballots)
            .mapToObj(i -> fingerprint + "|" + credentials.get(i % voters))
            .toList();
    List<AnswerProver> answers =
        IntStream.range(0, votes.size())
            .mapToObj(q -> new AnswerProver(desk, keys.y, plan.polls.get(q), votes.get(q), S0))
            .toList();
    cast(answers);
    draft.add("EndBallots");
    List<Counting.Entry> tally =
        IntStream.range(0, votes.size())
            .mapToObj(q -> entry(plan.polls.get(q), answers.get(q).cells(), votes.get(q)))
            .toList();
    JsonNode stated =
        plan.edited(
            Part.TALLY,
            Draft.array(
                tally.stream().map(entry -> entry.poll().nest(desk.json(entry.cells()))).toList()));
    draft.add(
        "EncryptedTally",
        stated,
        plan.edited(
            Part.TURNOUT,
            Draft.object()
                .put("num_tallied", voters)
                .put("total_weight", weights().sum())
                .put("encrypted_tally", Draft.hex(stated))));
    new Counting(plan, desk, keys, fingerprint, draft).run(tally);
    return draft;
  }

  private void setUp() {
    JsonNode trustees = plan.edited(Part.TRUSTEES, keys.json);
    JsonNode list =
        plan.edited(
            Part.CREDENTIALS,
            Draft.strings(
                IntStream.rangeClosed(0, voters)
                    .mapToObj(i -> credentials.get(i) + (plan.isWeighted ? "," + weight(i) : ""))
                    .toList()));
    ObjectNode setup =
        Draft.object()
            .put("election", Draft.hex(election))
            .put("trustees", Draft.hex(trustees))
            .put("credentials", Draft.hex(list));
    if (!plan.isCertified) {
      draft.add("Setup", election, trustees, list, setup);
      return;
    }
    ScalarVector own = desk.secrets(2);
    ObjectNode certificate =
        plan.edited(
            Part.CERTIFICATE,
            Draft.object()
                .put("uuid", UUID)
                .put("voter_list_length", list.size())
                .put("public_creds_hash", Draft.hex(list))
                .put("verification_key", desk.keys(own).get(0))
                .put("encryption_key", desk.keys(own).get(1)));
    certificate.set("signature", desk.signed(own.get(0), Draft.hex(certificate)));
    draft.add(
        "Setup",
        election,
        trustees,
        list,
        certificate,
        setup.put("credentials_certificate", Draft.hex(certificate)));
  }

  private void cast(List<AnswerProver> answers) {
    List<ObjectNode> ballots =
        IntStream.range(0, plan.ballots)
            .mapToObj(
                i ->
                    Draft.object()
                        .put("election_uuid", UUID)
                        .put("election_hash", fingerprint)
                        .put("credential", credentials.get(i % voters))
                        .<ObjectNode>set(
                            "answers",
                            Draft.array(
                                answers.stream().map(question -> question.answer(i)).toList())))
            .toList();
    ballots.stream().limit(1).forEach(first -> plan.edited(Part.ANSWERS, first));
    List<String> hashes = ballots.stream().map(ElectionProver::base64).toList();
    List<ObjectNode> proofs =
        desk.know(
            "sig",
            ScalarVector.concat(List.of(secrets.slice(0, voters), secrets.slice(0, plan.revotes))),
            hashes::get);
    for (int i = 0; i < ballots.size(); i++) {
      ballots.get(i).putObject("signature").put("hash", hashes.get(i)).set("proof", proofs.get(i));
      draft.add("Ballot", i == 0 ? plan.edited(Part.BALLOT, ballots.get(i)) : ballots.get(i));
    }
  }

  private Counting.Entry entry(Poll poll, List<Ciphertexts> cells, List<int[]> votes) {
    if (poll.kind() == Poll.Kind.MIXED) {
      // Belenios's own verifier wants them in the order of their numbers.
      List<ObjectNode> texts = desk.json(cells.get(0));
      Comparator<String> byNumber =
          Comparator.comparing(String::length).thenComparing(Comparator.naturalOrder());
      List<Integer> order =
          IntStream.range(plan.revotes, plan.ballots)
              .boxed()
              .sorted(Comparator.comparing(i -> texts.get(i).get("alpha").asText(), byNumber))
              .toList();
      return new Counting.Entry(
          poll,
          Ciphertexts.of(
              cells.get(0).columns().stream()
                  .map(column -> column.gather(order.size(), order::get))
                  .toList()),
          order.stream()
              .<JsonNode>map(
                  i ->
                      Draft.array(
                          IntStream.of(votes.get(i))
                              .skip(votes.get(i).length - (long) poll.width())
                              .mapToObj(IntNode::valueOf)
                              .toList()))
              .toList());
    }
    long[] weights = weights().toArray();
    ScalarVector exponents = desk.numbers(LongStream.of(weights));
    return new Counting.Entry(
        poll,
        Ciphertexts.concat(
            cells.stream()
                .map(cell -> cell.multiExp(exponents))
                .map(sum -> Ciphertexts.of(List.of(sum.slice(0, 1), sum.slice(1, 2))))
                .toList()),
        IntStream.range(0, cells.size())
            .<JsonNode>mapToObj(
                j ->
                    LongNode.valueOf(
                        IntStream.range(0, weights.length)
                            .mapToLong(i -> weights[i] * votes.get(i)[j])
                            .sum()))
            .toList());
  }

  /** For each ballot. Those that are replaced come first. */
  private LongStream weights() {
    return IntStream.range(0, plan.ballots)
        .mapToLong(i -> i < plan.revotes ? 0 : weight(i % voters));
  }

  private long weight(int voter) {
    return plan.isWeighted ? voter + 2 : 1;
  }

  private static String base64(JsonNode value) {
    return HashInputs.base64(HashFunction.SHA_256.of(value.toString()));
  }
}
