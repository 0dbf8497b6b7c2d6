package org.scrutineer.internal.format.belenios;

import static java.util.stream.Collectors.joining;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.BIT;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.BLANK;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.KNOWLEDGE;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.LIST;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.NONZERO;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.OVERALL;
import static org.scrutineer.internal.format.belenios.BeleniosCheck.SHAPE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.scrutineer.internal.algebra.Ciphertexts;
import org.scrutineer.internal.algebra.ElementVector;
import org.scrutineer.internal.algebra.ScalarVector;
import org.scrutineer.internal.base.Lists;
import org.scrutineer.internal.check.Check;
import org.scrutineer.internal.check.Fault;
import org.scrutineer.internal.check.Rejection;
import org.scrutineer.internal.input.Json;
import org.scrutineer.internal.proof.CompactProofs;
import org.scrutineer.internal.proof.DisjunctiveRange;
import org.scrutineer.internal.proof.DisjunctiveRange.Claim;
import org.scrutineer.internal.proof.NonZero;

/**
 * The answers of n ballots to one question, with their proofs. Cell j of ballot i is in row j·n +
 * i.
 */
final class Answers {
  /** The claims of some proofs, and for each row what its hash starts with after the tag. */
  private record Or(String tag, IntFunction<String> start, List<Claim> claims) {}

  private final Definition election;
  private final Question question;
  private final StageValues values;
  private final HashInputs hashes;
  private final int n;
  private final List<Json> answers;
  private final List<Json> cells;
  private final Supplier<Ciphertexts> ciphertexts;
  private final List<String> S0;
  private final List<String> S;
  private final List<Runnable> proofs = new ArrayList<>();

  /** Hands the values over. */
  Answers(
      Definition election,
      Question question,
      List<SignedBallot> ballots,
      StageValues values,
      HashInputs hashes) {
    this.election = election;
    this.question = question;
    this.values = values;
    this.hashes = hashes;
    n = ballots.size();
    answers =
        ballots.stream().map(ballot -> inForm(ballot.answers().get(question.index()))).toList();
    cells = byCell(answer -> question.cellsOf(answer.get("choices")));
    ciphertexts = StageValues.of(cells, values::ciphertexts);
    S0 =
        ballots.stream().map(ballot -> election.fingerprint() + "|" + ballot.credential()).toList();
    S =
        Lists.of(
            n,
            i ->
                S0.get(i)
                    + "|"
                    + IntStream.range(0, cells.size() / n)
                        .mapToObj(j -> text(j * n + i))
                        .collect(joining(",")));
    switch (question.kind()) {
      case MIXED -> mixed();
      case PLAIN -> plain();
      case LISTS -> lists();
    }
  }

  static List<Check> checksOf(Question question) {
    return switch (question.kind()) {
      case MIXED -> List.of(KNOWLEDGE);
      case PLAIN -> question.hasBlank() ? List.of(BIT, OVERALL, BLANK) : List.of(BIT, OVERALL);
      case LISTS -> List.of(BIT, OVERALL, LIST, NONZERO);
    };
  }

  /** For when the values have been admitted. It can fail checks, but not pass them. */
  Ciphertexts verify() {
    proofs.forEach(Runnable::run);
    return ciphertexts.get();
  }

  private Json inForm(Json answer) {
    if (question.kind() == Question.Kind.PLAIN
        && answer.members().containsKey("blank_proof") != question.hasBlank()) {
      throw new Rejection(
          SHAPE, answer, "it must have a blank_proof exactly if the question allows a blank vote");
    }
    return switch (question.kind()) {
      case MIXED -> Forms.exactly(answer, "choices", "proof");
      case PLAIN ->
          question.hasBlank()
              ? Forms.exactly(
                  answer, "choices", "individual_proofs", "overall_proof", "blank_proof")
              : Forms.exactly(answer, "choices", "individual_proofs", "overall_proof");
      case LISTS ->
          Forms.exactly(
              answer,
              "choices",
              "individual_proofs",
              "overall_proof",
              "list_proofs",
              "nonzero_proof");
    };
  }

  private void mixed() {
    var knowledge = new Knowledge(KNOWLEDGE, "raweg");
    for (int i = 0; i < n; i++) {
      knowledge.add(
          cells.get(i).get("alpha"),
          answers.get(i).get("proof"),
          S0.get(i) + "|" + election.key() + "," + text(i));
    }
    proofs.add(knowledge.collect(values, hashes));
  }

  private void plain() {
    bits();
    int width = question.width();
    int allowed = question.max() - question.min() + 1;
    if (!question.hasBlank()) {
      or(
          OVERALL,
          all("overall_proof"),
          allowed,
          Forms::list,
          () -> range(product(IntStream.range(0, width)), question.min(), question.max()));
      return;
    }
    or(
        OVERALL,
        all("overall_proof"),
        1 + allowed,
        Forms::list,
        () -> {
          Ciphertexts sum = product(IntStream.range(1, width));
          List<Claim> claims = new ArrayList<>(List.of(holds(cell(0), 1)));
          claims.addAll(
              Claim.range(sum.a().get(0), sum.b().get(0), question.min(), question.max()));
          return new Or("bproof1", this::afterS, claims);
        });
    or(
        BLANK,
        all("blank_proof"),
        2,
        Forms::list,
        () ->
            new Or(
                "bproof0",
                this::afterS,
                List.of(holds(cell(0), 0), holds(product(IntStream.range(1, width)), 0))));
  }

