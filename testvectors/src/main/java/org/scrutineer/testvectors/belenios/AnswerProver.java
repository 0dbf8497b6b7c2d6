package org.scrutineer.testvectors.belenios;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.Element;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.format.belenios.Embedding;
import org.scrutineer.internal.proof.ChaumPedersen;
import org.scrutineer.internal.proof.CompactProofs;
import org.scrutineer.internal.proof.DisjunctiveRange;
import org.scrutineer.internal.proof.DisjunctiveRange.Claim;
import org.scrutineer.internal.proof.NonZero;

/**
 * Encrypts and proves the answers of all ballots to one question. For a vote that is not allowed it
 * takes the same steps, and some proof is false.
 */
final class AnswerProver {
  /** For each ballot a number, and the randomness that hides it. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Cell(int[] m, ScalarVector rho, Ciphertexts e) {}

  private record Branch(Cell cell, int m) {}

  private final Desk desk;
  private final Element y;
  private final Poll poll;
  private final List<int[]> votes;
  private final List<String> S0;
  private final int n;
  private final List<ObjectNode> answers;
  private final List<Cell> cells = new ArrayList<>();
  private final List<String> S = new ArrayList<>();

  AnswerProver(Desk desk, Element y, Poll poll, List<int[]> votes, List<String> S0) {
    this.desk = desk;
    this.y = y;
    this.poll = poll;
    this.votes = votes;
    this.S0 = S0;
    n = votes.size();
    answers = Stream.generate(Draft::object).limit(n).toList();
    switch (poll.kind()) {
      case MIXED -> mixed();
      case PLAIN -> plain();
      case LISTS -> lists();
    }
  }

  ObjectNode answer(int ballot) {
    return answers.get(ballot);
  }

  /** For each cell, that of every ballot. */
  List<Ciphertexts> cells() {
    return cells.stream().map(Cell::e).toList();
  }

  private void mixed() {
    ScalarVector rho = desk.secrets(n);
    List<BigInteger> numbers =
        votes.stream()
            .map(
                vote ->
                    IntStream.of(vote)
                        .mapToObj(BigInteger::valueOf)
                        .reduce(BigInteger.ZERO, (high, b) -> high.shiftLeft(Byte.SIZE).or(b)))
            .toList();
    cells.add(
        new Cell(
            new int[n], rho, encrypt(new Embedding(desk.notation()).elementsOf(numbers), rho)));
    List<ObjectNode> e = desk.json(cells.get(0).e);
    String key = desk.notation().text(y);
    put("choices", e::get);
    put("proof", desk.know("raweg", rho, i -> S0.get(i) + "|" + key + "," + text(e.get(i)))::get);
  }

  private void plain() {
    bits();
    Cell sum = sum(IntStream.range(poll.hasBlank() ? 1 : 0, cells.size()));
    if (poll.hasBlank()) {
      List<Branch> branches = new ArrayList<>(List.of(new Branch(cells.get(0), 1)));
      branches.addAll(branches(sum, poll.min(), poll.max()));
      put("overall_proof", or("bproof1", S::get, branches));
      put(
          "blank_proof",
          or("bproof0", S::get, List.of(new Branch(cells.get(0), 0), new Branch(sum, 0))));
    } else {
      put("overall_proof", range(S, sum, poll.min(), poll.max()));
    }
  }

  private void lists() {
    bits();
    int count = poll.sizes().size();
    IntFunction<IntStream> candidates = l -> IntStream.range(poll.head(l) + 1, poll.head(l + 1));
    IntFunction<ArrayNode> overall = range(S, sum(IntStream.range(0, count).map(poll::head)), 1, 1);
    put("overall_proof", i -> overall.apply(i).get(0));
    List<IntFunction<ArrayNode>> ofLists =
        IntStream.range(0, count)
            .mapToObj(
                l ->
                    or(
                        "lproof",
                        S::get,
                        List.of(
                            new Branch(cells.get(poll.head(l)), 1),
                            new Branch(sum(candidates.apply(l)), 0))))
            .toList();
    put("list_proofs", i -> Draft.array(ofLists.stream().map(proofs -> proofs.apply(i)).toList()));
    nonZero(sum(IntStream.range(0, count).flatMap(candidates)));
  }

  private void bits() {
    IntStream.range(0, poll.width())
        .forEach(
            j ->
                cells.add(
                    cell(votes.stream().mapToInt(vote -> vote[j]).toArray(), desk.secrets(n))));
    List<List<ObjectNode>> e = cells.stream().map(cell -> desk.json(cell.e)).toList();
    IntStream.range(0, n)
        .forEach(
            i ->
                S.add(
                    S0.get(i)
                        + "|"
                        + e.stream().map(cell -> text(cell.get(i))).collect(joining(","))));
    List<IntFunction<ArrayNode>> proofs =
        cells.stream().map(cell -> range(S0, cell, 0, 1)).toList();
    put("choices", i -> poll.nest(e.stream().map(cell -> cell.get(i)).toList()));
    put("individual_proofs", i -> poll.nest(proofs.stream().map(cell -> cell.apply(i)).toList()));
  }