  private void lists() {
    bits();
    int count = question.names().size();
    int[] heads = new int[count + 1];
    IntStream.range(0, count)
        .forEach(l -> heads[l + 1] = heads[l] + question.names().get(l).size());
    IntFunction<IntStream> candidates = l -> IntStream.range(heads[l] + 1, heads[l + 1]);

    or(
        OVERALL,
        all("overall_proof"),
        1,
        (bare, one) -> List.of(bare),
        () -> range(product(Arrays.stream(heads, 0, count)), 1, 1));
    or(
        LIST,
        byCell(answer -> Forms.list(answer.get("list_proofs"), count)),
        2,
        Forms::list,
        () ->
            new Or(
                "lproof",
                this::afterS,
                List.of(
                    holds(stack(count, l -> cell(heads[l])), 1),
                    holds(stack(count, l -> product(candidates.apply(l))), 0))));
    nonZero(() -> product(IntStream.range(0, count).flatMap(candidates)));
  }

  private void bits() {
    or(
        BIT,
        byCell(answer -> question.cellsOf(answer.get("individual_proofs"))),
        2,
        Forms::list,
        () ->
            new Or(
                "prove",
                row -> S0.get(row % n) + "|" + text(row) + "|",
                List.of(holds(ciphertexts.get(), 0), holds(ciphertexts.get(), 1))));
  }

  private Or range(Ciphertexts e, int least, int most) {
    List<String> alpha = election.notation().texts(e.a().get(0));
    List<String> beta = election.notation().texts(e.b().get(0));
    return new Or(
        "prove",
        i -> afterS(i) + alpha.get(i) + "," + beta.get(i) + "|",
        Claim.range(e.a().get(0), e.b().get(0), least, most));
  }

  /**
   * Hands over proofs of so many branches, one a row, whose statement can be had once the values
   * are admitted.
   */
  private void or(
      Check check,
      List<Json> rows,
      int length,
      BiFunction<Json, Integer, List<Json>> split,
      Supplier<Or> statement) {
    List<List<Json>> byRow = rows.stream().map(row -> split.apply(row, length)).toList();
    List<Supplier<CompactProofs>> branches =
        Lists.of(
            length,
            j -> StageValues.of(byRow.stream().map(row -> row.get(j)).toList(), values::proofs));
    proofs.add(
        () -> {
          Or or = statement.get();
          fail(
              check,
              rows,
              DisjunctiveRange.failingRows(
                  new DisjunctiveRange.Statement(
                      election.y(), election.group().generator(), or.claims),
                  branches.stream().map(Supplier::get).toList(),
                  pairs -> hashes.ofPairs(or.tag, or.start, pairs)));
        });
  }

  private void nonZero(Supplier<Ciphertexts> chosen) {
    List<Json> rows =
        all("nonzero_proof").stream()
            .map(proof -> Forms.exactly(proof, "commitment", "challenge", "response"))
            .toList();
    Supplier<ElementVector> A =
        StageValues.of(
            rows.stream().map(proof -> proof.get("commitment")).toList(), values::elements);
    Supplier<ScalarVector> c =
        StageValues.of(
            rows.stream().map(proof -> proof.get("challenge")).toList(), values::scalars);
    Supplier<ScalarVector> rs =
        StageValues.of(
            byCell(answer -> Forms.list(answer.get("nonzero_proof").get("response"), 2)),
            values::scalars);
    proofs.add(
        () -> {
          Ciphertexts e = chosen.get();
          fail(
              NONZERO,
              rows,
              NonZero.failingRows(
                  new NonZero.Statement(election.y(), e.a().get(0), e.b().get(0)),
                  new NonZero.Proofs(
                      A.get(), c.get(), rs.get().slice(0, n), rs.get().slice(n, 2 * n)),
                  pair -> hashes.H("nonzero", this::afterS, List.of(A.get(), pair.a(), pair.b()))));
        });
  }

  private void fail(Check check, List<Json> rows, BitSet failing) {
    hashes.stage().fail(check, failing, row -> Fault.at(rows.get(row), "the proof is false"));
  }

  private static Claim holds(Ciphertexts e, int m) {
    return new Claim(e.a().get(0), e.b().get(0), m);
  }

  private Ciphertexts cell(int j) {
    return Ciphertexts.of(
        ciphertexts.get().columns().stream()
            .map(column -> column.slice(j * n, (j + 1) * n))
            .toList());
  }

  /** For each ballot, the product of these cells. */
  private Ciphertexts product(IntStream which) {
    ElementVector both =
        which
            .mapToObj(j -> ElementVector.concat(cell(j).columns()))
            .reduce(ElementVector::times)
            .orElse(election.group().identity().repeat(2 * n));
    return Ciphertexts.of(List.of(both.slice(0, n), both.slice(n, 2 * n)));
  }

  private static Ciphertexts stack(int count, IntFunction<Ciphertexts> part) {
    return Ciphertexts.concat(Lists.of(count, part));
  }

  private String text(int row) {
    return cells.get(row).get("alpha").string() + "," + cells.get(row).get("beta").string();
  }

  private String afterS(int row) {
    return S.get(row % n) + "|";
  }

  private List<Json> all(String member) {
    return answers.stream().map(answer -> answer.get(member)).toList();
  }

  /** The first entry of each answer's list, then the second of each, and so on. */
  private List<Json> byCell(Function<Json, List<Json>> listOf) {
    List<List<Json>> lists = answers.stream().map(listOf).toList();
    return Lists.of(n * lists.get(0).size(), row -> lists.get(row % n).get(row / n));
  }
}