  private IntFunction<ArrayNode> range(List<String> Z, Cell cell, int least, int most) {
    List<ObjectNode> e = desk.json(cell.e);
    return or("prove", i -> Z.get(i) + "|" + text(e.get(i)), branches(cell, least, most));
  }

  private static List<Branch> branches(Cell cell, int least, int most) {
    return IntStream.rangeClosed(least, most).mapToObj(m -> new Branch(cell, m)).toList();
  }

  /**
   * Simulates every branch, and then moves the challenge of the true one, which leaves its
   * commitments as they are.
   */
  private IntFunction<ArrayNode> or(String tag, IntFunction<String> start, List<Branch> branches) {
    List<CompactProofs> drawn =
        branches.stream().map(any -> new CompactProofs(desk.secrets(n), desk.secrets(n))).toList();
    var statement =
        new DisjunctiveRange.Statement(
            y,
            desk.g(),
            branches.stream()
                .map(
                    branch ->
                        new Claim(branch.cell.e.a().get(0), branch.cell.e.b().get(0), branch.m))
                .toList());
    ScalarVector missing =
        drawn.stream()
            .map(CompactProofs::c)
            .reduce(
                desk.hashes()
                    .ofPairs(
                        tag,
                        i -> start.apply(i) + "|",
                        DisjunctiveRange.commitments(statement, drawn)),
                ScalarVector::minus)
            .stored();
    int[] isTrue =
        IntStream.range(0, n)
            .map(
                i ->
                    IntStream.range(0, branches.size())
                        .filter(j -> branches.get(j).cell.m[i] == branches.get(j).m)
                        .findFirst()
                        .orElse(0))
            .toArray();
    List<List<ObjectNode>> proofs =
        IntStream.range(0, branches.size())
            .mapToObj(
                j -> {
                  ScalarVector move =
                      missing.times(
                          desk.numbers(IntStream.of(isTrue).mapToLong(own -> own == j ? 1 : 0)));
                  return desk.proofs(
                      drawn.get(j).c().plus(move),
                      drawn.get(j).r().minus(move.times(branches.get(j).cell.rho)));
                })
            .toList();
    return i -> Draft.array(proofs.stream().map(branch -> branch.get(i)).toList());
  }

  private void nonZero(Cell chosen) {
    ScalarVector w = desk.secrets(n);
    ElementVector A = desk.g().pow(w.times(desk.numbers(IntStream.of(chosen.m).asLongStream())));
    var masks =
        new NonZero.Proofs(
            A, desk.group().scalars().of(0).repeat(n), desk.secrets(n), desk.secrets(n));
    ChaumPedersen.Commitments first =
        NonZero.commitments(
            new NonZero.Statement(y, chosen.e.a().get(0), chosen.e.b().get(0)), masks);
    ScalarVector c =
        desk.hashes().H("nonzero", i -> S.get(i) + "|", List.of(A, first.a(), first.b()));
    List<ArrayNode> parts =
        List.of(
            desk.json(A),
            desk.json(c),
            desk.json(masks.r().minus(c.times(w))),
            desk.json(masks.s().plus(c.times(w).times(chosen.rho))));
    put(
        "nonzero_proof",
        i ->
            Draft.object()
                .<ObjectNode>set("commitment", parts.get(0).get(i))
                .<ObjectNode>set("challenge", parts.get(1).get(i))
                .set("response", Draft.array(List.of(parts.get(2).get(i), parts.get(3).get(i)))));
  }

  private Cell sum(IntStream which) {
    List<Cell> parts = which.mapToObj(cells::get).toList();
    return cell(
        IntStream.range(0, n).map(i -> parts.stream().mapToInt(part -> part.m[i]).sum()).toArray(),
        parts.stream()
            .map(Cell::rho)
            .reduce(desk.group().scalars().of(0).repeat(n), ScalarVector::plus)
            .stored());
  }

  private Cell cell(int[] m, ScalarVector rho) {
    return new Cell(
        m, rho, encrypt(desk.g().pow(desk.numbers(IntStream.of(m).asLongStream())), rho));
  }

  private Ciphertexts encrypt(ElementVector M, ScalarVector rho) {
    return Ciphertexts.of(List.of(desk.g().pow(rho), y.pow(rho).times(M)));
  }

  private void put(String member, IntFunction<? extends JsonNode> value) {
    IntStream.range(0, n).forEach(i -> answers.get(i).set(member, value.apply(i)));
  }

  private static String text(JsonNode e) {
    return e.get("alpha").asText() + "," + e.get("beta").asText();
  }
}
